// Keeps the server's time, and says when to speak unasked. Each message costs the operator money.

/** @typedef {{phase: string, phase_ends_at: number | null, you: unknown, turn?: number | null}} State */

const PING_AFTER_MS = 60_000;
const PING_IN_ROUND_MS = 11_000;
const OVERDUE_MS = 1000;
const SYNC_AGAIN_MS = 5000;
const SILENT_RIVAL_MS = 10_000;
const SLEEP_MS = 5000;

export class Watchdog {
  #offsetMs = 0;
  #heardAt = 0;
  #changedAt = 0;
  #syncedAt = -Infinity;
  #date = Date.now();

  now() {
    return performance.now() + this.#offsetMs;
  }

  /**
   * @param {number} serverMs
   * @param {boolean} isReply
   * @param {boolean} isNews
   */
  heard(serverMs, isReply, isNews) {
    this.#heardAt = performance.now();
    if (isReply) this.#date = Date.now();
    if (isNews) this.#changedAt = this.#heardAt;
    // A push may have been long on its way, so it can only show that we are behind.
    if (isReply || serverMs > this.now()) this.#offsetMs = serverMs - this.#heardAt;
  }

  /**
   * What to send now, if anything.
   * @param {State} room
   */
  due(room) {
    const now = performance.now();
    // The monotonic clock can stop in sleep. The date's jump is a reason to ask, and no more.
    const mayHaveSlept = Math.abs(Date.now() - this.#date) > SLEEP_MS;
    this.#date = Date.now();
    if (this.#needsSync(room, now)) {
      this.#syncedAt = now;
      return "sync";
    }
    const isInRound = room.phase === "playing" || room.phase === "closing";
    const isSilent = now - this.#heardAt >= (isInRound ? PING_IN_ROUND_MS : PING_AFTER_MS);
    return mayHaveSlept || isSilent ? "ping" : null;
  }

  /**
   * @param {State} room
   * @param {number} now
   */
  #needsSync({ phase_ends_at: end, you, turn }, now) {
    if (end && this.now() - end >= OVERDUE_MS) {
      return this.#syncedAt < this.#changedAt || now - this.#syncedAt >= SYNC_AGAIN_MS;
    }
    const isRivalsTurn = you !== null && turn != null && turn !== you;
    return isRivalsTurn && now - Math.max(this.#changedAt, this.#syncedAt) >= SILENT_RIVAL_MS;
  }
}
