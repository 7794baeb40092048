// Decides when a session speaks unasked. Each message costs the operator money, so these are all:
// a ping after a silence or a sleep, and a `sync` for a late deadline or a silent rival.

import { redraw } from "../core/redraw.js";

const TICK_MS = 200;
const PING_AFTER_MS = 60_000;
const OVERDUE_MS = 1000;
const SYNC_AGAIN_MS = 5000;
const SILENT_RIVAL_MS = 10_000;
const MISSED_TICKS_MS = 5000;
const AWAY_MS = 5000;
const REST_AFTER_MS = 15 * 60_000;

export class Watchdog {
  #session;
  #timer;
  #listening = new AbortController();
  #tickedAt = Date.now();
  #heardAt = Date.now();
  #changedAt = Date.now();
  #touchedAt = Date.now();
  #syncedAt = 0;
  #hasSlept = false;
  /** @type {number | null} */
  #secondsShown = null;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.#timer = setInterval(() => this.#tick(), TICK_MS);
    const options = { signal: this.#listening.signal, capture: true };
    for (const touch of ["pointerdown", "keydown", "click", "visibilitychange"]) {
      document.addEventListener(touch, () => this.#touched(), options);
    }
    addEventListener("online", () => session.connection.hurry(), options);
  }

  /** @param {boolean} roomChanged */
  heard(roomChanged) {
    this.#heardAt = Date.now();
    if (roomChanged) this.#changedAt = Date.now();
  }

  stop() {
    clearInterval(this.#timer);
    this.#listening.abort();
  }

  #touched() {
    if (document.hidden) return;
    // Steady typing must not turn the back-off into an attempt for every key.
    const wasAway = Date.now() - this.#touchedAt > AWAY_MS;
    this.#touchedAt = Date.now();
    if (wasAway || this.#session.isResting) this.#session.wake();
  }

  #tick() {
    const session = this.#session;
    const now = Date.now();
    // The device slept, or its clock was set: the socket may be dead, and our time wrong.
    if (Math.abs(now - this.#tickedAt) > MISSED_TICKS_MS) this.#hasSlept = true;
    this.#tickedAt = now;
    if (session.secondsLeft() !== this.#secondsShown) redraw();
    this.#secondsShown = session.secondsLeft();

    if (session.connection.status === "closed") return;
    if (this.#isIdle(now)) session.rest();
    else if (session.connection.status === "online" && !session.connection.isBusy)
      this.#speakIfDue(now);
  }

  /** @param {number} now */
  #speakIfDue(now) {
    const justWoke = this.#hasSlept && !document.hidden;
    if (this.#needsSync(now)) {
      this.#syncedAt = now;
      this.#session.send("sync");
    } else if (justWoke || now - this.#heardAt >= PING_AFTER_MS) {
      this.#session.connection.send({ action: "ping" });
    } else return;
    this.#hasSlept = false;
  }

  /**
   * A running match changes far more often than this, so it is never idle while we can hear it.
   * @param {number} now
   */
  #isIdle(now) {
    return now - Math.max(this.#touchedAt, this.#changedAt) >= REST_AFTER_MS;
  }

  /** @param {number} now */
  #needsSync(now) {
    const { room } = this.#session;
    if (!room?.phase_ends_at) return false;
    const isOverdue = this.#session.now() - room.phase_ends_at >= OVERDUE_MS;
    if (isOverdue) return this.#syncedAt < this.#changedAt || now - this.#syncedAt >= SYNC_AGAIN_MS;
    const isRivalsTurn = room.you !== null && room.turn != null && room.turn !== room.you;
    return isRivalsTurn && now - Math.max(this.#changedAt, this.#syncedAt) >= SILENT_RIVAL_MS;
  }
}
