// Rooms, on the home page.

import { api, wordLanguage } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { MODES } from "../../game/modes.js";
import { isRunning } from "../../game/rules.js";
import { button, link } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { goToNewRoom } from "./new-room.js";

/** @import { FoundVenue } from "../../game/session.js" */
/** @import { RequestRunner } from "../../ui/requests.js" */

/** @param {RequestRunner} requests The home page's. */
export function quickButtons(requests) {
  return MODES.map((mode) => {
    const wish = { mode, language: wordLanguage() };
    const play = () =>
      requests.run((signal) => goToNewRoom(() => api.quickMatch(wish, { signal })));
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
  const room = await api.lookUp(text);
  const { code } = room;
  const wayBack = () => (isRunning(room) ? t("home.backToMatch") : t("home.backToRoom", { code }));
  return { place: { room: code }, wayBack };
}
