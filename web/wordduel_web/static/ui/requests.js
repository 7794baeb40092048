// Requests as a screen shows them: the wait, the failure, further pages, and a ban.

import { api } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { dateAndTime, explain, t } from "../core/i18n.js";
import { clearToast, toast } from "../core/notifications.js";
import { keepInHistory, showInstead } from "../core/router.js";
import { button, link } from "./controls.js";
import { page } from "./page.js";

/** @import { Child } from "../core/dom.js" */
/** @import { TextKey } from "../core/i18n.js" */
/** @import { Problem } from "../protocol.js" */

/** @typedef {{at: number, view: () => Child}} DatedEntry One of a list that is sorted by time. */

let handleSignedOut = () => false;

/**
 * Starts a request, and returns the view of it: a wait, then its content or what went wrong.
 * @template T
 * @param {() => Promise<T>} request
 * @param {(value: T) => Child} content
 * @returns {() => Child}
 */
export function remote(request, content) {
  /** @type {() => Child} */
  let view = waiting;
  async function attempt() {
    view = waiting;
    redraw();
    try {
      const value = await request();
      view = () => content(value);
    } catch (error) {
      if (!heedBan(error)) view = () => failure(/** @type {Problem} */ (error), attempt);
    }
    redraw();
  }
  attempt();
  return () => view();
}

export function waiting() {
  const label = { role: "img", "aria-label": t("nav.loading") };
  return h("div.waiting", label, h("i"), h("i"), h("i"));
}

/**
 * @param {Problem} problem
 * @param {() => void} retry
 */
export function failure(problem, retry) {
  const message = h("p", { role: "alert" }, explain(problem));
  return h("div.stack.centred", {}, message, button(t("nav.retry"), retry));
}

/** Runs one request at a time, so that a double tap does not make two rooms. */
export class RequestRunner {
  isRunning = false;
  #wanted = new AbortController();

  /** For when its screen closes: the outcome would then come out of the blue. */
  stop() {
    this.#wanted.abort();
  }

  /** @param {(signal: AbortSignal) => Promise<unknown>} work */
  async run(work) {
    if (this.isRunning) return;
    this.isRunning = true;
    redraw();
    const { signal } = this.#wanted;
    clearToast();
    await work(signal).catch(
      (problem) => signal.aborted || heedBan(problem) || toast(explain(problem)),
    );
    this.isRunning = false;
    redraw();
  }
}

/**
 * A guest's list that comes in pages. After Back it is as long as it was.
 * @template T
 * @param {(cursor: string | null) => Promise<[T[], string | null]>} fetchPage
 * @param {(item: T) => Child} show
 * @param {{kept: TextKey, none: TextKey}} notes
 */
export function pagedList(fetchPage, show, notes) {
  /** @type {T[]} */
  const items = [];
  /** @type {string | null} */
  let cursor = null;
  const requests = new RequestRunner();
  const shownBefore = history.state?.shown ?? 0;

  async function loadPage() {
    const [page, next] = await fetchPage(cursor);
    items.push(...page);
    cursor = next;
  }

  async function load() {
    if (await api.knownGuest()) await loadPage();
    while (cursor && items.length < shownBefore) await loadPage();
  }

  /** @param {AbortSignal} signal */
  async function showMore(signal) {
    await loadPage();
    if (!signal.aborted) keepInHistory({ shown: items.length });
  }

  const view = remote(load, () =>
    h(
      "div.stack",
      {},
      h("p.subtitle", {}, t(items.length ? notes.kept : notes.none)),
      h(
        "ul.stack",
        {},
        items.map((item) => h("li", {}, show(item))),
      ),
      cursor && button(t("matches.more"), () => requests.run(showMore)),
    ),
  );
  return { view, close: () => requests.stop() };
}

/** @param {() => boolean} handle Says whether it has dealt with this device's being signed out. */
export function onSignedOut(handle) {
  handleSignedOut = handle;
}

/**
 * A ban stops everything, so its notice takes the place of whichever screen hears of it. So does
 * the end of a pupil's card.
 * Code that catches a refusal itself, without one of the helpers here, must pass it on to this.
 * @param {unknown} problem
 * @returns {boolean} Whether it was either, which then needs no other words.
 */
export function heedBan(problem) {
  const { code, until, ended } = /** @type {Problem} */ (problem);
  if (ended && handleSignedOut()) return true;
  const isBan = code === "banned";
  // A late reply to an earlier screen must not cover the one page that is left to them.
  if (isBan && !location.search.includes("page=privacy")) {
    showInstead({ view: () => banNotice(until) });
  }
  return isBan;
}

/** @param {number | undefined} until */
function banNotice(until) {
  return page(
    { name: "outside", title: t("error.banned"), back: null },
    until !== undefined && h("p", {}, h("b", {}, t("ban.until", { time: dateAndTime(until) }))),
    h("p", {}, t("privacy.banned")),
    link(t("privacy.title"), { page: "privacy" }, { class: "button" }),
  );
}
