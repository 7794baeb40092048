// The numbers beside a step's sentences, and the chart of a round's course.

import { h } from "../../core/dom.js";
import { number, percent, pieces, t } from "../../core/i18n.js";
import { DUEL_ROWS, RACE_ROWS, SOLVED } from "../../game/rules.js";
import { chart, figureList } from "../../ui/charts.js";
import { chances, hasBetter } from "./story.js";
import { about, inCapitals, label } from "./wording.js";

/** @import { Match, Move } from "../../protocol.js" */
/** @import { Figure } from "../../ui/charts.js" */
/** @import { MoveStep, Step, Story } from "./story.js" */

/**
 * @param {Match} match
 * @param {Step} step
 */
export function stepFigures(match, step) {
  if (step.kind === "end") return [figureList("figures", roundScores(match, step.round))];
  if (step.kind !== "move") return [];
  const { move } = step;
  const narrowed = `${number(move.candidates_before)} → ${number(move.candidates_after)}`;
  const ofMode = match.options.mode === "duel" ? duelFigures : raceFigures;
  const figures = figureList("figures", [[t("review.left"), narrowed], ...ofMode(match, step)]);
  return [figures, remainingWords(match, move)];
}

/**
 * The one figure by which to compare a move with others in its place.
 * @param {Match} match
 * @param {MoveStep} step
 */
export function worthFigure(match, step) {
  return figureList("figures", [worth(match, step)]);
}

/**
 * @param {Story} story
 * @param {Step} [current] Without one, the whole of a duel.
 */
export function courseChart(story, current) {
  if (story.isDuel) {
    const points = chances(story).map((chance) => ({
      height: chance ?? 0.5,
      text: chance === null ? t("result.draw") : percent(chance),
    }));
    const labelled = current ? [story.steps.indexOf(current) + 1] : [0, story.steps.length];
    return chart(t("review.course"), points, labelled);
  }
  const moves = story.analysis.rounds[current?.round ?? -1]?.moves ?? [];
  if (!moves[0]) return null;
  const counts = [moves[0].candidates_before, ...moves.map((move) => move.candidates_after)];
  // On a logarithmic scale, so that each halving is the same step down.
  const scale = Math.log(Math.max(...counts, 2));
  const points = counts.map((count) => ({ height: Math.log(count) / scale, text: number(count) }));
  return chart(t("review.left"), points, [...points.keys()]);
}

/**
 * @param {Match} match
 * @param {MoveStep} step
 * @returns {Figure}
 */
function worth(match, { move, seat, row }) {
  if (move.skill !== undefined) return [t("review.skill"), `${number(move.skill)} / 99`];
  const word = inCapitals(match, move.word);
  return (
    row < DUEL_ROWS && [about(match, seat, "review.odds", { word }), percent(move.perfect ?? 0)]
  );
}

/**
 * @param {Match} match
 * @param {MoveStep} step
 * @returns {Figure[]}
 */
function raceFigures(match, step) {
  const { luck = 0, expected_bits: bits } = step.move;
  // Luck is in what the marks leave: of no use after the last row, and some words' cannot vary.
  const hasLuck = step.row < RACE_ROWS && bits > 0;
  return [
    worth(match, step),
    ...betterWords(step).map(
      ([which, { word }]) =>
        /** @type {Figure} */ ([t(`review.${which}`), inCapitals(match, word)]),
    ),
    hasLuck && [t("review.luck"), `${number(luck)} / 99`],
  ];
}

/**
 * @param {Match} match
 * @param {MoveStep} step
 * @returns {Figure[]}
 */
function duelFigures(match, step) {
  if (step.row === DUEL_ROWS) return [];
  return [
    worth(match, step),
    ...betterWords(step).map(([which, { word, perfect = 0 }]) => {
      const name = pieces(`review.${which}Odds`, { word: inCapitals(match, word) });
      return /** @type {Figure} */ ([name, percent(perfect)]);
    }),
  ];
}

/**
 * The best word, if it beats the one played, and beside a rare one the best everyday word.
 * @param {MoveStep} step
 * @returns {["best" | "common", Move["best"]][]}
 */
function betterWords(step) {
  const { best, best_common: common } = step.move;
  if (!hasBetter(step)) return [];
  if (best.letters === common.letters) return [["best", best]];
  return [
    ["best", best],
    ["common", common],
  ];
}

/**
 * @param {Match} match
 * @param {number} round
 * @returns {Figure[]}
 */
function roundScores(match, round) {
  const scores = [...(match.rounds[round]?.seats ?? [])];
  scores.sort((a, b) => (b.points ?? 0) - (a.points ?? 0));
  return scores.map(({ seat, points }) => [
    label(match, seat),
    t("count.points", { count: points ?? 0 }),
  ]);
}

/**
 * @param {Match} match
 * @param {Move} move
 */
function remainingWords({ options }, { remaining, marks }) {
  if (!remaining?.length || marks === SOLVED) return null;
  const words = remaining.map((word) => h("li", { lang: options.language }, word));
  const title = t("review.remaining");
  return h("div.remaining", {}, h("span", {}, title), h("ul.words", {}, words));
}
