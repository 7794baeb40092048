// What the review shows of one move, and of a round's course.

import { h } from "../core/dom.js";
import { number, percent, t } from "../core/i18n.js";
import { written } from "../game/letters.js";
import { nameOf } from "../game/phrases.js";
import { SOLVED } from "../game/room.js";
import { chart } from "./chart.js";

/** @import { Language, Match, Move } from "../protocol.js" */

/**
 * @param {Move} move
 * @param {Language} language
 */
export function moveFigures(move, language) {
  const { best, perfect } = move;
  const bestWord = written(language, best);
  const common = [
    [t("review.left"), `${number(move.candidates_before)} → ${number(move.candidates_after)}`],
    [t("review.bits"), `${number(move.bits, 1)} / ${number(move.expected_bits, 1)}`],
  ];
  const ofMode =
    perfect === undefined
      ? [
          [t("review.skill"), `${number(move.skill ?? 0)} / 99`],
          [t("review.luck"), `${number(move.luck ?? 0)} / 99`],
          [t("review.best"), bestWord],
        ]
      : [
          [t("review.chance"), percent(perfect, 1)],
          [t("review.rivalChance"), percent(move.rival_chance ?? 0, 1)],
          [t("review.best"), bestWord, ` · ${percent(best.perfect ?? 0, 1)}`],
        ];
  const figures = [...common, ...ofMode].map(([name, ...value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value)),
  );
  return h("dl.figures", {}, figures);
}

/**
 * @param {Move} move
 * @param {Language} language
 */
export function remainingWords({ remaining, marks }, language) {
  if (!remaining?.length || marks === SOLVED) return null;
  const words = remaining.map((word) => h("li", {}, word));
  const list = h("ul.words", { lang: language.code }, words);
  return h("div.remaining", {}, h("h2", {}, t("review.remaining")), list);
}

/**
 * @param {Match} match
 * @param {Move[]} moves One round's; at least one.
 * @param {number} current
 */
export function roundChart(match, moves, current) {
  if (match.options.mode === "race") {
    return chart(t("review.left"), [candidatesLine(moves)], current + 1);
  }
  const players = [...match.result.standings].sort((a, b) => a.seat - b.seat);
  const lines = players.map((player) => ({
    name: nameOf(player),
    points: chances(moves, player.seat).map((height) => ({ height, text: percent(height) })),
  }));
  return chart(t("review.chance"), lines, current + 1);
}

/**
 * On a logarithmic scale, so that each step down is the bits gained.
 * @param {Move[]} moves
 */
function candidatesLine(moves) {
  const start = moves[0]?.candidates_before ?? 1;
  const points = [start, ...moves.map((move) => move.candidates_after)].map((count) => ({
    height: Math.log(Math.max(count, 1)) / Math.log(Math.max(start, 2)),
    text: number(count),
  }));
  return { name: t("review.left"), points };
}

/**
 * A seat's chance at the start, where either player could pass for an even game, and after each move.
 * @param {Move[]} moves
 * @param {number} seat
 */
function chances(moves, seat) {
  const opening = Math.max(0.5, moves[0]?.best.perfect ?? 0);
  return [
    moves[0]?.seat === seat ? opening : 1 - opening,
    ...moves.map(({ seat: mover, rival_chance: rival = 0 }) =>
      mover === seat ? 1 - rival : rival,
    ),
  ];
}
