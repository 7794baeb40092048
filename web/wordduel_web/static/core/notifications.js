// A modal dialog covers the page and silences it, so while one is open these go inside it.

import { isDialogOpen } from "./dialog.js";
import { byId, draw, h } from "./dom.js";

/** @import { Child } from "./dom.js" */

const SHORTEST_TOAST_MS = 2600;
const READING_MS_PER_CHARACTER = 70;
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
 * Adds a button to the toast, which then stays until it is cleared. It is last in the page, so the
 * next Tab is led straight to it.
 * @param {string} label
 * @param {string} hint Tells a screen reader's user of it.
 * @param {() => unknown} onclick
 */
export function offerInToast(label, hint, onclick) {
  const element = byId("toast");
  const holder = element.appendChild(document.createElement("div"));
  draw(holder, [h("button.button", { type: "button", onclick }, label)]);
  element.setAttribute("aria-label", label);
  element.removeAttribute("aria-hidden");
  announce(hint);
  clearTimeout(toastTimer);
  /** @param {KeyboardEvent} event */
  const leadToIt = (event) => {
    if (event.key !== "Tab" || event.shiftKey) return;
    document.removeEventListener("keydown", leadToIt);
    if (!holder.isConnected || isDialogOpen()) return;
    event.preventDefault();
    holder.querySelector("button")?.focus();
  };
  document.addEventListener("keydown", leadToIt);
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
