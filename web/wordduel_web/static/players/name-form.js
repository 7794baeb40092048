// Choosing a name.

import { api } from "../core/api.js";
import { closeDialog } from "../core/dialog.js";
import { h, redraw } from "../core/dom.js";
import { explain, t } from "../core/i18n.js";
import { button, textForm } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { heedBan } from "../ui/requests.js";
import { showSheet } from "../ui/sheet.js";
import { isTooLong } from "./names.js";

/** @import { Props } from "../core/dom.js" */
/** @import { Problem } from "../protocol.js" */

/**
 * @param {string | undefined} present
 * @param {() => unknown} renamed
 */
export function showRename(present, renamed) {
  let complaint = "";

  /** @param {string} name */
  async function save(name) {
    try {
      await api.rename(name);
      closeDialog();
      renamed();
    } catch (error) {
      if (!heedBan(error)) complaint = whyNot(name, /** @type {Problem} */ (error));
    }
    redraw();
  }

  showSheet("name.change", () => [
    textForm(
      save,
      nameField(present, { autofocus: true }),
      h("button.button.primary", {}, t("name.save")),
    ),
    h("p.complaint", { role: "alert" }, complaint),
  ]);
}

/**
 * @param {string | undefined} value
 * @param {Props} props
 */
export function nameField(value, props) {
  const named = { name: "text", "aria-label": t("name.label"), autocomplete: "nickname" };
  return h("input", { ...named, value, required: true, ...props });
}

/**
 * @param {string} name
 * @param {Problem} problem
 */
export function whyNot(name, problem) {
  if (problem.code !== "invalid") return explain(problem);
  return t(isTooLong(name.trim()) ? "name.tooLong" : "name.invalid");
}

/**
 * The player's name, which opens the sheet for changing it.
 * @param {string | undefined} name Undefined until there is a guest.
 * @param {() => unknown} renamed
 */
export function nameButton(name, renamed) {
  const label = [h("bdi", {}, name ?? t("name.choose")), icon("edit", name && t("name.change"))];
  return button(label, () => showRename(name, renamed), { class: "quiet name" });
}
