// What happened in a duel's move. Only the reader's own are judged, by what the pictures show.

import { h } from "../../core/dom.js";
import { DUEL_ROWS } from "../../game/rules.js";
import { MoveRemarks } from "./move-remarks.js";
import { betterWord, hasBetter, NOTABLE_LOSS } from "./story.js";
import { about, inCapitals, label } from "./wording.js";

/** @import { BestMove, Match, Move } from "../../protocol.js" */
/** @import { Remarks } from "./move-remarks.js" */
/** @import { MoveStep } from "./story.js" */
/** @import { PersonalKey } from "./wording.js" */

export class DuelRemarks extends MoveRemarks {
  /**
   * @param {Match} match
   * @param {MoveStep} step
   */
  constructor(match, step) {
    super(match, step, DUEL_ROWS);
    this.isOwn = step.seat === match.you;
    this.nextSeat = match.result.standings.find(({ seat }) => seat !== step.seat)?.seat ?? 0;
  }

  /** @returns {Remarks} */
  all() {
    return this.withoutChoice() ?? [...this.facts(), ...(this.isOwn ? this.judgement() : [])];
  }

  /**
   * Of a word that was only tried.
   * @param {Move} played
   * @returns {Remarks}
   */
  inPlaceOf(played) {
    const { move } = this;
    const [better, worse] = chance(move) > chance(played) ? [move, played] : [played, move];
    const equal = this.say("tried.asGood", { played: inCapitals(this.match, played.word) });
    return (
      this.withoutChoice() ?? [
        this.triedOutcome(),
        this.offList(),
        this.risk(),
        ...(chance(move) === chance(played) ? [equal] : this.comparison(better, worse)),
        !hasBetter(this.step) && this.say("move.nothingBetter"),
      ]
    );
  }

  /**
   * @override
   * @returns {Remarks | null}
   */
  withoutChoice() {
    const remarks = super.withoutChoice();
    const hadSureWin = this.candidates.count === 1 && !this.isSolved;
    return remarks && [...remarks, hadSureWin && this.say("left.sureWin")];
  }

  /** @returns {Remarks} */
  facts() {
    const { move } = this;
    const { count } = this.candidates;
    if (this.isSolved) return [about(this.match, move.seat, "move.guessed", { count })];
    if (move.kind === "pass") return [this.toNext("move.waited")];
    if (move.candidates_after > 1) return [this.outcome(), this.offList()];
    const wasTossUp = this.isOwn && count === 2 && move.candidate;
    return [wasTossUp && this.say("move.tossUp"), this.toNext("move.handed"), this.offList()];
  }

  triedOutcome() {
    const { candidates_after: left, kind } = this.move;
    if (this.isSolved) return this.say("tried.won", { count: this.candidates.count });
    if (kind === "pass") return this.say("tried.waited");
    if (left > 1) return this.say("tried.left", { count: left });
    return this.say("tried.handed", { name: label(this.match, this.nextSeat) });
  }

  /** @returns {Remarks} */
  judgement() {
    const { move, match } = this;
    const hasHanded = !this.isSolved && move.candidates_after === 1;
    if (!hasBetter(this.step)) {
      const isRiskNews = hasHanded && !(move.candidate && this.candidates.count === 2);
      return [isRiskNews && this.risk(), this.say("move.nothingBetter")];
    }
    const [better, common] = [betterWord(move), move.best_common];
    const best = inCapitals(match, better.word);
    const isAsUnlucky = better.consequences?.hands_over.words.includes(match.words[0] ?? "");
    return [
      this.risk(),
      ...this.comparison(better, move),
      hasHanded && !!isAsUnlucky && this.say("advice.sameThisTime", { best }),
      common !== better && chance(common) > chance(move) && this.say("advice.common"),
    ];
  }

  risk() {
    const [count, total] = [handsOver(this.move), this.candidates.count];
    return count > 0 && this.say(count === total ? "move.certain" : "move.risk", { count, total });
  }

  /**
   * @param {BestMove} better
   * @param {BestMove} worse
   * @returns {Remarks}
   */
  comparison(better, worse) {
    const isSlight = chance(better) - chance(worse) < NOTABLE_LOSS;
    const values = {
      best: inCapitals(this.match, better.word),
      word: inCapitals(this.match, worse.word),
      count: handsOver(better),
      total: this.candidates.count,
    };
    const advice = this.say(isSlight ? "advice.slightlyBetter" : "advice.better", values);
    return [[h("span.advice", {}, advice)], this.say(`because.${reason(better, worse)}`, values)];
  }

  /** @param {PersonalKey} stem Of the duellist whose turn comes next. */
  toNext(stem) {
    return about(this.match, this.nextSeat, stem, this.words());
  }
}

/**
 * A word's chance rises if it can win, and falls for each way in which it leaves the rival one
 * word, or a guess that risks nothing. So one of these three tells any two apart.
 * @param {BestMove} better
 * @param {BestMove} worse
 */
function reason(better, worse) {
  const canWin = better.kind === "guess";
  if (handsOver(better) >= handsOver(worse)) {
    return canWin && worse.kind !== "guess" ? "couldWin" : "fewerSafeGuesses";
  }
  if (handsOver(better) > 0) return canWin ? "rarer" : "rarerProbe";
  if (better.kind === "pass") return "waits";
  return canWin ? "safeGuess" : "safeProbe";
}

/** @param {BestMove} word */
function chance({ perfect = 0 }) {
  return perfect;
}

/** @param {BestMove} word */
function handsOver({ consequences }) {
  return consequences?.hands_over.count ?? 0;
}
