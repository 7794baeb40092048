/** @import { LanguageView } from "../types/protocol.js" */
/**
 * The tiles that text spells. What is no letter in this language is dropped.
 * @param {Pick<LanguageView, "alphabet" | "folds">} language
 * @param {string} text
 */
export function fold({ alphabet, folds }: Pick<LanguageView, "alphabet" | "folds">, text: string): string;
/**
 * @param {Pick<LanguageView, "capitals">} language
 * @param {string} tiles
 */
export function upper({ capitals }: Pick<LanguageView, "capitals">, tiles: string): string;
/**
 * The code in what was typed, or in a link, whatever a chat has stuck to it. Null if there is none.
 * @param {string} text
 */
export function roomCode(text: string): string | null;
import type { LanguageView } from "../types/protocol.js";
