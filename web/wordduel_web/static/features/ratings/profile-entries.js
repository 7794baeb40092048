// What a player's matches in one mode, or their daily words, add up to.

import { language } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { date, number, t } from "../../core/i18n.js";
import { guessBars } from "../../game/scores.js";
import { chart, figureList } from "../../ui/charts.js";
import { link } from "../../ui/controls.js";
import { ratingText } from "./rating.js";

/** @import { Mode, Rating, RatingStep, Statistics } from "../../protocol.js" */

const PROVISIONAL_MATCHES = 15;
// So that a few points do not look like a cliff.
const LEAST_SPAN = 100;
const LABEL_WIDTH = 0.15;

/**
 * @param {Statistics} stats
 * @param {Mode} mode
 * @param {RatingStep[]} steps
 */
export function recordPanels(stats, mode, steps) {
  const { played, won, rating } = stats[mode];
  const figures = figureList("totals", [
    [t("rating.title"), rating ? ratingText(rating) : "–"],
    [t("profile.played"), number(played)],
    [t("profile.won"), number(won)],
  ]);
  const { rounds, solved_in: solved } = stats.race;
  const abandoned =
    rating && rating.matches > played && h("small.centred", {}, t("rating.abandoned"));
  return [
    h("div.panel", {}, figures, ratingNote(rating), abandoned),
    ratingChart(steps.filter((step) => step.mode === mode)),
    mode === "race" && rounds > 0 && guessBars(t("profile.guesses"), withUnsolved(solved, rounds)),
  ];
}

/** @param {Statistics} stats */
export function dailyPanels({ daily }) {
  const panels = Object.entries(daily).flatMap(([code, own]) => [
    h(
      "section.panel",
      {},
      h("h2.centred", { lang: code }, language(code).name),
      figureList("totals", [
        [t("daily.streak"), number(own.streak)],
        [t("daily.best"), number(own.best_streak)],
        [t("daily.played"), number(own.played)],
      ]),
      link(t("daily.earlier"), { page: "days", language: code }, { class: "button" }),
    ),
    guessBars(t("daily.guesses"), withUnsolved(own.solved_in, own.played)),
  ]);
  return panels.length ? panels : [link(t("daily.today"), { page: "daily" }, { class: "button" })];
}

/** @param {Rating | null} rating */
function ratingNote(rating) {
  if (!rating) return h("small.centred", {}, t("rating.none"));
  const progress = { count: rating.matches, total: PROVISIONAL_MATCHES };
  return rating.provisional && h("small.centred", {}, t("rating.provisional", progress));
}

/** @param {RatingStep[]} steps */
function ratingChart(steps) {
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return null;
  const values = [first.before, ...steps.map(({ after }) => after)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const span = Math.max(high - low, LEAST_SPAN);
  const points = values.map((value) => ({
    height: 0.5 + (value - (low + high) / 2) / span,
    text: String(value),
  }));
  const peak = values.indexOf(high);
  const hasRoom = Math.min(peak, steps.length - peak) / steps.length >= LABEL_WIDTH;
  const days = [...new Set([date(first.at), date(last.at)])].map((day) => h("span", {}, day));
  const labelled = [0, steps.length, ...(hasRoom ? [peak] : [])];
  const range = h("small.centred", {}, t("rating.range", { low: `${low}`, high: `${high}` }));
  return chart(t("rating.course"), points, labelled, h("small.axis", {}, days), range);
}

/**
 * @param {number[]} solved
 * @param {number} played
 */
function withUnsolved(solved, played) {
  return [...solved, solved.reduce((rest, count) => rest - count, played)];
}
