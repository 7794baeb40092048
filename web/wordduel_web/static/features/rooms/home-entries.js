// Rooms, on the home page.

import { game, wordLanguage } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { MODES } from "../../game/modes.js";
import { isRunning } from "../../game/rules.js";
import { button, link } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { goToNewRoom } from "./new-room.js";

/** @import { FoundVenue } from "../../game/session.js" */
/** @import { Errand } from "../../ui/requests.js" */

/** @param {Errand} errand The page's, which makes one request at a time. */
export function quickButtons(errand) {
  return MODES.map((mode) => {
    const wish = { mode, language: wordLanguage() };
    const play = () => errand.run((signal) => goToNewRoom(() => game.quickMatch(wish, { signal })));
    const label = h(
      "span",
      {},
      h("b", {}, t(`home.${mode}`)),
      h("small", {}, t(`mode.${mode}Pitch`)),
    );
    return button([label, icon("next")], play, { class: `play play-${mode}` });
  });
}

export function createLink() {
  return link(t("create.title"), { page: "create" }, { class: "button" });
}

/**
 * @param {string} text A code, or a whole link.
 * @returns {Promise<FoundVenue>}
 */
export async function lookUp(text) {
  const room = await game.lookUp(text);
  const { code } = room;
  const wayBack = () => (isRunning(room) ? t("home.backToMatch") : t("home.backToRoom", { code }));
  return { place: { room: code }, wayBack };
}
