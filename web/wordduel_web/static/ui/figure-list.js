import { h } from "../core/dom.js";

/** @import { Child } from "../core/dom.js" */
/** @typedef {[name: Child | Child[], value: Child] | false} Figure */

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
