// What happened in a race's move, and then what would have been better.

import { pieces } from "../../core/i18n.js";
import { bestMarks } from "../../game/letters.js";
import { RACE_ROWS } from "../../game/rules.js";
import { MoveRemarks } from "./move-remarks.js";
import { hasBetter, isMistake } from "./story.js";
import { inCapitals } from "./wording.js";

/** @import { Match } from "../../protocol.js" */
/** @import { Remarks } from "./move-remarks.js" */
/** @import { MoveStep } from "./story.js" */

// Past these, more than half of the hidden words would have turned out otherwise.
const GOOD_LUCK = 75;
const BAD_LUCK = 24;

export class RaceRemarks extends MoveRemarks {
  /**
   * @param {Match} match
   * @param {MoveStep} step
   */
  constructor(match, step) {
    super(match, step, RACE_ROWS);
  }

  /** @returns {Remarks} */
  all() {
    return this.withoutChoice() ?? (this.isSolved ? this.found() : this.missed());
  }

  /** @returns {Remarks} */
  found() {
    const gamble = isMistake(this.step) ? [this.say("move.gamble"), ...this.advice()] : [];
    return [this.say("move.found", { count: this.candidates.count }), ...gamble];
  }

  /** @returns {Remarks} */
  missed() {
    const { luck = 50 } = this.move;
    const praise = this.say(hasBetter(this.step) ? "move.close" : "move.best");
    return [
      this.outcome(),
      luck >= GOOD_LUCK && this.say("move.lucky"),
      luck <= BAD_LUCK && this.say("move.unlucky"),
      this.offList(),
      ...(isMistake(this.step) ? [this.wastedLetters(), ...this.advice()] : [praise]),
    ];
  }

  /** @returns {Remarks} */
  advice() {
    const { best, best_common: common, expected_bits: bits } = this.move;
    return [
      this.say(best.expected_bits > bits ? "advice.tellsMore" : "advice.couldSolve"),
      common.letters !== best.letters && this.say("advice.common"),
    ];
  }

  wastedLetters() {
    const { match, step } = this;
    const own = match.rounds[step.round]?.rows.filter(({ seat }) => seat === step.seat) ?? [];
    const marks = bestMarks(own.slice(0, step.row - 1));
    const absent = [...new Set(this.move.letters)].filter((tile) => marks.get(tile) === "-");
    const letters = inCapitals(match, absent.join(", "));
    return absent.length > 0 && pieces("move.wasted", { letters });
  }
}
