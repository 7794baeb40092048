// Matches that release 1.0 stored, read as if they were of today's kind.

/** @import { Match, Move } from "../../protocol.js" */

/**
 * It recorded only that a duel was resigned: by the loser, and after everything else.
 * @param {Match} match
 * @param {number} round
 */
export function retirementsIn({ rounds, result }, round) {
  const recorded = rounds[round]?.retirements ?? [];
  if (recorded.length > 0 || result.reason !== "resigned") return recorded;
  return result.standings.slice(-1).map(({ seat }) => ({ seat, left: false, at: Infinity }));
}

/**
 * Its `best` took no account of the last row, on which only a possible word can win.
 * @param {Move} move
 * @param {boolean} isLastRow
 */
export function bestInsteadOf(move, isLastRow) {
  return isLastRow ? move.best_common : move.best;
}
