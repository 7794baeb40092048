// A screen's connection to a room or a party. It is there from the first moment, before the SDK has
// entered, and lets its socket go when left idle.

import { api } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { explain, t } from "../core/i18n.js";
import { toast } from "../core/notifications.js";
import { depart, notePlace, noticePlayer } from "../players/guest.js";
import { heedBan } from "../ui/requests.js";
import { UNANSWERED } from "./draft.js";

/** @import { HeldPlace, Problem } from "../protocol.js" */
/** @import { Venue } from "../wordduel_sdk/venue.js" */

/**
 * @template S
 * @typedef {object} Listener
 * @property {(state: S, before: S | null) => void} changed
 * @property {(state: S, secondsLeft: number) => void} ticked
 * @property {(problem: Problem) => void} ended
 */

const TICK_MS = 200;
const AWAY_MS = 5000;
const REST_AFTER_MS = 15 * 60_000;

/** @template {Venue<any>} L */
export class Session {
  /** @type {L["state"] | null} */
  state = null;
  /** @type {Problem | null} Why we are out of it. Only the player can end that. */
  problem = null;
  /** @type {L | null} */
  live = null;
  restAfterMs = REST_AFTER_MS;
  /** @type {number | null} */
  #secondsShown = null;
  #touchedAt = performance.now();
  #changedAt = performance.now();
  #ticker = setInterval(() => this.#tick(), TICK_MS);
  #open = new AbortController();
  #listener;

  /** @param {Listener<L["state"]>} listener */
  constructor(listener) {
    this.#listener = listener;
    const options = { signal: this.#open.signal, capture: true };
    for (const touch of ["pointerdown", "keydown", "click", "visibilitychange"]) {
      document.addEventListener(touch, () => this.#touched(), options);
    }
    // Asking for the guest saves it again, should storage have been cleared in mid-match.
    addEventListener("pagehide", () => api.knownGuest(), options);
  }

  /** @returns {HeldPlace | null} The player's own here, as of the latest state. */
  get place() {
    return null;
  }

  /** Whole seconds on the countdown, if there is one. */
  secondsLeft() {
    const end = !this.problem && this.state?.phase_ends_at;
    return end && this.live ? Math.max(0, Math.ceil((end - this.live.now()) / 1000)) : null;
  }

  /** @param {(signal: AbortSignal) => L | Promise<L>} enter */
  async begin(enter) {
    this.state = this.problem = this.live = null;
    redraw();
    try {
      this.live = await enter(this.#open.signal);
    } catch (error) {
      return this.#end(/** @type {Problem} */ (error));
    }
    noticePlayer(this.live.playerId).then(redraw);
    this.live.on("state", (state) => this.show(state));
    this.live.on("status", redraw);
    this.live.on("close", (problem) => problem && this.#end(problem));
    this.show(this.live.state);
  }

  /**
   * @param {(live: L) => Promise<unknown>} action
   * @returns {Promise<Problem | null>} The refusal, if there was one.
   */
  async attempt(action) {
    const { live } = this;
    if (!live) return UNANSWERED;
    return action(live).then(
      () => null,
      (problem) => (live.status === "closed" ? UNANSWERED : problem),
    );
  }

  /**
   * @param {(live: L) => Promise<unknown>} action
   * @param {string[]} [overtaken] Refusals that need no words, since the page shows why.
   */
  async act(action, overtaken = []) {
    const problem = await this.attempt(action);
    if (problem && problem !== UNANSWERED && !overtaken.includes(problem.code))
      toast(explain(problem));
  }

  /** The place is kept. */
  close() {
    this.#stop();
    if (!this.live) return;
    notePlace(this.live.code, this.problem ? null : this.place);
    this.live.close();
  }

  leave() {
    const { live, place } = this;
    this.#stop();
    if (!live) return;
    notePlace(live.code, null);
    depart(live, () => {
      notePlace(live.code, place);
      toast(t("leave.unanswered"));
    });
  }

  /** @param {L["state"]} state */
  show(state) {
    const before = this.state;
    this.state = state;
    this.#changedAt = performance.now();
    this.#listener.changed(state, before);
    redraw();
  }

  #stop() {
    clearInterval(this.#ticker);
    this.#open.abort();
  }

  /** @param {Problem} problem */
  #end(problem) {
    if (this.#open.signal.aborted || heedBan(problem)) return;
    this.problem = problem;
    this.#listener.ended(problem);
    redraw();
  }

  #touched() {
    if (document.hidden) return;
    // Steady typing must not turn the back-off into an attempt for every key.
    const wasAway = performance.now() - this.#touchedAt > AWAY_MS;
    this.#touchedAt = performance.now();
    if (wasAway) this.live?.wake();
  }

  #tick() {
    // A running match changes far more often than this.
    const idleMs = performance.now() - Math.max(this.#touchedAt, this.#changedAt);
    if (idleMs >= this.restAfterMs) this.live?.pause();
    const seconds = this.secondsLeft();
    if (seconds === this.#secondsShown) return;
    this.#secondsShown = seconds;
    if (this.state && seconds !== null) this.#listener.ticked(this.state, seconds);
    redraw();
  }
}

/** @param {Session<any>} session */
export function connectionStatus({ live, problem }) {
  /** @type {import("../wordduel_sdk/venue.js").Status} */
  const status = live?.status ?? "connecting";
  if (problem || status === "closed") return null;
  const sentence = t(status === "blocked" ? "error.blocked" : `connection.${status}`);
  const text = h("span", { class: status === "online" && "unseen" }, sentence);
  return h("p.connection", { role: "status", "data-state": status }, text);
}
