// Rows that were played on a board of one's own, reviewed as a race that nobody else was in.

import { h } from "../../core/dom.js";
import { percent, t } from "../../core/i18n.js";
import { figureList } from "../../ui/charts.js";
import { link } from "../../ui/controls.js";
import { moment } from "./review.js";
import { tell, weakestStep } from "./story.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Place } from "../../core/router.js" */
/** @import { Analysis, Match, Row } from "../../protocol.js" */
/** @import { Step, Story } from "./story.js" */

/**
 * @param {Pick<Match, "match_id" | "chosenNote">} what
 * @param {string} language
 * @param {{word: string, letters: string, rows: Row[]}[]} played
 * @param {Analysis} analysis
 * @returns {Story}
 */
export function tellSolo(what, language, played, analysis) {
  const rounds = played.map(({ word, letters, rows }) => {
    const timed = rows.map((row, at) => ({ ...row, seat: 0, at }));
    return { word, letters, started_at: 0, rows: timed, skips: [], retirements: [], seats: [] };
  });
  /** @type {Match} */
  const race = {
    ...what,
    finished_at: 0,
    options: { mode: "race", language, seats: 1 },
    you: 0,
    result: { mode: "race", winners: [], draw: false, reason: "points", standings: [] },
    words: played.map(({ word }) => word),
    rounds,
    rated: false,
    stakes: { why_unrated: null, same_rivals: [], absent: [], forfeited: [], in_history: false },
    rating: null,
  };
  const story = tell(race, analysis);
  return { ...story, steps: story.steps.filter(({ kind }) => kind === "move") };
}

/**
 * @param {Story} story
 * @param {(step: Step) => Place} placeOf
 * @param {Child[]} outcome
 * @param {Child} more
 */
export function soloSummary(story, placeOf, outcome, more) {
  const [first, weakest] = [story.steps[0], weakestStep(story)];
  const accuracy = story.analysis.seats[0]?.accuracy ?? 0;
  const { chosenNote } = story.match;
  if (!first) return h("div.outcome", {}, outcome);
  return [
    h("div.outcome", {}, outcome),
    figureList("totals", [[t("review.accuracy"), percent(accuracy / 100)]]),
    weakest && moment(story, t("review.weakest"), weakest, placeOf(weakest)),
    link(t("review.beginPuzzle"), placeOf(first), { class: "button primary" }),
    more,
    h("small", {}, t("review.accuracyNote"), " ", chosenNote && t(chosenNote)),
  ];
}
