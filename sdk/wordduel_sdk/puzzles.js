// The daily word, practice and challenges. They need no socket.

import { guestsOf } from "./client.js";
import { verdictOn } from "./commitment.js";
import { cursorQuery } from "./http.js";

/** @import * as Api from "../types/protocol.js" */
/** @import { WordDuel } from "./client.js" */

/**
 * @param {string} language
 * @param {Date} [when] Its date is this device's own, not UTC's.
 */
export function dailyId(language, when = new Date()) {
  const date = Date.UTC(when.getFullYear(), when.getMonth(), when.getDate());
  return `daily-${language}-${new Date(date).toISOString().slice(0, 10)}`;
}

/**
 * The id in a link, whatever a chat has stuck to it. Null if there is none.
 * @param {string} text
 */
export function puzzleId(text) {
  const id = /(?:^\s*|puzzle(?:=|%3D))(daily-[\w-]+?-\d{4}-\d\d-\d\d|[\da-f]{24})(?![\da-z])/;
  return text.match(id)?.[1] ?? null;
}

/**
 * @param {WordDuel} game
 * @param {string} id Or a link.
 * @returns {Promise<Api.PuzzleView>}
 */
export function openPuzzle(game, id) {
  return guestsOf(game).request("GET", pathOf(puzzleId(id) ?? id));
}

/**
 * @param {WordDuel} game
 * @param {Api.NewPuzzle} [wish]
 * @returns {Promise<Api.PuzzleView>}
 */
export function createPuzzle(game, wish = {}) {
  return guestsOf(game).request("POST", "/puzzles", wish);
}

/**
 * Plays the row after those that `puzzle` has, so repeating the call never plays a second.
 * @param {WordDuel} game
 * @param {Pick<Api.PuzzleView, "puzzle_id" | "rows">} puzzle
 * @param {string} word
 * @returns {Promise<Api.PuzzleView>}
 */
export function guess(game, { puzzle_id: id, rows }, word) {
  return guestsOf(game).request("POST", `${pathOf(id)}/guesses`, { word, row: rows.length + 1 });
}

/**
 * @param {string} commitment As it was before the puzzle was finished.
 * @param {Pick<Api.PuzzleView, "reveal">} puzzle
 */
export function verdict(commitment, { reveal }) {
  return reveal ? verdictOn(commitment, reveal) : null;
}

/**
 * @param {WordDuel} game
 * @param {{daily?: string, cursor?: string | null}} [which] Challenges, or a language's daily words.
 * @returns {Promise<Api.PuzzlePage>}
 */
export function puzzles(game, { daily, cursor } = {}) {
  const language = daily ? `&daily=${encodeURIComponent(daily)}` : "";
  return guestsOf(game).request("GET", `/players/me/puzzles${cursorQuery(cursor)}${language}`);
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<Api.Analysis>}
 */
export function analysis(game, id) {
  return guestsOf(game).request("GET", `${pathOf(id)}/analysis`);
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {Omit<Api.TriedWord, "round">} tried
 * @returns {Promise<Api.AnalysedMove>}
 */
export function tryWord(game, id, tried) {
  return guestsOf(game).request("POST", `${pathOf(id)}/tries`, { ...tried, round: 1 });
}

/** @param {string} id */
function pathOf(id) {
  return `/puzzles/${encodeURIComponent(id)}`;
}
