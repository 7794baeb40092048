// Ratings in a room: whose they are, whether the match moves them, and how far it did.

import { api } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { ratingChange } from "../../game/scores.js";
import { stakesNotes } from "./stakes.js";

/** @import { Match, Rating, Room, Seat, Statistics } from "../../protocol.js" */
/** @import { Table } from "./stakes.js" */

// The server rates a match a moment after it is decided.
const WAITS_MS = [0, 1000, 2000, 4000, 8000];
/** @type {Map<string, Match | "awaited" | "late">} By match. */
const records = new Map();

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

/**
 * @param {Room} room
 * @returns {Table}
 */
export function tableOf({ seats, you, quick }) {
  return { players: seats, you, isPrivate: !quick };
}

/**
 * What a match that the player has finished did to their rating, or why it did nothing.
 * @param {Room} room
 * @param {Table} table Who played it.
 */
export function ratingOutcome(room, table) {
  const matchId = room.match_id ?? "";
  if (!room.stakes.why_unrated && !records.has(matchId)) awaitRating(matchId);
  const record = records.get(matchId);
  // The record has the last word, since the same two may have been playing in another room too.
  const { stakes, rating } = typeof record === "object" ? record : { ...room, rating: null };
  const notes = [...stakesNotes(stakes, table), ...(record === "late" ? [t("rating.late")] : [])];
  return h(
    "p.rating-change",
    { "aria-live": "polite" },
    rating && ratingChange(rating),
    notes.map((note) => h("small", {}, note)),
  );
}

/** @param {string} matchId */
async function awaitRating(matchId) {
  records.set(matchId, "awaited");
  let rated = null;
  for (const ms of WAITS_MS) {
    if (ms) await new Promise((resolve) => setTimeout(resolve, ms));
    const record = await api.match(matchId).catch(() => null);
    rated = record?.rating || record?.stakes.why_unrated ? record : null;
    if (rated) break;
  }
  records.set(matchId, rated ?? "late");
  redraw();
}
