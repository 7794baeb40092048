// From what a player types to tiles, and from tiles to what is shown, by the language's own tables.

import { h } from "../core/dom.js";
import { fold } from "../wordduel_sdk/index.js";

/** @import { Language, Row } from "../protocol.js" */

const ASCII = /^\p{ASCII}+$/u;
const MARKS_BY_WORTH = "-AG";

/**
 * Letters of the word language, marked so that a screen reader says them in that voice.
 * @param {{code: string}} language
 * @param {string} text
 */
export function spelled({ code }, text) {
  return h("span", { lang: code }, text);
}

/**
 * A move as running text: its ordinary spelling, in capitals.
 * @param {{code: string}} language
 * @param {{word: string}} move
 */
export function written({ code }, { word }) {
  return spelled({ code }, word.toLocaleUpperCase(code));
}

/**
 * The tiles that a press of a physical key types; none for a shortcut.
 * @param {Language} language
 * @param {KeyboardEvent} event
 */
export function tilesForKey(language, { key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  if (metaKey || (ctrlKey && !altKey)) return "";
  const character = [...key].length === 1 ? key : "";
  const tiles = fold(language, character);
  // AltGr (Ctrl and Alt, to Windows) and a Mac's Option make accented letters; the rest are shortcuts.
  if (altKey) return /\p{Script=Latin}/u.test(key) && !ASCII.test(key) ? tiles : "";
  if (tiles) return tiles;

  // Hardware for another alphabet types the letter at that place in this language's layout.
  const { hardware_keys: extras, keyboard } = language;
  const onScreen = keyboard.flat().find((place) => place.code === code)?.tiles;
  const atPlace = (shiftKey && extras[`Shift+${code}`]) || extras[code] || onScreen || "";
  const isForeignLetter = /\p{L}/u.test(character) && !ASCII.test(character);
  // A dead key is left to make its accent, unless this language has no Latin letter to put it on.
  const isPrintable = character !== "" || (key === "Dead" && !fold(language, "e"));
  return isForeignLetter || (isPrintable && !ASCII.test(atPlace)) ? atPlace : "";
}

/**
 * The best mark that each letter has earned.
 * @param {Row[]} rows
 */
export function bestMarks(rows) {
  /** @type {Map<string, string>} */
  const best = new Map();
  for (const worth of MARKS_BY_WORTH) {
    for (const { letters, marks } of rows) {
      [...(letters ?? "")].forEach((tile, place) => {
        if (marks[place] === worth) best.set(tile, worth);
      });
    }
  }
  return best;
}

/**
 * A key that types two tiles is only as good as the worse of them.
 * @param {string} tiles
 * @param {Map<string, string>} best
 */
export function keyMark(tiles, best) {
  const marks = Array.from(tiles, (tile) => best.get(tile));
  if (marks.includes("-")) return "-";
  if (marks.includes(undefined)) return undefined;
  return marks.includes("A") ? "A" : "G";
}
