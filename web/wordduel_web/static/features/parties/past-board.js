// One player's rows in a round that has been revealed.

import { language } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { number } from "../../core/i18n.js";
import { markedRow } from "../../game/board.js";
import { inLanguage } from "../../game/letters.js";
import { describeBoard } from "./phrases.js";

/**
 * @param {{word: string, rows: import("../../protocol.js").Row[], points?: number}} round
 * @param {string} code The word language.
 */
export function pastBoard({ word, rows, points = 0 }, code, outcome = describeBoard(rows)) {
  return h(
    "div",
    { style: { "--length": rows[0]?.marks.length ?? 1 } },
    h("b", inLanguage(code), word),
    h("small", {}, outcome, points > 0 && `\u00a0· +${number(points)}`),
    rows.map((row) => markedRow(row, language(code))),
  );
}
