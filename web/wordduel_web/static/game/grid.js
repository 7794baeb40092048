// A finished match or board as emoji, to paste into a chat. It gives away no letters.

import { t } from "../core/i18n.js";
import { describeOptions } from "../features/rooms/phrases.js";
import { RACE_ROWS, SOLVED } from "../features/rooms/state.js";

/** @import { Match } from "../protocol.js" */
/** @typedef {Match["rounds"][number]["rows"][number]} Row */

/** @type {Record<string, string>} */
const EMOJI = { G: "🟩", A: "🟡", "-": "⬜" };

/**
 * @param {Match} match
 * @param {string} ending With a link.
 */
export function emojiGrid({ options, you, result, rounds }, ending) {
  const total = result.standings.find(({ seat }) => seat === you)?.total ?? 0;
  const isRace = options.mode === "race";
  const outcome = [
    result.winners.includes(you) && "🏆",
    result.draw && "🤝",
    isRace && t("count.points", { count: total }),
  ];
  const title = [["Word Duel", ...outcome].filter(Boolean).join(" · "), describeOptions(options)];
  const grids = rounds.map(({ rows }) =>
    isRace ? boardGrid(rows.filter(({ seat }) => seat === you)) : duelGrid(rows, you),
  );
  return [title.join("\n"), ...grids, ending].filter(Boolean).join("\n\n");
}

/** @param {{marks: string}[]} rows */
export function boardGrid(rows) {
  return [score(rows), ...rows.map(emojiRow)].join("\n");
}

/** @param {{marks: string}[]} rows */
export function score(rows) {
  return `${rows.at(-1)?.marks === SOLVED ? rows.length : "X"}/${RACE_ROWS}`;
}

/**
 * @param {Row[]} rows
 * @param {number} you
 */
function duelGrid(rows, you) {
  return rows.map((row) => emojiRow(row) + (row.seat === you ? " 👈" : "")).join("\n");
}

/** @param {{marks: string}} row */
function emojiRow({ marks }) {
  return Array.from(marks, (mark) => EMOJI[mark]).join("");
}
