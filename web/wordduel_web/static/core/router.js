// The query string chooses the screen, so every screen survives a reload and has a link.

import { brand } from "./brand.js";
import { closeDialog } from "./dialog.js";
import { byId, draw, onRedraw, redraw } from "./dom.js";
import { isFramed } from "./frame.js";
import { clearToast } from "./notifications.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {Record<string, string>} Place
 * @typedef {object} Screen
 * @property {() => Child[]} view
 * @property {(query: URLSearchParams) => boolean} [keeps] True to stay open at the new address.
 * @property {() => void} [close]
 */

/** @type {(query: URLSearchParams) => Screen} */
let screenFor;
/** @type {Screen | undefined} */
let screen;
/** Where the page had been scrolled to, until it is long enough to go there again. */
let scrollDue = 0;

/** @param {typeof screenFor} routes */
export function startRouter(routes) {
  screenFor = routes;
  onRedraw(paint);
  addEventListener("popstate", follow);
  follow();
}

/** @param {Place} place */
export function address(place) {
  const query = String(new URLSearchParams(place));
  return query ? `/?${query}` : "/";
}

/**
 * @param {Place} place
 * @param {string} [secret] Goes in the fragment, which reaches no server.
 */
export function go(place, secret) {
  keepInHistory({ scrollY });
  history.pushState(
    { from: `/${location.search}` },
    "",
    address(place) + (secret ? `#${secret}` : ""),
  );
  follow();
}

/** @param {Place} place Instead of this one, which Back should not come to. */
export function redirect(place) {
  amendAddress(place);
  follow();
}

/** @param {Place} place As it was left, if that is where we came from. */
export function goBack(place) {
  // From a frame, a step back could be one of the page around it.
  if (!isFramed && history.state?.from === address(place)) history.back();
  else go(place);
}

/** @param {Place} place A truer address for the screen that is showing. */
export function amendAddress(place) {
  if (`/${location.search}` !== address(place))
    history.replaceState(history.state, "", address(place));
}

/** @param {object} notes Found in `history.state` after Back or a reload. */
export function keepInHistory(notes) {
  history.replaceState({ ...history.state, ...notes }, "");
}

/** @param {Screen} other At the same address, so that a reload asks afresh. */
export function showInstead(other) {
  closeDialog();
  clearToast();
  screen?.close?.();
  screen = other;
  redraw();
}

function follow() {
  const query = new URLSearchParams(location.search);
  closeDialog();
  clearToast();
  scrollDue = history.state?.scrollY ?? 0;
  if (!screen?.keeps?.(query)) {
    screen?.close?.();
    screen = screenFor(query);
  }
  redraw();
}

function paint() {
  const app = byId("app");
  const before = app.querySelector("main");
  draw(app, screen?.view() ?? []);
  const heading = app.querySelector("h1");
  document.title = [heading?.dataset.title, brand.name].filter(Boolean).join(" · ");
  if (app.querySelector("main") !== before) {
    // A new page: start keyboards and screen readers at its top.
    scrollTo(0, 0);
    const start = /** @type {HTMLElement | null} */ (app.querySelector("[data-start]")) ?? heading;
    if (!isFramed || document.hasFocus()) start?.focus({ preventScroll: true });
  }
  if (scrollDue && document.documentElement.scrollHeight - innerHeight >= Math.floor(scrollDue)) {
    scrollTo(0, scrollDue);
    scrollDue = 0;
  }
}
