/** @import * as Api from "../types/protocol.js" */
/** @import { WordDuel } from "./client.js" */
/**
 * @param {string} language
 * @param {Date} [when] Its date is this device's own, not UTC's.
 */
export function dailyId(language: string, when?: Date): string;
/**
 * The id in a link, whatever a chat has stuck to it. Null if there is none.
 * @param {string} text
 */
export function puzzleId(text: string): string | null;
/**
 * @param {WordDuel} game
 * @param {string} id Or a link.
 * @returns {Promise<Api.PuzzleView>}
 */
export function openPuzzle(game: WordDuel, id: string): Promise<Api.PuzzleView>;
/**
 * @param {WordDuel} game
 * @param {Api.NewPuzzle} [wish]
 * @returns {Promise<Api.PuzzleView>}
 */
export function createPuzzle(game: WordDuel, wish?: Api.NewPuzzle): Promise<Api.PuzzleView>;
/**
 * Plays the row after those that `puzzle` has, so repeating the call never plays a second.
 * @param {WordDuel} game
 * @param {Pick<Api.PuzzleView, "puzzle_id" | "rows">} puzzle
 * @param {string} word
 * @returns {Promise<Api.PuzzleView>}
 */
export function guess(game: WordDuel, { puzzle_id: id, rows }: Pick<Api.PuzzleView, "puzzle_id" | "rows">, word: string): Promise<Api.PuzzleView>;
/**
 * @param {string} commitment As it was before the puzzle was finished.
 * @param {Pick<Api.PuzzleView, "reveal">} puzzle
 */
export function verdict(commitment: string, { reveal }: Pick<Api.PuzzleView, "reveal">): "held" | "broken" | null;
/**
 * @param {WordDuel} game
 * @param {{daily?: string, cursor?: string | null}} [which] Challenges, or a language's daily words.
 * @returns {Promise<Api.PuzzlePage>}
 */
export function puzzles(game: WordDuel, { daily, cursor }?: {
    daily?: string;
    cursor?: string | null;
}): Promise<Api.PuzzlePage>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<Api.Analysis>}
 */
export function analysis(game: WordDuel, id: string): Promise<Api.Analysis>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {Omit<Api.TriedWord, "round">} tried
 * @returns {Promise<Api.AnalysedMove>}
 */
export function tryWord(game: WordDuel, id: string, tried: Omit<Api.TriedWord, "round">): Promise<Api.AnalysedMove>;
import type { WordDuel } from "./client.js";
import type * as Api from "../types/protocol.js";
