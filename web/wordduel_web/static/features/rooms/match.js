// A running match: the clock, the mode's own boards, the keyboard, and the cards laid over them.

import { h } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { revealedRow, tilesNote } from "../../game/board.js";
import { clock, countdown } from "../../game/clock.js";
import { keyboard } from "../../game/keyboard.js";
import { describeOptions } from "../../game/modes.js";
import { dictionaryLink, verdictNote } from "../../game/reveal.js";
import { DUEL_ROWS, isClockRunning, isSolved, TURN_SECONDS } from "../../game/rules.js";
import { playerName } from "../../players/names.js";
import { icon } from "../../ui/icons.js";
import { heading, topBar } from "../../ui/page.js";
import { seatRating, tableOf } from "../ratings/rating.js";
import { whetherRated } from "../ratings/stakes.js";
import { duelBoards, raceBoards } from "./boards.js";
import { duelOutcome, roundTitle } from "./phrases.js";
import { seatRequest } from "./seats.js";
import { isDuel, ownRows } from "./state.js";

/** @import { Room, Seat } from "../../protocol.js" */
/** @import { RoomContext } from "./session.js" */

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

/** @param {Room} room */
function rowCount(room) {
  if (!isDuel(room) || !isClockRunning(room)) return null;
  return h("small", {}, t("duel.row", { row: ownRows(room).length + 1, rows: DUEL_ROWS }));
}

/** @param {RoomContext} context */
function roundCard({ room, session }) {
  return h(
    "section.card.round-card",
    {},
    h("h2", {}, roundTitle(room)),
    countdown(session.secondsLeft()),
    h("p", {}, t(`mode.${room.options.mode}Pitch`)),
    h("small", {}, describeOptions(room.options)),
    room.quick && room.round === 1 && stakes(room),
    tilesNote(room.options.language),
  );
}

/**
 * A quick match's last players and its bots arrive as the lobby ends, and a rematch has no lobby.
 * @param {Room} room
 */
function stakes(room) {
  const note = h("small", {}, whetherRated(room.stakes, tableOf(room)));
  if (room.stakes.why_unrated) return note;
  const rivals = room.seats.filter(({ seat, rating }) => rating && seat !== room.you);
  const items = rivals.map((seat) => h("li", {}, playerName(seat), seatRating(seat)));
  return [note, h("ul.rivals-ratings", {}, items)];
}

/** @param {RoomContext} context */
function revealCard({ room, language, session }) {
  const outcome = duelOutcome(room);
  const { word = "", letters = "" } = room.reveal ?? {};
  const seats = [...room.seats].sort((a, b) => (b.points ?? 0) - (a.points ?? 0));
  return h(
    "section.card.reveal-card",
    {},
    outcome && h("p.outcome", {}, h("b", {}, outcome.who), " — ", outcome.why),
    h("h2", {}, `${t("reveal.title")} `, dictionaryLink(language.code, word)),
    revealedRow(language, letters),
    h(
      "ul.scores",
      {},
      seats.map((seat) => roundScore(room, seat)),
    ),
    verdictNote(session.live?.verdict),
  );
}

/**
 * @param {Room} room
 * @param {Seat} seat
 */
function roundScore(room, seat) {
  const rows = seat.rows ?? ownRows(room).filter((row) => row.seat === seat.seat);
  const hasSolved = isSolved(rows.at(-1)?.marks);
  return h(
    "li",
    { class: seat.seat === room.you && "you" },
    playerName(seat),
    h(
      "small",
      {},
      hasSolved && icon("check", t("race.solved")),
      t("count.guesses", { count: rows.length }),
    ),
    !isDuel(room) && h("b", {}, `+${number(seat.points ?? 0)}`),
  );
}
