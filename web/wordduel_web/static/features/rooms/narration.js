// What a screen reader says when the room changes. Rivals' race rows are left out: five of them
// would drown the player's own.

import { language } from "../../core/api.js";
import { list, t } from "../../core/i18n.js";
import { spelled } from "../../game/letters.js";
import {
  describeRow,
  duelOutcome,
  headline,
  nameOf,
  roundTitle,
  seatInResult,
  whoseTurn,
} from "./phrases.js";
import { firstSolver, isDuel, isRunning, othersKeen, ownRows, seatAt } from "./state.js";

/** @import { Room } from "../../protocol.js" */

/**
 * @param {Room} room
 * @param {Room} before
 * @param {number} secondsLeft
 * @returns {import("../../core/dom.js").Child[]} One announcement, or nothing.
 */
export function narrate(room, before, secondsLeft) {
  const isSameRound = room.round_id === before.round_id;
  const news = [
    ...(isRunning(room) ? [] : arrivals(room, before)),
    ...(isSameRound && isRunning(before) ? newRows(room, before) : []),
    (room.phase !== before.phase || !isSameRound) && newPhase(room, secondsLeft),
    rematchAsked(room, before),
    room.turn_id !== before.turn_id && whoseTurn(room),
  ];
  return news.filter(Boolean).flatMap((item, index) => (index ? [" — ", item] : [item]).flat());
}

/**
 * @param {Room} room
 * @param {Room} before
 */
function arrivals(room, before) {
  return room.seats
    .filter(({ seat }) => seat !== room.you && !seatAt(before, seat))
    .map((seat) => t("say.joined", { name: nameOf(seat) }));
}

/**
 * @param {Room} room
 * @param {Room} before
 */
function rematchAsked(room, before) {
  const keen = othersKeen(room);
  const isNews = keen.length > othersKeen(before).length;
  return isNews && t("rematch.wantedBy", { names: list(keen.map(nameOf)) });
}

/**
 * @param {Room} room
 * @param {Room} before
 */
function newRows(room, before) {
  return ownRows(room)
    .slice(ownRows(before).length)
    .map((row) => {
      const marks = describeRow(row, language(room.options.language));
      const isRivals = isDuel(room) && row.seat !== room.you;
      return isRivals ? [`${nameOf(seatAt(room, row.seat))}: `, ...marks] : marks;
    });
}

/**
 * @param {Room} room
 * @param {number} secondsLeft
 */
function newPhase(room, secondsLeft) {
  const { phase, reveal, result } = room;
  if (phase === "card") return roundTitle(room);
  if (phase === "playing" && !isDuel(room)) return t("say.go", { count: secondsLeft });
  if (phase === "closing") {
    return t("say.closing", { name: nameOf(firstSolver(room)), count: secondsLeft });
  }
  if (phase === "reveal" && reveal) {
    const word = spelled(language(room.options.language), reveal.word);
    return [`${t("reveal.title")} `, word, roundOutcome(room)];
  }
  if (phase === "finished" && result) {
    return headline(result, seatInResult(result, seatAt(room, room.you)?.player_id));
  }
  return "";
}

/** @param {Room} room */
function roundOutcome(room) {
  const [outcome, you] = [duelOutcome(room), seatAt(room, room.you)];
  if (outcome) return ` — ${outcome.who} — ${outcome.why}`;
  const points = t("count.points", { count: you?.points ?? 0 });
  return you && ` — ${t("say.points", { points, total: you.total ?? 0 })}`;
}
