// Dates on this device's own calendar. No day is taken to last 24 hours.

import { locale } from "../../core/i18n.js";

/** @param {string} date As the server writes it. */
export function midnightOf(date) {
  return new Date(`${date}T00:00`);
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
