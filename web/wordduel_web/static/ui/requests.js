// Showing the progress and the failure of requests.

import { h } from "../core/dom.js";
import { explain, t } from "../core/i18n.js";
import { clearToast, toast } from "../core/notifications.js";
import { redraw } from "../core/redraw.js";
import { heedBan } from "./ban.js";
import { button } from "./controls.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Problem } from "../protocol.js" */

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
export class Errand {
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
