// Rooms, on the home page.

import { api, wordLanguage } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { isRunning } from "../../game/rules.js";
import { heldPlaces } from "../../players/guest.js";
import { button } from "../../ui/controls.js";
import { wayItem } from "../../ui/home-entries.js";
import { icon } from "../../ui/icons.js";
import { goToNewRoom } from "./new-room.js";

/** @import { HeldPlace, Mode } from "../../protocol.js" */
/** @import { Entry } from "../../ui/home-entries.js" */
/** @import { RequestRunner } from "../../ui/requests.js" */

/** @returns {Entry[]} */
export function entries() {
  return heldPlaces.filter(({ kind }) => kind === "room").map(roomEntry);
}

/** @param {RequestRunner} requests The home page's. */
export function ways(requests) {
  return [
    wayItem("home.duel", "mode.duelPitch", () => playQuick("duel", requests)),
    wayItem("create.title", "create.pitch", { page: "create" }),
  ];
}

/** @param {RequestRunner} requests */
export function raceButton(requests) {
  const label = h("span", {}, h("b", {}, t("home.race")), h("small", {}, t("mode.racePitch")));
  const play = () => playQuick("race", requests);
  return button([label, icon("next")], play, { class: "primary play-race" });
}

/**
 * @param {Mode} mode
 * @param {RequestRunner} requests
 */
function playQuick(mode, requests) {
  goToNewRoom(requests, (signal) => api.quickMatch({ mode, language: wordLanguage() }, { signal }));
}

/**
 * @param {HeldPlace} room
 * @returns {Entry}
 */
function roomEntry(room) {
  const { code } = room;
  const isOn = isRunning(room);
  return {
    urgency: isOn ? "running" : "open",
    icon: "play",
    title: isOn ? t("home.backToMatch") : t("home.backToRoom", { code }),
    notes: [isOn ? t("home.running", { code }) : t("home.seatKept")],
    place: { room: code },
    isLive: true,
  };
}
