// A running match: the clock, the mode's own boards, the keyboard, and the cards laid over them.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { clock } from "../../game/clock.js";
import { keyboard } from "../../game/keys.js";
import { heading, topBar } from "../../ui/page.js";
import { revealCard, roundCard } from "./cards.js";
import { duelBoards } from "./duel.js";
import { roundTitle } from "./phrases.js";
import { raceBoards } from "./race.js";
import { DUEL_ROWS, isClockRunning, isDuel, ownRows, TURN_SECONDS } from "./state.js";
import { seatRequest } from "./watchers.js";

/**
 * What the views of a room are drawn from.
 * @typedef {object} RoomContext
 * @property {import("../../protocol.js").Room} room
 * @property {import("../../protocol.js").Language} language
 * @property {import("./session.js").Session} session
 * @property {import("../../game/draft.js").Draft} draft
 * @property {import("../../game/keyboard.js").Typing} typing
 * @property {import("../../core/dom.js").Child} back
 * @property {import("../../core/dom.js").Child} status
 */

/** @param {RoomContext} context */
export function matchView(context) {
  const { room, typing, back, status } = context;
  const isSeated = room.you !== null;
  const classes = [room.options.mode, !isSeated && "watching"].filter(Boolean).join(" ");
  return [
    topBar(
      back,
      h("div.title", {}, heading(roundTitle(room)), rowCount(room)),
      clock(
        room,
        isDuel(room) ? TURN_SECONDS : (room.options.round_seconds ?? 0),
        context.session.secondsLeft(),
      ),
      status,
    ),
    h(
      "main.match",
      { key: room.round_id, class: classes, "data-phase": room.phase },
      isSeated && typing.field(),
      isDuel(room) ? duelBoards(context) : raceBoards(context),
      isSeated ? keyboard(context, ownRows(room)) : seatRequest(context),
      room.phase === "card" && roundCard(context),
      room.phase === "reveal" && revealCard(context),
    ),
  ];
}

/** @param {import("../../protocol.js").Room} room */
function rowCount(room) {
  if (!isDuel(room) || !isClockRunning(room)) return null;
  return h("small", {}, t("duel.row", { row: ownRows(room).length + 1, rows: DUEL_ROWS }));
}
