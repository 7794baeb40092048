// A streak put into words: why it has its length, and what keeps it, by when.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { link } from "../../ui/controls.js";
import { dailyId } from "../../wordduel_sdk/puzzles.js";
import { dateRange, daysFromToday, daysOn, deadline, midnightOf } from "./dates.js";

/** @import { DailyStanding, DueWord } from "../../protocol.js" */

const NEAR_DAYS = /** @type {const} */ (["yesterday", "today", "tomorrow"]);

/**
 * The word that keeps a streak, unless its time has passed since the server said so.
 * @param {DailyStanding | null | undefined} standing
 */
export function dueWord(standing) {
  const due = standing?.due;
  return due && (due.by === null || due.by > Date.now()) ? due : null;
}

/** @param {DueWord} due */
export function howToKeep({ date, by }) {
  const word = wordOf(date);
  return by === null
    ? t("streak.finish", { word })
    : t("streak.keep", { word, time: deadline(by) });
}

/** @param {DueWord} due The run of days that it keeps. */
export function atStake({ date, keeps }) {
  const day = midnightOf(date);
  return t("streak.run", { count: keeps, days: dateRange(daysOn(-keeps, day), daysOn(-1, day)) });
}

/** @param {string} date */
export function wordOf(date) {
  const near = NEAR_DAYS[daysFromToday(date) + 1];
  return near ? t(`streak.${near}`) : t("streak.dated", { date: dateRange(midnightOf(date)) });
}

/**
 * @param {string} language
 * @param {string} date
 */
export function placeOfDay(language, date) {
  return { puzzle: dailyId(language, midnightOf(date)) };
}

/**
 * To stand under the streak's number.
 * @param {string} language
 * @param {DailyStanding | null | undefined} standing
 */
export function streakNotes(language, standing) {
  const { streak = 0, first, last, ended } = standing ?? {};
  const due = dueWord(standing);
  const days = first && last && dateRange(midnightOf(first), midnightOf(last));
  // An unsolved day parts an earlier run from the one that is counted.
  const hasGap = due && (!last || due.date < last);
  const endedOn = ended && dateRange(midnightOf(ended.date));
  const sentences = [
    days && t("streak.run", { count: streak, days }),
    hasGap && t("streak.notLost"),
    hasGap && atStake(due),
    !hasGap && endedOn && t(ended.failed ? "streak.failed" : "streak.missed", { date: endedOn }),
    !due && t("streak.start"),
    due && daysFromToday(due.date) > 0 && `${howToKeep(due)}.`,
  ];
  const canPlay = due && daysFromToday(due.date) <= 0;
  return h(
    "div.streak",
    {},
    sentences.map((sentence) => sentence && h("p", {}, sentence)),
    canPlay && link(howToKeep(due), placeOfDay(language, due.date), { class: "button lapsing" }),
  );
}
