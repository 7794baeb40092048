// Questions about a room's state.

import { isClockRunning, isFinished, isRunning } from "../../game/rules.js";

/** @import { Room, Row } from "../../protocol.js" */

/**
 * Only the last reveal card is left of the match.
 * @param {Room} room
 */
function isDecided({ phase, round, options }) {
  return phase === "reveal" && round === (options.rounds ?? 1);
}

/** @param {Room} room */
export function isDuel(room) {
  return room.options.mode === "duel";
}

/**
 * @param {Room} room
 * @param {number | null | undefined} number
 */
export function seatAt(room, number) {
  return room.seats.find(({ seat }) => seat === number);
}

/**
 * The rows whose letters this viewer sees.
 * @param {Room} room
 * @returns {(Row & {seat?: number})[]}
 */
export function ownRows(room) {
  return (isDuel(room) ? room.board : seatAt(room, room.you)?.rows) ?? [];
}

/**
 * In a duel that includes the rival's turn, so that a word can be made ready.
 * @param {Room} room
 */
export function canType(room) {
  if (room.you === null || !isClockRunning(room)) return false;
  return isDuel(room) || !isFinished(ownRows(room));
}

/** @param {Room} room */
export function firstSolver(room) {
  return room.seats.find((seat) => seat.solve_order === 1);
}

/**
 * The other people who have asked for a rematch. Bots always want one.
 * @param {Room} room
 */
export function othersKeen({ seats, you }) {
  return seats.filter(({ seat, bot, wants_rematch }) => wants_rematch && !bot && seat !== you);
}

/**
 * In a match that is still open.
 * @param {Room} room
 */
export function isPlaying(room) {
  return room.you !== null && isRunning(room) && !isDecided(room);
}

/**
 * The clock is running, and it is for this player that it runs out.
 * @param {Room} room
 */
export function isToMove(room) {
  return canType(room) && (!isDuel(room) || room.turn === room.you);
}

/** @param {Room} room */
export function isLastHuman({ seats, you }) {
  return you !== null && seats.every(({ seat, bot, left }) => bot || left || seat === you);
}

/**
 * @param {Room} room
 * @param {string | undefined} playerId
 */
export function asksForSeat({ watching }, playerId) {
  return watching.some((watcher) => watcher.player_id === playerId && watcher.wants_seat);
}
