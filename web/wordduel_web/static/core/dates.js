// Dates on this device's own calendar. No day is taken to last 24 hours.

import { locale } from "./i18n.js";

const DAY_MS = 86_400_000;

/** @param {string} date As the server writes it. */
export function midnightOf(date) {
  return new Date(`${date}T00:00`);
}

/** @param {Date} day As the server writes it. */
export function dateOf(day) {
  return new Date(Date.UTC(day.getFullYear(), day.getMonth(), day.getDate()))
    .toISOString()
    .slice(0, 10);
}

/** @param {string} date */
export function endEverywhere(date) {
  return Date.parse(`${date}T23:59:59.999-12:00`) + 1;
}

/**
 * The start of a day so many from another.
 * @param {number} days
 */
export function daysOn(days, from = new Date()) {
  return new Date(from.getFullYear(), from.getMonth(), from.getDate() + days);
}

/** @param {number} ms As hours, minutes and seconds. */
export function duration(ms) {
  const seconds = Math.ceil(ms / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  const twoDigits = new Intl.NumberFormat(locale, { minimumIntegerDigits: 2 });
  return parts.map((part) => twoDigits.format(Math.floor(part))).join(":");
}

/** @param {string} date Negative for one that is past. */
export function daysFromToday(date) {
  return Math.round((midnightOf(date).getTime() - daysOn(0).getTime()) / DAY_MS);
}

/**
 * @param {Date} first
 * @param {Date} last
 */
export function dateRange(first, last = first) {
  return new Intl.DateTimeFormat(locale, { day: "numeric", month: "short" }).formatRange(
    first,
    last,
  );
}

/** @param {number} ms Within the week. It has its day unless that is today. */
export function deadline(ms) {
  const weekday = ms < daysOn(1).getTime() ? undefined : "short";
  const time = new Date(ms).toLocaleString(locale, { weekday, hour: "numeric", minute: "2-digit" });
  return time.replaceAll(" ", "\u00a0");
}
