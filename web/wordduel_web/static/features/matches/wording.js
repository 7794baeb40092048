// The makings of a review's sentences.

import { h } from "../../core/dom.js";
import { locale, pieces, t } from "../../core/i18n.js";
import { written } from "../../game/letters.js";
import { nameOf } from "../../players/names.js";
import { playerAt } from "./story.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { TextKey } from "../../core/i18n.js" */
/** @import { MatchSummary } from "../../protocol.js" */
/** @import { Candidates } from "./story.js" */

/**
 * @typedef {Child[]} Remark One sentence.
 * @typedef {Parameters<typeof pieces>[1]} Values
 * @typedef {{[K in TextKey]: K extends `${infer Stem}.you` ? Stem : never}[TextKey]} PersonalKey
 */

/** More than this are counted, not named. */
const MOST_WORDS_NAMED = 5;

/**
 * A sentence about a player: "you" for the reader, and anyone else by name.
 * @param {MatchSummary} match
 * @param {number} seat
 * @param {PersonalKey} stem
 * @param {Values} [values]
 * @returns {Remark}
 */
export function about(match, seat, stem, values = {}) {
  const key = /** @type {TextKey} */ (`${stem}.${seat === match.you ? "you" : "they"}`);
  return pieces(key, { ...values, name: nameOf(playerAt(match, seat)) });
}

/**
 * A player outside a sentence.
 * @param {MatchSummary} match
 * @param {number} seat
 */
export function label(match, seat) {
  return seat === match.you ? t("review.you") : nameOf(playerAt(match, seat));
}

/**
 * @param {MatchSummary} match
 * @param {string} [word] In its ordinary spelling.
 */
export function inCapitals({ options }, word = "") {
  return written({ code: options.language }, { word });
}

/**
 * @param {MatchSummary} match
 * @param {Candidates} candidates
 * @returns {Remark}
 */
export function whatWasLeft(match, { count, words }) {
  if (count === 1) return pieces("left.one", { word: inCapitals(match, words?.[0]) });
  if (!words || count > MOST_WORDS_NAMED) return pieces("left.count", { count });
  const parts = new Intl.ListFormat(locale, { type: "disjunction" })
    .formatToParts(words)
    .map(({ type, value }) => (type === "element" ? inCapitals(match, value) : value));
  return pieces("left.words", { words: h("span", {}, parts) });
}

/** @param {Remark[]} remarks */
export function runTogether(remarks) {
  return remarks.flatMap((remark, index) => [index > 0 && " ", ...remark]);
}
