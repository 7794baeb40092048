// A room between matches: how to invite more, the options, and starting.

import { api, siteUrl } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { address } from "../../core/router.js";
import { recall, remember } from "../../core/storage.js";
import { legend, tilesNote } from "../../game/board.js";
import { describeOptions } from "../../game/modes.js";
import { replacedWarning } from "../../players/guest.js";
import { nameOf } from "../../players/names.js";
import { button, toggle } from "../../ui/controls.js";
import { page, storageWarning } from "../../ui/page.js";
import { shareButtons } from "../../ui/share.js";
import { tableOf } from "../ratings/rating.js";
import { whetherRated } from "../ratings/stakes.js";
import { optionsForm } from "./options.js";
import { offlineNotes } from "./phrases.js";
import { seatRequest, seatsPanel } from "./seats.js";
import { isLastHuman, seatAt } from "./state.js";

/** @import { OptionChanges, Room } from "../../protocol.js" */
/** @import { RoomContext } from "./session.js" */

/** @param {RoomContext} context */
export function lobbyView(context) {
  const { room, back, status } = context;
  if (room.quick) return quickLobby(context);
  return page(
    { name: "lobby", title: t("lobby.title"), back, status },
    terms(room),
    storageWarning(),
    replacedWarning(),
    roomPanels(context),
    tilesNote(room.options.language),
    h("div.dock", {}, room.you === null ? seatRequest(context) : startControl(context)),
  );
}

/** @param {Room} room */
function terms(room) {
  const stakes = whetherRated(room.stakes, tableOf(room));
  return h("p.subtitle", {}, describeOptions(room.options), h("br"), stakes);
}

/** @param {RoomContext} context */
export function roomPanels(context) {
  const { room, session } = context;
  return h(
    "div.panels",
    {},
    invitation(room),
    seatsPanel(context),
    room.hosting &&
      h(
        "section.panel.options",
        {},
        h("h2", {}, t("options.title")),
        toggle(t("lobby.lock"), room.locked, (isOn) => session.act((live) => live.lock(isOn))),
        optionsForm(room.options, (changes) => configure(context, changes), room.seats.length),
      ),
  );
}

/**
 * The server gives a new mode its defaults, so a race's options wait here during a duel.
 * @param {RoomContext} context
 * @param {OptionChanges} changes
 */
function configure({ room, session }, changes) {
  const { seats, rounds, round_seconds } = room.options;
  if (rounds && changes.mode === "duel") remember("race", { seats, rounds, round_seconds });
  const kept = changes.mode === "race" && recall("race");
  return session.act((live) => live.configure({ ...kept, ...changes }));
}

/** @param {RoomContext} context */
function quickLobby(context) {
  const { room, session, back, status } = context;
  const seconds = session.secondsLeft();
  const start = () => session.start();
  return page(
    { name: "quick", title: t("quick.title"), back, status },
    terms(room),
    h("p.countdown", { role: "timer" }, seconds !== null && number(seconds)),
    h("p.subtitle", {}, t("quick.bots")),
    room.you !== null &&
      button(t("quick.startNow"), start, { class: "primary", disabled: !isLastHuman(room) }),
    storageWarning(),
    replacedWarning(),
    tilesNote(room.options.language),
    legend(),
    seatsPanel(context),
  );
}

/** @param {RoomContext} context */
function startControl({ room, session }) {
  if (!room.hosting) {
    const host = seatAt(room, room.host);
    return h("p", {}, host ? t("lobby.waitingFor", { name: nameOf(host) }) : t("lobby.waiting"));
  }
  if (room.seats.length < 2) return h("p", {}, t("lobby.needRival"));
  const offline = offlineNotes(room);
  return [
    offline.length > 0 && h("small.centred", {}, [...offline, t("lobby.ifAbsent")].join(" · ")),
    button(t("lobby.start"), () => session.start(), { class: "primary" }),
  ];
}

/** @param {Room} room */
function invitation({ code, locked }) {
  const url = siteUrl() + address({ room: code });
  return h(
    "section.panel.invitation",
    {},
    h(
      "div",
      {},
      h("h2", {}, t(locked ? "lobby.locked" : "lobby.invite")),
      h("p.room-code", { translate: "no" }, code),
      h("p.room-link", { id: "room-link" }, url),
    ),
    h("img", { src: api.qrUrl(code), alt: t("lobby.qr") }),
    shareButtons("room-link", t("share.copyLink"), { text: t("share.invitation"), url }),
  );
}
