// A streak put into words: why it has its length, and what keeps it, by when.

import { dateRange, daysFromToday, deadline, midnightOf } from "../../core/dates.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { link } from "../../ui/controls.js";
import { dailyId } from "../../wordduel_sdk/puzzles.js";

/** @import { DailyStanding, DueWord } from "../../protocol.js" */

const NEAR_DAYS = /** @type {const} */ (["yesterday", "today", "tomorrow"]);

/**
 * The words that keep a streak, less any whose time has passed since the server said so.
 * @param {DailyStanding | null | undefined} standing
 */
export function dueWords(standing) {
  return standing?.due.filter(({ by }) => by === null || by > Date.now()) ?? [];
}

/**
 * @param {DueWord} due
 * @param {DailyStanding | null | undefined} standing
 */
export function howToKeep({ date, by, last }, standing) {
  const word = wordOf(date);
  if (by !== null) return t("streak.keep", { word, time: deadline(by) });
  return t(last === standing?.last ? "streak.finish" : "streak.bringBack", { word });
}

/** @param {DueWord} due The run of days that it keeps. */
export function atStake({ keeps, first, last }) {
  return run(keeps, first, last);
}

/**
 * @param {number} count
 * @param {string} first
 * @param {string} last
 */
function run(count, first, last) {
  return t("streak.run", { count, days: dateRange(midnightOf(first), midnightOf(last)) });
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
  const due = dueWords(standing);
  // An unsolved day parts this run from the one that is counted.
  const earlier = due.findLast((word) => word.last !== last);
  const endedOn = ended && dateRange(midnightOf(ended.date));
  const sentences = [
    first && last && run(streak, first, last),
    earlier && t("streak.notLost"),
    earlier && atStake(earlier),
    !earlier && endedOn && t(ended.failed ? "streak.failed" : "streak.missed", { date: endedOn }),
    streak === 0 && !earlier && t("streak.start"),
  ];
  const steps = due.map((word) => {
    const how = howToKeep(word, standing);
    if (daysFromToday(word.date) > 0) return h("p", {}, `${how}.`);
    return link(how, placeOfDay(language, word.date), { class: "button lapsing" });
  });
  const said = sentences.map((sentence) => sentence && h("p", {}, sentence));
  return h("div.streak", {}, said, steps);
}
