// A modal dialog covers the page and silences it, so while one is open these go inside it.

import { isDialogOpen } from "./dialog.js";
import { byId, draw, h } from "./dom.js";

/** @import { Child } from "./dom.js" */

const SHORTEST_TOAST_MS = 2600;
const READING_MS_PER_CHARACTER = 70;
const OFFER_MS = 10_000;
const ANNOUNCEMENTS_KEPT = 5;
let toastTimer = 0;

/** @param {Child[]} text Said by screen readers, and not shown. */
export function announce(...text) {
  const log = byId(isDialogOpen() ? "dialog-announcer" : "announcer");
  const line = document.createElement("p");
  draw(line, text);
  log.append(line);
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}

/** @param {Child[]} text Shown for a moment, and said. */
export function toast(...text) {
  const element = byId("toast");
  (isDialogOpen() ? byId("dialog") : document.body).append(element);
  clearToast();
  draw(element, text);
  announce(...text);
  clearTimeout(toastTimer);
  const readingMs = element.textContent.length * READING_MS_PER_CHARACTER;
  toastTimer = setTimeout(clearToast, Math.max(SHORTEST_TOAST_MS, readingMs));
}

/**
 * Adds a button to the toast, which then stays longer, and for as long as that is about to be used.
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function offerInToast(label, onclick) {
  const element = byId("toast");
  const holder = document.createElement("div");
  draw(holder, [h("button.button", { type: "button", onclick }, label)]);
  element.append(holder);
  element.setAttribute("aria-label", label);
  element.removeAttribute("aria-hidden");
  const lapse = () => {
    if (holder.matches(":hover, :focus-within")) toastTimer = setTimeout(lapse, SHORTEST_TOAST_MS);
    else clearToast();
  };
  clearTimeout(toastTimer);
  toastTimer = setTimeout(lapse, OFFER_MS);
}

/** For when what it spoke of is over. */
export function clearToast() {
  const element = byId("toast");
  element.replaceChildren();
  element.setAttribute("aria-hidden", "true");
}

/** They can spell out the last player's guesses. */
export function clearAnnouncements() {
  byId("announcer").replaceChildren();
}
