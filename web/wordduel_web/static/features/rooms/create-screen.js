// Choosing a new room's options.

import { api, languageAt } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { modeAt } from "../../game/modes.js";
import { button } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { RequestRunner } from "../../ui/requests.js";
import { inviting } from "../groups/ways-in.js";
import { challenges } from "../matches/challenges.js";
import { goToNewRoom } from "./new-room.js";
import { optionsForm, RACE_DEFAULTS } from "./options.js";

/** @import { Screen } from "../../core/router.js" */

/**
 * @param {URLSearchParams} query It may name a mode, a language, and a group that the room is `for`.
 * @returns {Screen}
 */
export function openScreen(query) {
  const groupId = query.get("for");
  const options = {
    mode: modeAt(query) ?? "race",
    language: languageAt(query),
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
    goToNewRoom(requests, async (signal) => {
      const group = groupId ? await inviting.load() : null;
      const room = await api.createRoom(body, { signal });
      if (groupId) group?.invite(groupId, room.code);
      return room;
    });
  }

  const view = () =>
    page(
      { name: "create", title: t("create.title") },
      h("p.subtitle", {}, t(`mode.${options.mode}Pitch`)),
      h("div.panel", {}, optionsForm(options, change)),
      groupId && h("p.subtitle", {}, t("group.playHow")),
      button(t("create.submit"), create, {
        class: "primary",
        "aria-busy": String(requests.isRunning),
      }),
      !groupId && challenges?.ownWordLink(),
    );
  return { view, close: () => requests.stop() };
}
