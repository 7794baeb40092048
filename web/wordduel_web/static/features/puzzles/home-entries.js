// Puzzles, on the home page.

import { language, wordLanguage } from "../../core/api.js";
import { t } from "../../core/i18n.js";
import { nameOf } from "../../players/names.js";
import { wayItem } from "../../ui/home-entries.js";
import { daysFromToday, daysOn } from "./dates.js";
import { atStake, dueWord, howToKeep, placeOfDay, wordOf } from "./streak.js";

/** @import { DailyStanding, Profile } from "../../protocol.js" */
/** @import { Entry } from "../../ui/home-entries.js" */

/**
 * @param {Profile | null} profile
 * @returns {Entry[]}
 */
export function entries(profile) {
  const standings = profile?.daily_words ?? {};
  const dailies = [...new Set([wordLanguage(), ...Object.keys(standings)])].flatMap((code) =>
    [earlierWord(code, standings[code]), todaysWord(code, standings[code])].filter((e) => !!e),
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
  const due = [dueWord(standing)].find((word) => word && daysFromToday(word.date) >= 0);
  if (code !== wordLanguage() && !due && (!board || board.finished)) return null;
  const count = board?.guesses ?? 0;
  const ending = t(board?.solved ? "puzzle.solved" : "puzzle.failed", { count });
  const state = board?.finished
    ? ending
    : board
      ? t("daily.halfPlayed", { count })
      : t("daily.ready");
  return {
    urgency: board?.finished ? "done" : "open",
    icon: !board ? "calendar" : !board.finished ? "edit" : board.solved ? "check" : "close",
    title: t("daily.title"),
    notes: [inWords(code, state), due && atStake(due), due && howToKeep(due)],
    place: { page: "daily", language: code },
    changesAt: daysOn(1).getTime(),
  };
}

/**
 * The one that a streak hangs on, or else yesterday's if it is half played.
 * @param {string} code
 * @param {DailyStanding | undefined} standing
 * @returns {Entry | null}
 */
function earlierWord(code, standing) {
  const due = dueWord(standing);
  if (due && daysFromToday(due.date) < 0) {
    return {
      urgency: "lapsing",
      icon: "clock",
      title: howToKeep(due),
      notes: [inWords(code, atStake(due))],
      place: placeOfDay(code, due.date),
      changesAt: due.by ?? undefined,
    };
  }
  const board = standing?.boards.find(({ date }) => daysFromToday(date) === -1);
  if (!board || board.finished) return null;
  return {
    urgency: "open",
    icon: "edit",
    title: t("daily.finish", { word: wordOf(board.date) }),
    notes: [inWords(code, t("daily.halfPlayed", { count: board.guesses }))],
    place: placeOfDay(code, board.date),
  };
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
