// What happened in a move, and then what would have been better. Each sentence makes one claim.

import { pieces } from "../../core/i18n.js";
import { bestMarks } from "../../game/letters.js";
import { DUEL_ROWS, RACE_ROWS, SOLVED } from "../../game/rules.js";
import { bestInsteadOf } from "./old-records.js";
import { isMistake, shortfall } from "./story.js";
import { about, inCapitals, whatWasLeft } from "./wording.js";

/** @import { TextKey } from "../../core/i18n.js" */
/** @import { Match } from "../../protocol.js" */
/** @import { MoveStep } from "./story.js" */
/** @import { PersonalKey, Remark } from "./wording.js" */

// Past these, more than half of the hidden words would have turned out otherwise.
const GOOD_LUCK = 75;
const BAD_LUCK = 24;

/**
 * @param {Match} match
 * @param {MoveStep} step
 * @returns {Remark[]}
 */
export function remarksOnMove(match, step) {
  const remarks = new MoveRemarks(match, step);
  return remarks.all().filter((remark) => remark !== false);
}

/** @typedef {(Remark | false)[]} Remarks */

class MoveRemarks {
  /**
   * @param {Match} match
   * @param {MoveStep} step
   */
  constructor(match, step) {
    this.match = match;
    this.step = step;
    this.move = step.move;
    this.isDuel = match.options.mode === "duel";
    this.isLastRow = step.row === (this.isDuel ? DUEL_ROWS : RACE_ROWS);
    this.isMistake = isMistake(step);
    this.candidates = step.before ?? { count: step.move.candidates_before, words: null };
    this.nextSeat = match.result.standings.find(({ seat }) => seat !== step.seat)?.seat ?? 0;
  }

  /** @returns {Remarks} */
  all() {
    const { move, isDuel, isLastRow, candidates } = this;
    const { count } = candidates;
    if (move.marks === SOLVED) {
      if (count === 1) return [this.say("move.onlyWord")];
      const advice = isDuel ? this.duelAdvice() : this.raceAdvice();
      const gamble = this.isMistake && !isLastRow ? [this.say("move.gamble"), ...advice] : [];
      return [this.say("move.found", { count }), ...gamble];
    }
    if (count === 1) {
      const left = whatWasLeft(this.match, { count, words: move.remaining });
      return [this.whyNot(), left, isDuel && this.say("left.sureWin")];
    }
    if (isLastRow && move.candidate) return [this.say("move.lastTry", { count })];
    if (isLastRow) return [this.whyNot(), this.say("advice.lastRow")];
    return isDuel ? this.inDuel() : this.inRace();
  }

  /** @returns {Remarks} */
  inRace() {
    const { luck = 50 } = this.move;
    return [
      this.outcome(),
      luck >= GOOD_LUCK && this.say("move.lucky"),
      luck <= BAD_LUCK && this.say("move.unlucky"),
      this.offList(),
      ...(this.isMistake ? [this.wastedLetters(), ...this.raceAdvice()] : [this.praise()]),
    ];
  }

  /** @returns {Remarks} */
  raceAdvice() {
    const tellsMore = this.move.best.expected_bits > this.move.expected_bits;
    return [this.say(tellsMore ? "advice.tellsMore" : "advice.couldSolve"), this.commonWord()];
  }

  wastedLetters() {
    const { match, step } = this;
    const own = match.rounds[step.round]?.rows.filter(({ seat }) => seat === step.seat) ?? [];
    const marks = bestMarks(own.slice(0, step.row - 1));
    const absent = [...new Set(this.move.letters)].filter((tile) => marks.get(tile) === "-");
    const letters = inCapitals(match, absent.join(", "));
    return absent.length > 0 && pieces("move.wasted", { letters });
  }

  /** @returns {Remarks} */
  inDuel() {
    const { move, isMistake } = this;
    if (move.kind === "pass" && move.perfect === 0.5) {
      return [this.toNext("move.waited"), ...this.whyWait()];
    }
    const hasHanded = move.candidates_after === 1;
    const outcome = hasHanded ? this.toNext("move.handed") : this.outcome();
    const facts = [outcome, this.offList()];
    if (!isMistake) return [...facts, hasHanded ? this.say("move.fairRisk") : this.praise()];
    const risk = { count: move.lone_words ?? 0, total: this.candidates.count };
    const key = risk.count === risk.total ? "move.certain" : "move.risk";
    const isRiskNews = risk.count > 0 && !(move.best.kind === "pass" && this.alwaysShows());
    return [...facts, isRiskNews && this.say(key, risk), ...this.duelAdvice()];
  }

  /** @returns {Remarks} */
  duelAdvice() {
    const { kind, perfect = 0 } = this.move.best;
    if (kind === "pass") return [this.say("advice.wait"), ...this.whyWait(), this.commonWord()];
    // Better than even is a candidate that never leaves a lone word.
    return [this.say(perfect > 0.5 ? "advice.safeGuess" : "advice.odds"), this.commonWord()];
  }

  /** @returns {Remarks} For a position in which no guess beats waiting. */
  whyWait() {
    const left = whatWasLeft(this.match, this.candidates);
    if (!this.move.fewest_lone_words) return [left, this.say("wait.even")];
    return [left, this.toNext(this.alwaysShows() ? "wait.would" : "wait.could")];
  }

  alwaysShows() {
    return this.move.fewest_lone_words === this.candidates.count - 1;
  }

  outcome() {
    const count = this.move.candidates_after;
    return this.say(count === this.candidates.count ? "move.nothing" : "move.left", { count });
  }

  praise() {
    return this.say(shortfall(this.step) > 0 ? "move.close" : "move.best");
  }

  whyNot() {
    if (!this.move.fits) return this.say("move.misfit");
    // A friend could have chosen it.
    return this.say(this.match.chosenNote ? "review.uncommon" : "move.neverHidden");
  }

  /** Among a few candidates, a word that fits was probably meant to win. */
  offList() {
    const { fits, candidate } = this.move;
    return fits && !candidate && this.candidates.words !== null && this.whyNot();
  }

  commonWord() {
    const { best, best_common: common } = this.move;
    return common.letters !== best.letters && this.say("advice.common");
  }

  /**
   * @param {TextKey} key
   * @param {Record<string, number>} [counts]
   */
  say(key, counts = {}) {
    return pieces(key, { ...this.words(), ...counts });
  }

  /** @param {PersonalKey} stem Of the duellist whose turn comes next. */
  toNext(stem) {
    return about(this.match, this.nextSeat, stem, this.words());
  }

  words() {
    const { match, move, step, isLastRow } = this;
    return {
      word: inCapitals(match, move.word),
      best: inCapitals(match, bestInsteadOf(move, isLastRow).word),
      common: inCapitals(match, move.best_common.word),
      hidden: inCapitals(match, match.words[step.round]),
    };
  }
}
