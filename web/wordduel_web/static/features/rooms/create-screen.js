// Choosing a new room's options.

import { api, wordLanguage } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { button } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { RequestRunner } from "../../ui/requests.js";
import { challenges } from "../matches/challenges.js";
import { goToNewRoom } from "./new-room.js";
import { optionsForm, RACE_DEFAULTS } from "./options.js";

/** @import { Screen } from "../../core/router.js" */
/** @import { Mode } from "../../protocol.js" */

/** @returns {Screen} */
export function openScreen() {
  const options = {
    mode: /** @type {Mode} */ ("race"),
    language: wordLanguage(),
    ...RACE_DEFAULTS,
  };
  const requests = new RequestRunner();

  /** @param {object} changes */
  function change(changes) {
    Object.assign(options, changes);
    redraw();
  }

  function create() {
    const { mode, language } = options;
    const body = mode === "race" ? options : { mode, language };
    goToNewRoom(requests, (signal) => api.createRoom(body, { signal }));
  }

  const view = () =>
    page(
      { name: "create", title: t("create.title") },
      h("p.subtitle", {}, t(`mode.${options.mode}Pitch`)),
      h("div.panel", {}, optionsForm(options, change)),
      button(t("create.submit"), create, {
        class: "primary",
        "aria-busy": String(requests.isRunning),
      }),
      challenges?.ownWordLink(),
    );
  return { view, close: () => requests.stop() };
}
