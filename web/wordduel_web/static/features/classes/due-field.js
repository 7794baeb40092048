// The day on which homework is due. It is due as that day ends, where the teacher is.

import { dateOf, daysOn, midnightOf } from "../../core/dates.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

const MOST_DAYS = 360;

/** @param {Date} day */
export function endOf(day) {
  return daysOn(1, day).getTime() - 1000;
}

/**
 * @param {number | null} due
 * @param {(due: number | null) => unknown} change
 */
export function dueField(due, change) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => change(target.value ? endOf(midnightOf(target.value)) : null);
  const value = due === null ? "" : dateOf(new Date(due));
  const props = { type: "date", value, max: dateOf(daysOn(MOST_DAYS)), onchange };
  return h("label.field", {}, h("span", {}, t("homework.dueOn")), h("input", props));
}
