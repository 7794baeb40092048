// A finished match as emoji, to paste into a chat. It gives away no letters.

import { t } from "../core/i18n.js";
import { siteUrl } from "../net/config.js";
import { describeOptions } from "./phrases.js";
import { RACE_ROWS, SOLVED } from "./room.js";

/** @import { Match } from "../protocol.js" */
/** @typedef {Match["rounds"][number]["rows"][number]} Row */

/** @type {Record<string, string>} */
const EMOJI = { G: "🟩", A: "🟡", "-": "⬜" };

/** @param {Match} match */
export function emojiGrid({ options, you, result, rounds }) {
  const total = result.standings.find(({ seat }) => seat === you)?.total ?? 0;
  const isRace = options.mode === "race";
  const score = [
    result.winners.includes(you) && "🏆",
    result.draw && "🤝",
    isRace && t("count.points", { count: total }),
  ];
  const title = [["Word Duel", ...score].filter(Boolean).join(" · "), describeOptions(options)];
  const grids = rounds.map(({ rows }) => (isRace ? raceGrid(rows, you) : duelGrid(rows, you)));
  return [title.join("\n"), ...grids, siteUrl()].filter(Boolean).join("\n\n");
}

/**
 * @param {Row[]} rows
 * @param {number} you
 */
function raceGrid(rows, you) {
  const own = rows.filter(({ seat }) => seat === you);
  const guesses = own.at(-1)?.marks === SOLVED ? own.length : "X";
  return [`${guesses}/${RACE_ROWS}`, ...own.map(emojiRow)].join("\n");
}

/**
 * @param {Row[]} rows
 * @param {number} you
 */
function duelGrid(rows, you) {
  return rows.map((row) => emojiRow(row) + (row.seat === you ? " 👈" : "")).join("\n");
}

/** @param {Row} row */
function emojiRow({ marks }) {
  return Array.from(marks, (mark) => EMOJI[mark]).join("");
}
