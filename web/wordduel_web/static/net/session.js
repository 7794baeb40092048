// The SDK's room as a screen needs it: there from the first moment, and let go when left idle.

import { explain, t } from "../core/i18n.js";
import { toast } from "../core/notify.js";
import { redraw } from "../core/redraw.js";
import { asksForSeat, canType, isDuel, ownRows } from "../game/room.js";
import { depart, game, noticePlayer, takeOver } from "./game.js";

/** @import { Problem, Room } from "../protocol.js" */
/** @import { Room as LiveRoom } from "../wordduel_sdk/index.js" */

/**
 * @typedef {"join" | "watch" | "queue"} Entry To queue is to watch, and ask for a seat.
 * @typedef {object} Listener
 * @property {(room: Room, before: Room | null) => void} changed
 * @property {(room: Room, secondsLeft: number) => void} ticked
 * @property {(problem: Problem) => void} ended
 */

const TICK_MS = 200;
const AWAY_MS = 5000;
const REST_AFTER_MS = 15 * 60_000;

export class Session {
  /** @type {Room | null} */
  room = null;
  /** @type {Problem | null} Why we are out of the room. Only the player can end that. */
  problem = null;
  /** @type {Entry} The way to come in again: a watcher must not turn into a player. */
  entry = "join";
  /** @type {LiveRoom | null} */
  live = null;
  /** @type {number | null} */
  #secondsShown = null;
  #touchedAt = performance.now();
  #changedAt = performance.now();
  #ticker = setInterval(() => this.#tick(), TICK_MS);
  #open = new AbortController();
  #listener;

  /**
   * @param {string} code
   * @param {Listener} listener
   */
  constructor(code, listener) {
    this.code = code;
    this.#listener = listener;
    const options = { signal: this.#open.signal, capture: true };
    for (const touch of ["pointerdown", "keydown", "click", "visibilitychange"]) {
      document.addEventListener(touch, () => this.#touched(), options);
    }
    // Asking for the guest saves it again, should storage have been cleared in mid-match.
    addEventListener("pagehide", () => game.knownGuest(), options);
  }

  /** Whole seconds on the room's countdown, if it has one. */
  secondsLeft() {
    const end = !this.problem && this.room?.phase_ends_at;
    return end && this.live ? Math.max(0, Math.ceil((end - this.live.now()) / 1000)) : null;
  }

  /** @returns {import("../game/draft.js").Target | null} */
  target() {
    const { room, problem } = this;
    if (!room) return null;
    return {
      id: room.round_id,
      language: room.options.language,
      rows: ownRows(room),
      isOpen: !problem && canType(room),
      isRivalsTurn: isDuel(room) && room.turn !== room.you,
      send: (word) => this.attempt((live) => live.guess(word)),
    };
  }

  /** @param {Entry} entry */
  async enter(entry) {
    const { signal } = this.#open;
    this.entry = entry;
    this.room = this.problem = this.live = null;
    redraw();
    const how = { signal, wantsSeat: entry === "queue" };
    try {
      this.live = await (takeOver() ?? game[entry === "join" ? "join" : "watch"](this.code, how));
    } catch (error) {
      return this.#end(/** @type {Problem} */ (error));
    }
    noticePlayer(this.live.playerId);
    this.live.on("state", (room) => this.#show(room));
    this.live.on("status", redraw);
    this.live.on("close", (problem) => problem && this.#end(problem));
    this.#show(this.live.state);
  }

  /**
   * @param {(live: LiveRoom) => Promise<unknown>} action
   * @returns {Promise<Problem | null>} The refusal, if there was one.
   */
  async attempt(action) {
    const { live } = this;
    if (!live) return null;
    return action(live).then(
      () => null,
      (problem) => (live.status === "closed" ? null : problem),
    );
  }

  /** @param {(live: LiveRoom) => Promise<unknown>} action Any refusal is shown. */
  async act(action) {
    const problem = await this.attempt(action);
    if (problem) toast(explain(problem));
  }

  /** A start that a second tap, a countdown or a newcomer overtook needs no words: it shows. */
  async start() {
    const problem = await this.attempt((live) => live.start());
    const overtaken = this.room?.quick ? "not_host" : "match_in_progress";
    if (problem && problem.code !== overtaken) toast(explain(problem));
  }

  /** @param {boolean} givesUpSeat */
  close(givesUpSeat) {
    clearInterval(this.#ticker);
    this.#open.abort();
    if (givesUpSeat && this.live) depart(this.live, () => toast(t("leave.unanswered")));
    else this.live?.close();
  }

  /** @param {Room} room */
  #show(room) {
    const before = this.room;
    this.room = room;
    if (room.you !== null) this.entry = "join";
    else this.entry = asksForSeat(room, this.live?.playerId) ? "queue" : "watch";
    this.#changedAt = performance.now();
    this.#listener.changed(room, before);
    redraw();
  }

  /** @param {Problem} problem */
  #end(problem) {
    if (this.#open.signal.aborted) return;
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
    if (idleMs >= REST_AFTER_MS) this.live?.pause();
    const seconds = this.secondsLeft();
    if (seconds === this.#secondsShown) return;
    this.#secondsShown = seconds;
    if (this.room && seconds !== null) this.#listener.ticked(this.room, seconds);
    redraw();
  }
}
