// Tells the player what has just happened in the room: by a toast, a sound or the screen reader.

import { cue } from "../../core/cues.js";
import { list, t } from "../../core/i18n.js";
import { announce, clearToast, toast } from "../../core/notifications.js";
import { warnOfTime } from "../../game/hurry.js";
import { narrate } from "./narration.js";
import { describeOptions, nameOf } from "./phrases.js";
import { asksForSeat, FREE_SKIPS, isToMove, seatAt } from "./state.js";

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
