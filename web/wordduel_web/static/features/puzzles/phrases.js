// A puzzle put into words.

import { language } from "../../core/api.js";
import { brand } from "../../core/brand.js";
import { daysFromToday, endEverywhere, midnightOf } from "../../core/dates.js";
import { date, t } from "../../core/i18n.js";
import { boardGrid } from "../../game/scores.js";

/** @import { Puzzle, PuzzleSummary } from "../../protocol.js" */

/** @param {PuzzleSummary} puzzle */
export function isPractice({ kind, made }) {
  return kind === "random" && made;
}

/** @param {PuzzleSummary} puzzle */
export function isOwnWord({ kind, made }) {
  return kind === "chosen" && made;
}

/** @param {PuzzleSummary} puzzle What to know of a daily word that is not today's. */
export function dayNote(puzzle) {
  if (!puzzle.date) return null;
  if (daysFromToday(puzzle.date) > 0) return t("daily.early");
  if (isLate(puzzle)) return t("daily.late");
  return isPast(puzzle) && !puzzle.finished ? t("daily.inTime") : null;
}

/** @param {PuzzleSummary} puzzle */
export function isPast({ date: day }) {
  return day !== null && daysFromToday(day) < 0;
}

/** @param {PuzzleSummary} puzzle Whether it is a daily word that cannot count for a streak. */
export function isLate({ date: day, started_at: startedAt }) {
  return day !== null && (startedAt ?? Date.now()) >= endEverywhere(day);
}

/** @param {PuzzleSummary} puzzle */
export function puzzleTitle(puzzle) {
  if (puzzle.kind === "daily") return t("daily.title");
  if (isPractice(puzzle)) return t("practice.title");
  return t(puzzle.made ? "challenge.made" : "challenge.title");
}

/** @param {PuzzleSummary} puzzle Its date, if it has one, and its language. */
export function whichPuzzle(puzzle) {
  const day = puzzle.date && date(midnightOf(puzzle.date).getTime());
  return [day, language(puzzle.language).name].filter(Boolean).join("\u00a0· ");
}

/** @param {PuzzleSummary} puzzle */
export function howItWent(puzzle) {
  const { rows, solved, finished } = puzzle;
  if (!finished) return t(rows.length ? "puzzle.begun" : "puzzle.unplayed");
  if (solved) return t("puzzle.solved", { count: rows.length });
  if (isOwnWord(puzzle)) return t("challenge.yours");
  return t(rows.length ? "puzzle.failed" : "puzzle.known");
}

/** @param {Puzzle} puzzle As emoji, to paste into a chat. */
export function puzzleGrid(puzzle) {
  const title = puzzle.kind === "daily" ? t("daily.title") : t("challenge.title");
  const heading = `${brand.name} · ${title}\n${whichPuzzle(puzzle)}`;
  return [heading, boardGrid(puzzle.rows), `${t("challenge.dare")}\n${puzzle.url}`].join("\n\n");
}
