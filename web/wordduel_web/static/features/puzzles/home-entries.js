// Puzzles, on the home page.

import { language, wordLanguage } from "../../core/api.js";
import { daysFromToday, daysOn } from "../../core/dates.js";
import { t } from "../../core/i18n.js";
import { nameOf } from "../../players/names.js";
import { wayItem } from "../../ui/home-entries.js";
import { atStake, dueWords, howToKeep, placeOfDay, wordOf } from "./streak.js";

/** @import { TextKey } from "../../core/i18n.js" */
/** @import { DailyStanding, Profile } from "../../protocol.js" */
/** @import { Entry } from "../../ui/home-entries.js" */

/**
 * @param {Profile | null} profile
 * @returns {Entry[]}
 */
export function entries(profile) {
  const standings = profile?.daily_words ?? {};
  const dailies = [...new Set([wordLanguage(), ...Object.keys(standings)])].flatMap((code) =>
    [...earlierWords(code, standings[code]), todaysWord(code, standings[code])].filter((e) => !!e),
  );
  return [...dailies, ...(profile?.challenge_news ?? []).map(newsEntry)];
}

export function ways() {
  return [wayItem("practice.title", "practice.pitch", { page: "practice" })];
}

/**
 * In another language than their own, it is shown only if they have something at stake there.
 * @param {string} code
 * @param {DailyStanding | undefined} standing
 * @returns {Entry | null}
 */
function todaysWord(code, standing) {
  const board = standing?.boards.find(({ date }) => daysFromToday(date) === 0);
  const due = dueWords(standing).find(({ date }) => daysFromToday(date) >= 0);
  if (code !== wordLanguage() && !due && (!board || board.finished)) return null;
  const [icon, key] = progress(board);
  const state = t(key, { count: board?.guesses ?? 0 });
  return {
    urgency: board?.finished ? "done" : "open",
    icon,
    title: t("daily.title"),
    notes: [inWords(code, state), due && atStake(due), due && howToKeep(due, standing)],
    place: { page: "daily", language: code },
    changesAt: daysOn(1).getTime(),
  };
}

/**
 * @param {DailyStanding["boards"][number] | undefined} board
 * @returns {[Entry["icon"], TextKey]}
 */
function progress(board) {
  if (!board) return ["calendar", "daily.ready"];
  if (!board.finished) return ["edit", "daily.halfPlayed"];
  return board.solved ? ["check", "puzzle.solved"] : ["close", "puzzle.failed"];
}

/**
 * Those that a streak hangs on, and yesterday's if it is half played.
 * @param {string} code
 * @param {DailyStanding | undefined} standing
 * @returns {Entry[]}
 */
function earlierWords(code, standing) {
  const due = dueWords(standing).filter(({ date }) => daysFromToday(date) < 0);
  /** @type {Entry[]} */
  const found = due.map((word) => ({
    urgency: word.by === null ? "open" : "lapsing",
    icon: word.by === null ? "edit" : "clock",
    title: howToKeep(word, standing),
    notes: [inWords(code, atStake(word))],
    place: placeOfDay(code, word.date),
    changesAt: word.by ?? undefined,
  }));
  const board = standing?.boards.find(({ date }) => daysFromToday(date) === -1);
  if (board && !board.finished && due.every(({ date }) => date !== board.date)) {
    found.push({
      urgency: "open",
      icon: "edit",
      title: t("daily.finish", { word: wordOf(board.date) }),
      notes: [inWords(code, t("daily.halfPlayed", { count: board.guesses }))],
      place: placeOfDay(code, board.date),
    });
  }
  return found;
}

/**
 * @param {string} code Each language has a word and a streak of its own.
 * @param {string} note
 */
function inWords(code, note) {
  return code === wordLanguage() ? note : `${language(code).name}\u00a0· ${note}`;
}

/**
 * @param {Profile["challenge_news"][number]} news
 * @returns {Entry}
 */
function newsEntry(news) {
  return {
    urgency: "news",
    icon: "send",
    title: t("challenge.news", { name: nameOf(news) }),
    notes: [t("challenge.seeHow")],
    place: { puzzle: news.puzzle_id },
  };
}
