import { closeDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { explain, t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { isTooLong } from "../game/names.js";
import { game } from "../net/game.js";
import { textForm } from "./controls.js";
import { showSheet } from "./sheet.js";

/**
 * @param {string | undefined} present
 * @param {() => unknown} renamed
 */
export function showRename(present, renamed) {
  let complaint = "";

  /** @param {string} name */
  async function save(name) {
    try {
      await game.rename(name);
      closeDialog();
      renamed();
    } catch (error) {
      const problem = /** @type {import("../protocol.js").Problem} */ (error);
      const cause = isTooLong(name.trim()) ? "name.tooLong" : "name.invalid";
      complaint = problem.code === "invalid" ? t(cause) : explain(problem);
    }
    redraw();
  }

  showSheet("name.change", () => [
    textForm(
      save,
      h("input", {
        name: "text",
        value: present,
        "aria-label": t("name.label"),
        autocomplete: "nickname",
        autofocus: true,
        required: true,
      }),
      h("button.button.primary", {}, t("name.save")),
    ),
    h("p.complaint", { role: "alert" }, complaint),
  ]);
}
