// Tells the player what has just happened in the room: by a toast, a sound or the screen reader.

import { language } from "../../core/api.js";
import { cue } from "../../core/cues.js";
import { list, t } from "../../core/i18n.js";
import { announce, clearToast, toast } from "../../core/notifications.js";
import { warnOfTime } from "../../game/clock.js";
import { describeRow, spelled } from "../../game/letters.js";
import { describeOptions, headline } from "../../game/modes.js";
import { FREE_SKIPS, isRunning } from "../../game/rules.js";
import { nameOf } from "../../players/names.js";
import { duelOutcome, roundTitle, seatInResult, whoseTurn } from "./phrases.js";
import {
  asksForSeat,
  firstSolver,
  isDuel,
  isToMove,
  othersKeen,
  ownRows,
  seatAt,
} from "./state.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Room } from "../../protocol.js" */

/**
 * @param {Room} room
 * @param {Room} before
 * @param {number} secondsLeft
 */
export function tellChange(room, before, secondsLeft) {
  const isNewTurn = room.turn_id !== before.turn_id || room.round_id !== before.round_id;
  if (isNewTurn || room.phase !== before.phase) clearToast();
  const notices = [skipped(room, before), seatAsked(room, before), optionsChanged(room, before)];
  if (notices.some(Boolean)) toast(notices.filter(Boolean).join(" "));
  const narration = narrate(room, before, secondsLeft);
  if (narration.length > 0) announce(...narration);
  if (hasRivalSolved(room, before)) cue("solve");
  else if (isToMove(room) && (isNewTurn || !isToMove(before))) cue("turn");
}

/**
 * @param {Room} room
 * @param {number} secondsLeft
 */
export function tellTime(room, secondsLeft) {
  if (isToMove(room)) warnOfTime(secondsLeft);
}

/**
 * @param {Room} room
 * @param {Room} before
 */
function skipped(room, before) {
  if (room.phase !== "playing" || room.round_id !== before.round_id) return null;
  const skippers = room.seats.filter(
    ({ seat, skips = 0 }) => skips > (seatAt(before, seat)?.skips ?? 0),
  );
  const you = skippers.find(({ seat }) => seat === room.you);
  if (you) return t(you.skips === FREE_SKIPS ? "duel.youSkippedLast" : "duel.youSkipped");
  return skippers[0] && t("duel.theySkipped", { name: nameOf(skippers[0]) });
}

/**
 * @param {Room} room
 * @param {Room} before
 */
function seatAsked(room, before) {
  const askers = room.watching.filter((w) => w.wants_seat && !asksForSeat(before, w.player_id));
  const isNews = room.you !== null && askers.length > 0;
  return isNews && t("watch.askedBy", { names: list(askers.map(nameOf)) });
}

/**
 * @param {Room} room
 * @param {Room} before
 */
function optionsChanged(room, before) {
  const options = describeOptions(room.options);
  const isNews = !room.hosting && !room.quick && options !== describeOptions(before.options);
  return isNews && t("options.changed", { options });
}

/**
 * @param {Room} room
 * @param {Room} before
 */
function hasRivalSolved(room, before) {
  if (room.you === null || room.round_id !== before.round_id) return false;
  if (room.ending?.reason === "solved") return !before.ending && room.ending.winner !== room.you;
  return room.seats.some(
    ({ seat, solve_order }) =>
      seat !== room.you && solve_order && !seatAt(before, seat)?.solve_order,
  );
}

/**
 * What a screen reader says. Rivals' race rows are left out: five of them would drown the player's
 * own.
 * @param {Room} room
 * @param {Room} before
 * @param {number} secondsLeft
 * @returns {Child[]} One announcement, or nothing.
 */
function narrate(room, before, secondsLeft) {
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
