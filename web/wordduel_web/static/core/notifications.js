// A modal dialog covers the page and silences it, so while one is open these go inside it.

import { isDialogOpen } from "./dialog.js";
import { byId, draw } from "./dom.js";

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
  draw(element, text);
  announce(...text);
  clearTimeout(toastTimer);
  const readingMs = element.textContent.length * READING_MS_PER_CHARACTER;
  toastTimer = setTimeout(clearToast, Math.max(SHORTEST_TOAST_MS, readingMs));
}

/** For when what it spoke of is over. */
export function clearToast() {
  byId("toast").replaceChildren();
}

/** They can spell out the last player's guesses. */
export function clearAnnouncements() {
  byId("announcer").replaceChildren();
}
