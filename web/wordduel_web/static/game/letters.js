// Letters and their marks, as text.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { upper } from "../wordduel_sdk/index.js";

/** @import { Language, Row } from "../protocol.js" */

const MARKS_BY_WORTH = "-AG";

/**
 * The attributes of what is played with: a screen reader says it in its own language's voice, and a
 * browser that translates the page leaves it alone.
 * @param {string} code
 */
export function inLanguage(code) {
  return { lang: code, translate: "no" };
}

/**
 * Letters of the word language.
 * @param {{code: string}} language
 * @param {string} text
 */
export function spelled({ code }, text) {
  return h("span", inLanguage(code), text);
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

/** @param {string | undefined} mark */
export function markName(mark) {
  if (mark === "G") return t("mark.placed");
  return t(mark === "A" ? "mark.elsewhere" : "mark.absent");
}

/**
 * @param {Row} row
 * @param {Language} words
 */
export function describeRow({ letters, marks }, words) {
  return [...upper(words, letters ?? "")].flatMap((tile, place) => [
    place > 0 && ", ",
    spelled(words, tile),
    ` ${markName(marks[place])}`,
  ]);
}
