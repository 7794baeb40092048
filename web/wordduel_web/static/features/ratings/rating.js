// Ratings in a room: whose they are, whether the match moves them, and how far it did.

import { api } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { ratingChange } from "../../game/scores.js";

/** @import { Rating, RatingChange, Room, Seat, Statistics } from "../../protocol.js" */

// The server rates a match a moment after it is decided.
const WAITS_MS = [0, 1000, 2000, 4000, 8000];
/** @type {Map<string, RatingChange | "awaited" | "late">} By match. */
const changes = new Map();

/** @param {Pick<Rating, "value" | "provisional">} rating */
export function ratingText({ value, provisional }) {
  return `${provisional ? "≈" : ""}${value}`;
}

/**
 * The one in which they have more rated matches, or else more matches.
 * @param {Statistics} stats
 */
export function usualMode({ race, duel }) {
  const rated = (duel.rating?.matches ?? 0) - (race.rating?.matches ?? 0);
  return (rated || duel.played - race.played) > 0 ? "duel" : "race";
}

/** @param {Seat} seat */
export function seatRating({ rating }) {
  const label = t("rating.title");
  const spoken = h("span.unseen", {}, `${label} `);
  return rating && h("small.rating", { title: label }, spoken, ratingText(rating));
}

/** @param {Room} room A quick match's. */
export function whetherRated({ rated, options, phase }) {
  if (rated) return t("rating.rated");
  if (options.rounds === 1) return t("rating.oneRound");
  return t(phase === "lobby" ? "rating.byCode" : "rating.unrated");
}

/** @param {Room} room A quick match that the player has finished. */
export function ratingOutcome(room) {
  const content = room.rated ? changeIn(room.match_id ?? "") : h("small", {}, whetherRated(room));
  return h("p.rating-change", { "aria-live": "polite" }, content);
}

/** @param {string} matchId */
function changeIn(matchId) {
  if (!changes.has(matchId)) awaitChange(matchId);
  const change = changes.get(matchId);
  if (typeof change !== "object") return change === "late" && h("small", {}, t("rating.late"));
  return ratingChange(change);
}

/** @param {string} matchId */
async function awaitChange(matchId) {
  changes.set(matchId, "awaited");
  let change = null;
  for (const ms of WAITS_MS) {
    if (ms) await new Promise((resolve) => setTimeout(resolve, ms));
    change = (await api.match(matchId).catch(() => null))?.rating;
    if (change) break;
  }
  changes.set(matchId, change ?? "late");
  redraw();
}
