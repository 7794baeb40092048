// A running match: the clock, the mode's own boards, the keyboard, and the cards laid over them.

import { h } from "../core/dom.js";
import { number, t } from "../core/i18n.js";
import { roundTitle } from "../game/phrases.js";
import {
  CLOSING_SECONDS,
  DUEL_ROWS,
  HURRY_SECONDS,
  isClockRunning,
  isDuel,
  ownRows,
  TURN_SECONDS,
} from "../game/room.js";
import { revealCard, roundCard } from "./cards.js";
import { duelBoards } from "./duel.js";
import { keyboard } from "./keyboard.js";
import { heading, topBar } from "./page.js";
import { raceBoards } from "./race.js";
import { seatRequest } from "./watchers.js";

/**
 * What the views of a room are drawn from.
 * @typedef {object} RoomContext
 * @property {import("../protocol.js").Room} room
 * @property {import("../protocol.js").Language} language
 * @property {import("../net/session.js").Session} session
 * @property {import("../game/draft.js").Draft} draft
 * @property {import("../game/typing.js").Typing} typing
 * @property {import("../core/dom.js").Child} back
 * @property {import("../core/dom.js").Child} status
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
      clock(context),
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

/** @param {import("../protocol.js").Room} room */
function rowCount(room) {
  if (!isDuel(room) || !isClockRunning(room)) return null;
  return h("small", {}, t("duel.row", { row: ownRows(room).length + 1, rows: DUEL_ROWS }));
}

/** @param {RoomContext} context */
function clock({ room, session }) {
  if (room.phase === "reveal") return null;
  const full = isDuel(room) ? TURN_SECONDS : (room.options.round_seconds ?? 0);
  const seconds = isClockRunning(room) ? Math.min(session.secondsLeft() ?? 0, full) : full;
  const span = room.phase === "closing" ? CLOSING_SECONDS : full;
  return h(
    "div.clock",
    {
      role: "timer",
      "aria-label": t("match.timeLeft", { count: seconds }),
      class: seconds <= HURRY_SECONDS && "hurry",
      style: { "--left": seconds / span },
    },
    number(seconds),
  );
}
