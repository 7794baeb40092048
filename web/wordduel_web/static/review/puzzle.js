// A finished puzzle, reviewed as a race of one round that nobody else was in.

import { h } from "../core/dom.js";
import { percent, t } from "../core/i18n.js";
import { game } from "../net/game.js";
import { howItWent } from "../puzzle/phrases.js";
import { link } from "../views/controls.js";
import { dictionaryLink } from "../views/dictionary.js";
import { figureList } from "../views/figure-list.js";
import { analysis, openPuzzle } from "../wordduel_sdk/puzzles.js";
import { courseChart } from "./figures.js";
import { tell, weakestStep } from "./story.js";
import { moment } from "./summary.js";

/** @import { Match, Puzzle } from "../protocol.js" */
/** @import { Step, Story } from "./story.js" */

/**
 * @param {string} id
 * @returns {Promise<Story>}
 */
export async function tellPuzzle(id) {
  const [puzzle, moves] = await Promise.all([openPuzzle(game, id), analysis(game, id)]);
  const story = tell(asRace(puzzle), moves);
  return { ...story, steps: story.steps.filter(({ kind }) => kind === "move") };
}

/**
 * @param {Story} story
 * @param {Puzzle} puzzle
 * @param {(step: Step) => import("../core/router.js").Place} placeOf
 */
export function puzzleSummary(story, puzzle, placeOf) {
  const [first, weakest] = [story.steps[0], weakestStep(story)];
  const accuracy = story.analysis.seats[0]?.accuracy ?? 0;
  const word = dictionaryLink(puzzle.language, puzzle.reveal?.word ?? "");
  const outcome = [h("h2", {}, howItWent(puzzle)), h("p", {}, `${t("reveal.title")} `, word)];
  if (!first) return h("div.outcome", {}, outcome);
  return [
    h("div.outcome", {}, outcome),
    figureList("totals", [[t("review.accuracy"), percent(accuracy / 100)]]),
    weakest && moment(story, t("review.weakest"), weakest, placeOf(weakest)),
    link(t("review.beginPuzzle"), placeOf(first), { class: "button primary" }),
    courseChart(story, first),
    h(
      "small",
      {},
      t("review.accuracyNote"),
      " ",
      puzzle.kind === "chosen" && t("review.chosenNote"),
    ),
  ];
}

/**
 * @param {Puzzle} puzzle
 * @returns {Match}
 */
function asRace(puzzle) {
  const { word = "", letters = "" } = puzzle.reveal ?? {};
  const rows = puzzle.rows.map((row, at) => ({ ...row, seat: 0, at }));
  return {
    puzzle,
    match_id: puzzle.puzzle_id,
    finished_at: 0,
    options: { mode: "race", language: puzzle.language, seats: 1 },
    you: 0,
    result: { mode: "race", winners: [], draw: false, reason: "points", standings: [] },
    words: [word],
    rounds: [{ word, letters, started_at: 0, rows, skips: [], retirements: [], seats: [] }],
    rated: false,
    rating: null,
  };
}
