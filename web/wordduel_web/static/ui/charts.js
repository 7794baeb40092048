// Ways to show numbers: a line chart, a list of figures and a table.

import { h } from "../core/dom.js";

/** @import { Child } from "../core/dom.js" */

const [WIDTH, HEIGHT, SIDE, TOP, BOTTOM] = [320, 110, 28, 24, 8];
const MOST_DOTS = 32;
/** @typedef {[name: Child | Child[], value: Child] | false} Figure */

/**
 * @param {string} title
 * @param {{height: number, text: string}[]} points At least two. Heights are from 0 to 1.
 * @param {number[]} labelled The indices of the points whose text is shown.
 * @param {Child[]} notes
 */
export function chart(title, points, labelled, ...notes) {
  const step = (WIDTH - 2 * SIDE) / (points.length - 1);
  const x = (/** @type {number} */ index) => SIDE + index * step;
  const y = (/** @type {number} */ height) => TOP + (1 - height) * (HEIGHT - TOP - BOTTOM);
  const guides = [0, 0.5, 1].map((height) => `M${SIDE} ${y(height)}H${WIDTH - SIDE}`).join("");
  const line = points.map(({ height }, index) => `${x(index)},${y(height)}`).join(" ");
  const marks = points.flatMap(({ height, text }, index) => {
    const isLabelled = labelled.includes(index);
    return [
      (isLabelled || points.length <= MOST_DOTS) &&
        h("circle", { cx: x(index), cy: y(height), r: isLabelled ? 4.5 : 2.5 }),
      isLabelled && h("text", { x: x(index), y: y(height) - 9 }, text),
    ];
  });
  const spoken = points.map(({ text }) => text).join("; ");
  return h(
    "figure.chart.panel",
    {},
    h("figcaption", {}, title),
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": spoken },
      h("path.guides", { d: guides }),
      h("polyline", { points: line }),
      marks,
    ),
    notes,
  );
}

/**
 * @param {"figures" | "totals"} look
 * @param {Figure[]} figures
 */
export function figureList(look, figures) {
  const items = figures.map(
    (figure) => figure && h("div", {}, h("dt", {}, figure[0]), h("dd", {}, figure[1])),
  );
  return items.some(Boolean) && h(`dl.${look}`, {}, items);
}

/**
 * @param {(string | false)[]} titles Those of its columns.
 * @param {Child[]} rows
 */
export function table(titles, rows) {
  const head = titles.map((title) => title && h("th", { scope: "col" }, title));
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
}
