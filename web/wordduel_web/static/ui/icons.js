import { h } from "../core/dom.js";

// Strokes on a 24 by 24 grid.
const PATHS = {
  back: "M15 5l-7 7 7 7",
  bell: "M4 17l2-3v-4a6 6 0 0 1 12 0v4l2 3zM10 20.5h4",
  book: "M12 6v14M12 6Q8 3 3 5v13q5-2 9 2 4-4 9-2V5q-5-2-9 1",
  bot: "M5 9h14v10H5zM12 9V4M9.5 13v2M14.5 13v2M2 13v2M22 13v2",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  chart: "M4 20v-7h5v7M9 20V5h6v15M15 20V10h5v10zM4 20h16",
  check: "M5 13l5 5 9-11",
  clock: "M12 3a9 9 0 1 0 .1 0zM12 7v5l3 3",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  enter: "M20 5v9H5M10 9l-5 5 5 5",
  erase: "M9 5h12v14H9l-7-7zM12 9.5l5 5M17 9.5l-5 5",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  help: "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5v.1",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  list: "M9 6h11M9 12h11M9 18h11M4 6v.1M4 12v.1M4 18v.1",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  more: "M4 7h16M4 12h16M4 17h16",
  next: "M9 5l7 7-7 7",
  offline: "M3 3l18 18M2 9q2-2 4-2.7M11 5q6 0 11 4M6 13q2-1.5 4-2M9.5 16.5q2.5-1.5 5 0M12 20v.1",
  people:
    "M9 5a3.5 3.5 0 1 0 .1 0zM2 20a7 5 0 0 1 14 0M16 5.5a3.2 3.2 0 0 1 0 6M18.5 15.5q3.5 1.5 3.5 4.5",
  person: "M12 4a4 4 0 1 0 .1 0zM4 21a8 6 0 0 1 16 0",
  play: "M7 4l13 8-13 8z",
  program: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  send: "M21 3L3 10l8 3 3 8zM11 13l4-4",
  settings: "M3 7h11a3 3 0 1 1 0 .1M21 17H10a3 3 0 1 1 0-.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * @param {IconName} name
 * @param {string} [label] Without one, the icon is decoration.
 */
export function icon(name, label) {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return h("svg.icon", { viewBox: "0 0 24 24", ...meaning }, h("path", { d: PATHS[name] }));
}
