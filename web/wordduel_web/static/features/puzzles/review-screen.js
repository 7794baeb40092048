// A finished puzzle's review.

import { game } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { dictionaryLink } from "../../game/reveal.js";
import { analysis, openPuzzle } from "../../wordduel_sdk/puzzles.js";
import { courseChart } from "../matches/figures.js";
import { aloneSummary, tellAlone } from "../matches/solo-review.js";
import { howItWent } from "./phrases.js";

/** @param {string} id */
export async function tellPuzzle(id) {
  const [puzzle, moves] = await Promise.all([openPuzzle(game, id), analysis(game, id)]);
  const round = { word: "", letters: "", ...puzzle.reveal, rows: puzzle.rows };
  const what = { match_id: puzzle.puzzle_id, puzzle, isChosen: puzzle.kind === "chosen" };
  return tellAlone(what, puzzle.language, [round], moves);
}

/**
 * @param {import("../matches/story.js").Story} story
 * @param {import("../../protocol.js").Puzzle} puzzle
 * @param {Parameters<typeof aloneSummary>[1]} placeOf
 */
export function puzzleSummary(story, puzzle, placeOf) {
  const word = dictionaryLink(puzzle.language, puzzle.reveal?.word ?? "");
  const outcome = [h("h2", {}, howItWent(puzzle)), h("p", {}, `${t("reveal.title")} `, word)];
  const [first] = story.steps;
  return aloneSummary(story, placeOf, outcome, first && courseChart(story, first));
}
