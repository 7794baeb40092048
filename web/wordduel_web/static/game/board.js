// Each mark has a shape as well as a colour: a square is in place, a circle is elsewhere.

import { h } from "../core/dom.js";
import { describeRow } from "../features/rooms/phrases.js";
import { SOLVED, WORD_LENGTH } from "../features/rooms/state.js";
import { upper } from "../wordduel_sdk/index.js";

/** @import { Language, Row } from "../protocol.js" */

/**
 * @param {string} [letter]
 * @param {string} [mark]
 */
export function tile(letter, mark) {
  return h("span.tile", { "data-mark": mark, class: letter && !mark && "typed" }, letter);
}

/**
 * @param {Row} row
 * @param {Language} language
 */
export function markedRow(row, language) {
  const tiles = tileRow(language, row.letters ?? "", row.marks, {
    class: row.marks === SOLVED && "solved",
  });
  return h("span.marked", {}, tiles, h("span.unseen", {}, describeRow(row, language)));
}

/**
 * The guess on its way, if there is one, and the row being typed.
 * @param {import("./typed-row.js").PlayableRow} draft
 * @param {Language} language
 */
export function draftRows({ sent, tiles, refusals, isOpen }, language) {
  const state = { key: refusals || undefined, class: refusals ? "draft refused" : "draft" };
  return [
    ...(sent ? [tileRow(language, sent, "", { class: "sent" })] : []),
    ...(isOpen ? [tileRow(language, tiles.join(""), "", state)] : []),
  ];
}

/**
 * For the eye only: screen readers have the guess field, and each marked row in words.
 * @param {Language} language
 * @param {import("../core/dom.js").Props} [props]
 */
export function tileRow(language, letters = "", marks = "", props = {}) {
  const shown = [...upper(language, letters)];
  const tiles = Array.from({ length: WORD_LENGTH }, (_, place) => tile(shown[place], marks[place]));
  return h("span.row", { "aria-hidden": "true", lang: language.code, ...props }, tiles);
}
