// What a feature can put on the home page: something that is waiting, or a way to play.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { link } from "./controls.js";
import { icon } from "./icons.js";

/** @import { TextKey } from "../core/i18n.js" */
/** @import { Place } from "../core/router.js" */
/** @import { IconName } from "./icons.js" */

/** In the order of the list. What is `done` stands under it, since it no longer waits. */
export const URGENCIES = /** @type {const} */ (["running", "lapsing", "open", "news", "done"]);

/**
 * @typedef {object} Entry
 * @property {typeof URGENCIES[number]} urgency
 * @property {IconName} icon
 * @property {string} title
 * @property {(string | false | null | undefined)[]} notes
 * @property {Place} place
 * @property {number} [changesAt] The time from which it would be wrong.
 * @property {boolean} [isLive] It can change at any moment, so the page asks again for a while.
 * @property {boolean} [isShared] Others can change it, so the page asks again now and then.
 */

/** @param {Entry} entry */
export function entryItem({ urgency, icon: name, title, notes, place }) {
  const lines = notes.map((note) => note && h("small", {}, note));
  const text = h("div", {}, link(title, place), lines);
  return h("li.card-link", { "data-urgency": urgency }, icon(name), text, icon("next"));
}

/**
 * @param {TextKey} title
 * @param {TextKey} pitch
 * @param {Place | ((event: Event) => unknown)} target
 */
export function wayItem(title, pitch, target) {
  const control =
    typeof target === "function"
      ? h("button", { type: "button", onclick: target }, t(title))
      : link(t(title), target);
  return h("li.card-link.way", {}, control, h("small", {}, t(pitch)));
}
