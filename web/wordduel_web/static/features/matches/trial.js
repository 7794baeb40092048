// "Try again from here": other words in one move's place, each valued as that move was.

import { language } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { announce, clearToast } from "../../core/notifications.js";
import { draftRows, markedRow } from "../../game/board.js";
import { TypedRow } from "../../game/draft.js";
import { keyboard, Typing } from "../../game/keyboard.js";
import { describeRow } from "../../game/letters.js";
import { RACE_ROWS, WORD_LENGTH } from "../../game/rules.js";
import { figureList } from "../../ui/charts.js";
import { heedBan } from "../../ui/requests.js";
import { picture } from "./consequences.js";
import { skillFigure } from "./figures.js";
import { remarksOnTry } from "./remarks.js";
import { runTogether } from "./wording.js";

/** @import { Move, Problem, TriedWord } from "../../protocol.js" */
/** @import { Column } from "./consequences.js" */
/** @import { MoveStep, Story } from "./story.js" */

export class Trial extends TypedRow {
  /** @type {MoveStep[]} */
  tried = [];
  /** @type {string | null} */
  sent = null;
  isOpen = true;
  #story;
  #language;
  #earlier;
  #typing;
  #tryWord;

  /**
   * @param {Story} story
   * @param {MoveStep} step
   * @param {(tried: TriedWord) => Promise<Move>} tryWord
   */
  constructor(story, step, tryWord) {
    super();
    const { match, analysis } = story;
    this.step = step;
    this.#story = story;
    this.#tryWord = tryWord;
    this.#language = language(match.options.language);
    this.#earlier = analysis.rounds[step.round]?.moves.slice(0, step.row - 1) ?? [];
    this.#typing = new Typing(this, () => this.#language);
  }

  async submit() {
    const word = this.tiles.join("");
    if (!word || this.sent) return;
    if (this.tiles.length < WORD_LENGTH) return this.refuse({ code: "wrong_length", message: "" });
    const { round, row } = this.step;
    this.sent = word;
    this.replace([]);
    clearToast();
    try {
      const move = await this.#tryWord({ round: round + 1, row, word });
      const step = { ...this.step, move };
      this.tried.push(step);
      const said = runTogether(remarksOnTry(this.#story, step, this.step));
      if (this.isOpen) announce(...describeRow(move, this.#language), ". ", ...said);
    } catch (problem) {
      if (heedBan(problem)) return;
      if (this.tiles.length === 0) this.replace(word);
      if (this.isOpen) this.refuse(/** @type {Problem} */ (problem));
    }
    this.sent = null;
    redraw();
  }

  close() {
    this.isOpen = false;
    this.#typing.stop();
  }

  view() {
    const [words, typing, rows] = [this.#language, this.#typing, this.#earlier];
    const recent = rows.slice(1 - RACE_ROWS).map((row) => h("li.step", {}, markedRow(row, words)));
    const valued = [this.step, ...this.tried].map((step, index) => this.#valued(step, index));
    return [
      h("p.subtitle", {}, t("trial.how", { row: this.step.row })),
      h("ol.steps", {}, recent, valued),
      h(
        "div.dock",
        {},
        typing.field(),
        draftRows(this, words).slice(0, 1),
        keyboard({ language: words, draft: this, typing }, rows),
      ),
    ];
  }

  /**
   * @param {MoveStep} step
   * @param {number} index The move that was played comes first.
   */
  #valued(step, index) {
    const label = h("span.mover", {}, t(index ? "trial.tried" : "trial.played"));
    /** @type {Column[]} */
    const columns = [[t("trial.played"), this.step.move]];
    if (index > 0) columns.push([t("trial.tried"), step.move]);
    return h(
      "li.opened",
      {},
      h("span.step", {}, markedRow(step.move, this.#language), label),
      index > 0 && h("p.remarks", {}, runTogether(remarksOnTry(this.#story, step, this.step))),
      (index > 0 || this.tried.length === 0) && picture(this.#story.match, columns),
      figureList("figures", [skillFigure(step.move)]),
    );
  }
}
