// The cards that open and close a round.

import { tilesNote } from "../../app/help.js";
import { h } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { tileRow } from "../../game/board.js";
import { dictionaryLink } from "../../game/reveal.js";
import { verdictNote } from "../../game/verdict.js";
import { playerName } from "../../players/player.js";
import { icon } from "../../ui/icons.js";
import { seatRating, whetherRated } from "../ratings/rating.js";
import { describeOptions, duelOutcome, roundTitle } from "./phrases.js";
import { isDuel, ownRows, SOLVED } from "./state.js";

/** @import { RoomContext } from "./match.js" */

/** @param {RoomContext} context */
export function roundCard({ room, session }) {
  return h(
    "section.card.round-card",
    {},
    h("h2", {}, roundTitle(room)),
    h("p.countdown", { "aria-hidden": "true" }, number(Math.max(1, session.secondsLeft() ?? 1))),
    h("p", {}, t(`mode.${room.options.mode}Pitch`)),
    h("small", {}, describeOptions(room.options)),
    room.quick && room.round === 1 && stakes(room),
    tilesNote(room.options.language),
  );
}

/**
 * A quick match's last players and its bots arrive as the lobby ends, and a rematch has no lobby.
 * @param {import("../../protocol.js").Room} room
 */
function stakes(room) {
  if (!room.rated) return h("small", {}, whetherRated(room));
  const rivals = room.seats.filter(({ seat, rating }) => rating && seat !== room.you);
  const items = rivals.map((seat) => h("li", {}, playerName(seat), seatRating(seat)));
  return h("ul.rivals-ratings", {}, items);
}

/** @param {RoomContext} context */
export function revealCard({ room, language, session }) {
  const outcome = duelOutcome(room);
  const { word = "", letters = "" } = room.reveal ?? {};
  const seats = [...room.seats].sort((a, b) => (b.points ?? 0) - (a.points ?? 0));
  return h(
    "section.card.reveal-card",
    {},
    outcome && h("p.outcome", {}, h("b", {}, outcome.who), " ", outcome.why),
    h("h2", {}, `${t("reveal.title")} `, dictionaryLink(language.code, word)),
    tileRow(language, letters, SOLVED),
    h(
      "ul.scores",
      {},
      seats.map((seat) => roundScore(room, seat)),
    ),
    verdictNote(session.live?.verdict),
  );
}

/**
 * @param {import("../../protocol.js").Room} room
 * @param {import("../../protocol.js").Seat} seat
 */
function roundScore(room, seat) {
  const rows = seat.rows ?? ownRows(room).filter((row) => row.seat === seat.seat);
  const hasSolved = rows.at(-1)?.marks === SOLVED;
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
