// Whether luck or a choice decided a duel, and which of the reader's own turns mattered most.
// No words, and no elements.

import { SOLVED } from "../../game/rules.js";
import { betterWord, greatest, hasBetter, isMistake, shortfall } from "./story.js";

/** @import { MoveStep, Step, Story } from "./story.js" */

/**
 * @typedef {"badLuck" | "risk" | "choice" | "clock" | "goodLuck" | "rivalsChoice" | "neither"} Cause
 * @typedef {object} Verdict
 * @property {Cause} cause
 * @property {Step} [rivals] The rival's turn that decided it, if one did.
 * @property {Step} [own] Missing if none of theirs mattered, and no word of theirs had a better.
 * @property {"mattered" | "lastChoice" | "weakest"} role What `own` is.
 */

/**
 * @param {Story} story
 * @returns {Verdict}
 */
export function verdictOn({ match, steps }) {
  const { you, result, words } = match;
  const moves = steps.filter((step) => step.kind === "move");
  const ownMoves = moves.filter(({ seat }) => seat === you);
  const weakest = greatest(ownMoves.filter(hasBetter), shortfall);
  const missedWin = steps.findLast((step) => step.seat === you && letsWinGo(step));
  const [handing, solve] = [steps.at(-2), moves.at(-1)];

  if (missedWin && !result.winners.includes(you)) {
    const cause = missedWin.kind === "skip" ? "clock" : "choice";
    return { cause, own: missedWin, role: "mattered" };
  }
  if (solve?.move.marks !== SOLVED) return { cause: "neither", own: weakest, role: "weakest" };
  if (solve.move.candidates_before > 1 || !handing) {
    if (solve.seat === you) return { cause: "goodLuck", own: solve, role: "mattered" };
    return { cause: "badLuck", rivals: solve, own: ownMoves.at(-1), role: "lastChoice" };
  }
  if (handing.kind === "move" && handing.seat === you) {
    return { cause: whyHanded(handing, words[0] ?? ""), own: handing, role: "mattered" };
  }
  const wasFair = handing.kind === "move" && !letsWinGo(handing) && !isMistake(handing);
  const cause = wasFair ? "goodLuck" : handing.kind === "move" ? "rivalsChoice" : "neither";
  return { cause, rivals: handing, own: weakest, role: "weakest" };
}

/** @param {Step} step Whether it is a turn on which the one word left was not played. */
function letsWinGo(step) {
  const isMiss = step.kind === "skip" || (step.kind === "move" && step.move.marks !== SOLVED);
  return isMiss && step.before?.count === 1;
}

/**
 * @param {MoveStep} step It left the rival only the hidden word.
 * @param {string} hidden
 * @returns {Cause}
 */
function whyHanded(step, hidden) {
  const { move } = step;
  const wasAvoidable = !betterWord(move).consequences?.hands_over.words.includes(hidden);
  if (!isMistake(step) || !wasAvoidable) return "badLuck";
  const risk = (move.consequences?.hands_over.count ?? 0) / move.candidates_before;
  return risk < 0.5 ? "risk" : "choice";
}
