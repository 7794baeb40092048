// A finished puzzle's review.

import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { dictionaryLink } from "../../game/reveal.js";
import { analysis, openPuzzle, tryWord } from "../../wordduel_sdk/puzzles.js";
import { courseChart } from "../matches/figures.js";
import { openReview } from "../matches/review.js";
import { soloSummary, tellSolo } from "../matches/solo-review.js";
import { howItWent } from "./phrases.js";

/** @import { Puzzle } from "../../protocol.js" */
/** @import { ScreenOpener } from "../../ui/screens.js" */
/** @import { Review, Subject } from "../matches/review.js" */
/** @import { Story } from "../matches/story.js" */

/** @type {ScreenOpener} */
export function openScreen(query) {
  /** @type {Subject} */
  const subject = {
    load,
    tryWord: (id, tried) => tryWord(api, id, tried),
    origin: { puzzle: query.get("review") ?? "" },
  };
  return openReview(subject, query);
}

/**
 * @param {string} id
 * @returns {Promise<Review>}
 */
async function load(id) {
  const [puzzle, moves] = await Promise.all([openPuzzle(api, id), analysis(api, id)]);
  const round = { word: "", letters: "", ...puzzle.reveal, rows: puzzle.rows };
  const chosenNote = puzzle.kind === "chosen" ? "review.chosenNote" : undefined;
  const story = tellSolo(
    { match_id: puzzle.puzzle_id, chosenNote },
    puzzle.language,
    [round],
    moves,
  );
  return { story, summary: (placeOf) => summaryView(story, puzzle, placeOf) };
}

/**
 * @param {Story} story
 * @param {Puzzle} puzzle
 * @param {Parameters<typeof soloSummary>[1]} placeOf
 */
function summaryView(story, puzzle, placeOf) {
  const word = dictionaryLink(puzzle.language, puzzle.reveal?.word ?? "");
  const outcome = [h("h2", {}, howItWent(puzzle)), h("p", {}, `${t("reveal.title")} `, word)];
  const [first] = story.steps;
  return soloSummary(story, placeOf, outcome, first && courseChart(story, first));
}
