/** @import { LanguageView } from "../types/protocol.js" */

/**
 * The tiles that text spells. What is no letter in this language is dropped.
 * @param {Pick<LanguageView, "alphabet" | "folds">} language
 * @param {string} text
 */
export function fold({ alphabet, folds }, text) {
  /** @param {string} character */
  const lookUp = (character) => (alphabet.includes(character) ? character : folds[character]);
  return Array.from(text.normalize("NFC"), (character) => {
    const parts = Array.from(character.normalize("NFKD"), lookUp);
    return lookUp(character) ?? (parts.includes(undefined) ? "" : parts.join(""));
  }).join("");
}

/**
 * @param {Pick<LanguageView, "capitals">} language
 * @param {string} tiles
 */
export function upper({ capitals }, tiles) {
  return Array.from(tiles, (tile) => capitals[tile] ?? tile).join("");
}

/**
 * The code in what was typed, or in a link, whatever a chat has stuck to it. Null if there is none.
 * @param {string} text
 */
export function roomCode(text) {
  const rest = text.normalize("NFKC").replace(/^.*?(room|party)(=|%3D)|\p{Cf}/gisu, "");
  const found = rest.match(/^\W*((?:[a-z\d][\s\u2010-\u2015-]*){5}[a-z\d])(?![a-z\d])/i);
  return found?.[1]?.replace(/\W/g, "").toUpperCase() ?? null;
}
