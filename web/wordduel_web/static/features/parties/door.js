// What a player sees before joining: whose eyes are on them, and a name to choose.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { game } from "../../players/guest.js";
import { nameField, whyNot } from "../../players/name-form.js";
import { heedBan } from "../../ui/ban.js";
import { textForm } from "../../ui/controls.js";
import { page, storageWarning } from "../../ui/page.js";
import { Errand } from "../../ui/requests.js";
import { describeParty } from "./phrases.js";

/**
 * @param {import("../../protocol.js").PartySummary} party
 * @param {string | undefined} present The guest's name, if there is a guest.
 * @param {() => unknown} enter
 */
export function door({ options }, present, enter) {
  const errand = new Errand();
  const isChosen = options.names === "chosen";
  let complaint = "";

  /** @param {string} name */
  async function join(name) {
    try {
      if (isChosen && name !== present) await game.rename(name);
      enter();
    } catch (error) {
      if (heedBan(error)) return;
      complaint = whyNot(name, /** @type {import("../../protocol.js").Problem} */ (error));
    }
  }

  return () =>
    page(
      { name: "door", title: t("party.join") },
      h("p.subtitle", {}, describeParty(options)),
      h(
        "div.panel",
        { "aria-busy": String(errand.isRunning) },
        h("p", {}, t(isChosen ? "party.nameShown" : "party.nameGiven")),
        textForm(
          (name) => errand.run(() => join(name)),
          isChosen && nameField(present, { placeholder: t("name.label"), "data-start": true }),
          h("button.button.primary", {}, t("home.join")),
        ),
        h("p.complaint", { role: "alert" }, complaint),
      ),
      h("p.warning", {}, t("party.hostSees")),
      storageWarning(),
    );
}
