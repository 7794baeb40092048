import { h } from "../core/dom.js";
import { number, t } from "../core/i18n.js";
import { RACE_ROWS } from "../features/rooms/state.js";

/**
 * @param {string} title
 * @param {number[]} counts Of those solved on each row, and then of those not solved.
 * @param {number} [own] The index of the reader's own.
 */
export function guessBars(title, counts, own) {
  const bars = counts.map((count, row) =>
    h(
      "div",
      { class: row === RACE_ROWS && "unsolved", "aria-current": row === own && "true" },
      h("dt", {}, row < RACE_ROWS ? t("count.guesses", { count: row + 1 }) : t("profile.unsolved")),
      h(
        "dd",
        {},
        h("i", { style: { "--share": count / Math.max(...counts, 1) } }),
        number(count),
        row === own && h("span.tag", {}, t("seat.you")),
      ),
    ),
  );
  return h("figure.chart.panel", {}, h("figcaption", {}, title), h("dl.bars", {}, bars));
}
