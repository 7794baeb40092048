// Boards of six rows: one's own, and a rival's marks in miniature.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { markName } from "../features/rooms/phrases.js";
import { RACE_ROWS, SOLVED, WORD_LENGTH } from "../features/rooms/state.js";
import { playerName } from "../players/player.js";
import { draftRows, markedRow, tileRow } from "./board.js";

/** @import { Language, Row } from "../protocol.js" */

/**
 * @param {Row[]} played
 * @param {import("./typed-row.js").PlayableRow} draft
 * @param {Language} language
 */
export function ownBoard(played, draft, language) {
  const rows = [...played.map((row) => markedRow(row, language)), ...draftRows(draft, language)];
  const six = Array.from({ length: RACE_ROWS }, (_, index) => rows[index] ?? tileRow(language));
  return h("section.board", { "aria-label": t("match.board") }, h("div.rows", {}, six));
}

/**
 * @param {Parameters<typeof playerName>[0]} player
 * @param {{marks: string}[]} rows
 * @param {import("../core/dom.js").Child[]} score
 */
export function rivalBoard(player, rows, ...score) {
  return h(
    "li.rival",
    { class: rows.at(-1)?.marks === SOLVED && "has-solved" },
    playerName(player),
    miniature(rows),
    h("span.score", {}, score),
  );
}

/**
 * @param {{marks: string}[]} rows
 * @param {number} [height] With fewer than six rows, the latest are shown.
 */
export function miniature(rows, height = RACE_ROWS) {
  const marks = rows.slice(-height).flatMap((row) => [...row.marks]);
  const cells = Array.from({ length: height * WORD_LENGTH }, (_, index) =>
    h("i", { "data-mark": marks[index] }),
  );
  const [last, guesses] = [rows.at(-1), t("count.guesses", { count: rows.length })];
  const label = last ? `${guesses}: ${Array.from(last.marks, markName).join(", ")}` : guesses;
  return h("div.miniature", { role: "img", "aria-label": label }, cells);
}
