// One plain sentence for each analysed move: the most telling thing that the numbers say.

import { percent, pieces } from "../core/i18n.js";
import { written } from "./letters.js";
import { SOLVED } from "./room.js";

/** @import { Language, Move } from "../protocol.js" */

const STRONG_SKILL = 85;
const GOOD_LUCK = 75;
const BAD_LUCK = 25;
/** A smaller loss of winning chance than this is not worth a remark. */
const NOTABLE_LOSS = 0.03;

/**
 * @param {Move} move
 * @param {Language} language
 */
export function commentOn(move, language) {
  const words = { word: written(language, move), best: written(language, move.best) };
  if (move.marks === SOLVED) {
    const count = move.candidates_before;
    return pieces(count === 1 ? "comment.onlyWord" : "comment.found", { ...words, count });
  }
  const key = move.perfect === undefined ? raceComment(move) : duelComment(move);
  return pieces(key, {
    ...words,
    count: move.candidates_after,
    chance: percent(move.perfect ?? 0),
    bestChance: percent(move.best.perfect ?? 0),
    rivalChance: percent(move.rival_chance ?? 0),
  });
}

/** @param {Move} move */
function raceComment({ candidates_before, candidates_after, skill = 0, luck = 0 }) {
  if (candidates_before === 1) return "comment.missed";
  if (candidates_after === candidates_before) return "comment.nothing";
  if (skill >= STRONG_SKILL) return luck <= BAD_LUCK ? "comment.unlucky" : "comment.strong";
  return luck >= GOOD_LUCK ? "comment.lucky" : "comment.weak";
}

/** @param {Move} move */
function duelComment({ candidates_before, candidates_after, perfect = 0, best }) {
  if (candidates_before === 1) return "comment.missed";
  if ((best.perfect ?? 0) - perfect >= NOTABLE_LOSS) return "comment.mistake";
  if (candidates_after === 1) return "comment.handed";
  return candidates_after === candidates_before ? "comment.pass" : "comment.sound";
}
