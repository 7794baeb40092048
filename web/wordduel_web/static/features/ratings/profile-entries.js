// Ratings, in the profile: what a player's matches in each mode add up to.

import { api } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { date, number, t } from "../../core/i18n.js";
import { MODES } from "../../game/modes.js";
import { guessBars, withUnsolved } from "../../game/scores.js";
import { chart, figureList } from "../../ui/charts.js";
import { link, toggle } from "../../ui/controls.js";
import { ratingHistory, setListed } from "../../wordduel_sdk/player.js";
import { needsPanel } from "./needs.js";
import { ratingText, usualMode } from "./rating.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Change, RecordTab } from "../../players/profile-entries.js" */
/** @import { Mode, Problem, Profile, Rating, RatingStep } from "../../protocol.js" */

export { holdWarning } from "./needs.js";

const PROVISIONAL_MATCHES = 15;
// So that a few points do not look like a cliff.
const LEAST_SPAN = 100;
const LABEL_WIDTH = 0.15;

/** @type {RecordTab[]} */
export const modeTabs = MODES.map((mode) => ({
  name: mode,
  label: `mode.${mode}`,
  isUsual: (stats) => mode === usualMode(stats),
  panels: ({ profile, steps }) => recordPanels(profile, mode, steps),
}));

/**
 * @param {Profile} profile
 * @returns {Promise<RatingStep[]>} Of every mode.
 */
export async function ratingSteps({ stats }) {
  const modes = MODES.filter((mode) => stats[mode].rating || stats[mode].played);
  const histories = await Promise.all(modes.map((mode) => ratingHistory(api, mode)));
  return histories.flatMap(({ steps }) => steps);
}

/** @param {string} mode */
export function leaderboardsLink(mode) {
  return link(t("leaders.title"), { page: "leaderboards", mode }, { class: "button" });
}

/**
 * The switch for being on the leaderboards.
 * @param {Change} change
 * @returns {(profile: Profile) => Child}
 */
export function listingSwitch(change) {
  /** @type {boolean | null} The switch's position, until the server has answered. */
  let wantsListing = null;

  /** @param {boolean} isOn */
  async function list(isOn) {
    wantsListing = isOn;
    await change(() => setListed(api, isOn).catch(whyNotListed));
    wantsListing = null;
    redraw();
  }

  return (profile) =>
    !profile.held_off && toggle(t("leaders.listed"), wantsListing ?? profile.listed, list);
}

/**
 * @param {Profile} profile
 * @param {Mode} mode
 * @param {RatingStep[]} steps
 */
function recordPanels(profile, mode, steps) {
  const { stats } = profile;
  const own = steps.filter((step) => step.mode === mode);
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
    h("div.panel", {}, figures, ratingNote(rating), abandoned, corrections(own)),
    needsPanel(profile, mode) ?? (profile.listed && h("small.centred", {}, t("needs.met"))),
    rating && ratingChart(own),
    mode === "race" && rounds > 0 && guessBars(t("profile.guesses"), withUnsolved(solved, rounds)),
  ];
}

/** @param {Rating | null} rating */
function ratingNote(rating) {
  if (!rating) return h("small.centred", {}, t("rating.none"));
  const progress = { count: rating.matches, total: PROVISIONAL_MATCHES };
  return rating.provisional && h("small.centred", {}, t("rating.provisional", progress));
}

/**
 * A rating that has moved without a match says why.
 * @param {RatingStep[]} steps
 */
function corrections(steps) {
  const reset = steps.findLast(({ cause }) => cause === "reset");
  const since = steps.slice(reset ? steps.indexOf(reset) : 0);
  const refunds = since.filter(({ cause }) => cause === "refund");
  const points = refunds.reduce((sum, { before, after }) => sum + after - before, 0);
  return [
    reset && h("small.centred", {}, t("rating.reset", { date: date(reset.at) })),
    points > 0 && h("small.centred", {}, t("rating.refunded", { points })),
  ];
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

/** @param {Problem} problem */
function whyNotListed(problem) {
  throw problem.code === "invalid" ? { code: "", message: t("leaders.delisted") } : problem;
}
