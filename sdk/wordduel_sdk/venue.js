// What rooms and parties share: staying connected to one, and keeping its newest state.

import { Connection } from "./connection.js";
import { WordDuelError } from "./http.js";
import { Watchdog } from "./watchdog.js";

/** @import * as Api from "../types/protocol.js" */
/** @import { Frame } from "./connection.js" */

/**
 * @typedef {"connecting" | "online" | "reconnecting" | "blocked" | "paused" | "closed"} Status
 * @typedef {{action: "join" | "watch", wants_seat?: boolean, screen_key?: string}} Entry
 *
 * @typedef {object} Dependencies What a venue is given by the `WordDuel` that enters it.
 * @property {string} url The socket's.
 * @property {string} client Tells this tab's sockets from those of the guest's other tabs.
 * @property {Api.Welcome} guest
 * @property {(state: any) => Venue<any>["verdict"]} witness Checks each round's commitment.
 * @property {new (url: string) => any} WebSocket
 * @property {import("./guests.js").Guests} guests
 * @property {() => Promise<unknown>} probe A request, to tell an outage from blocked sockets.
 */

/** @template S @typedef {{state: S, boards: Api.MarksBoard[], status: Status, close: WordDuelError | null}} Events */

const TICK_MS = 200;
const LEAVE_TIMEOUT_MS = 10_000;
const SILENT_SOCKETS = 3;
// The server's limit, less an id. A gateway hangs up on far more, each time that it is resent.
const MESSAGE_BYTES = 2000;
const CLOSED = { code: "closed", message: "This room was closed first." };
const BLOCKED = { code: "blocked", message: "The server answers, but sockets do not get through." };
const SEAT_LOST = { code: "not_joined", message: "You no longer have a seat in this room." };

/**
 * A room or a party, once entered. Each action gives the newest state, or rejects with the refusal.
 * @template {Api.RoomView | Api.PartyView} S
 */
export class Venue {
  /** @type {S} The newest that the server has sent. */
  state = /** @type {any} */ (null);
  /** @type {Status} */
  status = "connecting";
  /** @type {WordDuelError | null} What closed it, unless we did. */
  problem = null;
  /** @type {"held" | "broken" | null} At a reveal, if the commitment was seen before it. */
  verdict = null;
  /** @type {{[E in keyof Events<S>]: Set<(value: Events<S>[E]) => void>}} */
  #listeners = { state: new Set(), boards: new Set(), status: new Set(), close: new Set() };
  #watchdog = new Watchdog();
  #ticker = setInterval(() => this.#tick(), TICK_MS);
  #version = -1;
  /** After the first entry, a new socket asks only for the place that it had. */
  #resumes = false;
  /** Set by `wake`, until the server is next heard from. */
  #mayRetakeSeat = false;
  /** A refused guest is replaced only once. */
  #guestIsFresh = false;
  #isLeaving = false;
  /** @type {Entry} */
  #entry;
  #dependencies;
  #entered;
  #connection;

  /**
   * @param {string} code
   * @param {Entry} entry
   * @param {Dependencies} dependencies
   * @param {(problem?: WordDuelError) => void} entered Called at the first state, or at the end.
   */
  constructor(code, entry, dependencies, entered) {
    this.code = code;
    this.#entry = entry;
    this.#dependencies = dependencies;
    this.#entered = entered;
    this.#connection = new Connection(() => new dependencies.WebSocket(dependencies.url), {
      greeting: () => {
        this.forgetVersions();
        return { ...this.entering(this.#entry), resume: this.#resumes };
      },
      greeted: (reply) => this.#greeted(reply),
      heard: (frame, isReply) => this.heard(frame, isReply),
      lost: (silentSockets) => this.#lost(silentSockets),
    });
    this.#followNetwork(globalThis.addEventListener);
    this.#connection.connect();
  }

  get playerId() {
    return this.#dependencies.guest.player_id;
  }

  /** The server's time, to count down to `phase_ends_at`. */
  now() {
    return this.#watchdog.now();
  }

  /**
   * Hears each later event, until the function that it returns is called.
   * @template {keyof Events<S>} E
   * @param {E} event
   * @param {(value: Events<S>[E]) => void} listener
   */
  on(event, listener) {
    if (!this.#listeners[event]) throw new TypeError(`No such event: ${event}`);
    this.#listeners[event].add(listener);
    return () => this.#listeners[event].delete(listener);
  }

  /** Keeps newcomers out, or lets them in again. */
  lock(locked = true) {
    return this.send({ action: "configure", locked });
  }

  /** @param {number | string} who A seat, or a player's id. */
  kick(who, { ban = true } = {}) {
    return this.send({
      action: "kick",
      [typeof who === "number" ? "seat" : "player_id"]: who,
      ban,
    });
  }

  start() {
    return this.send({ action: "start" });
  }

  /** @param {string} word */
  guess(word) {
    const { round_id, turn_id } = /** @type {Api.RoomView} */ (this.state);
    return this.send({ action: "guess", word, round_id: round_id ?? "", turn_id });
  }

  /** Asks for the state, which also makes the server apply an overdue deadline. */
  sync() {
    return this.send({ action: "sync" });
  }

  /** Seats a watcher now, or shows a player's new name. */
  join() {
    return this.send(this.entering({ action: "join" }));
  }

  /** Gives up the seat, and closes. */
  async leave() {
    if (this.status === "closed") return;
    const leaving = this.send({ action: "leave" });
    const timer = setTimeout(() => this.close(), LEAVE_TIMEOUT_MS);
    this.#isLeaving = true;
    this.#mayRetakeSeat = false;
    await leaving
      .catch((error) => {
        if (error.code !== "not_joined" && error.code !== "no_such_room") throw error;
      })
      .finally(() => {
        clearTimeout(timer);
        this.close();
      });
  }

  /** Lets the socket go, until `wake` or an action. */
  pause() {
    if (this.status === "closed") return;
    this.#connection.hangUp();
    this.#setStatus("paused");
  }

  /** The player is back: reconnects now, to a new seat if theirs was freed meanwhile. */
  wake() {
    if (this.status === "closed") return;
    const { quick, phase } = /** @type {Api.RoomView} */ (this.state);
    this.#mayRetakeSeat = !quick && (phase === "lobby" || phase === "finished");
    this.#connection.hurry();
    if (this.status === "paused") this.#setStatus("connecting");
  }

  /** Stops, and keeps the seat. */
  close() {
    this.#end(null);
  }

  /** @param {object} fields @protected */
  async send(fields) {
    const message = { ...fields, room: this.code };
    if (new TextEncoder().encode(JSON.stringify(message)).length > MESSAGE_BYTES) {
      throw new WordDuelError({ code: "too_large", message: "That is too long." });
    }
    if (this.status === "paused") this.wake();
    const reply = this.status === "closed" ? null : await this.#connection.send(message);
    if (!reply) throw this.problem ?? new WordDuelError(CLOSED);
    if (reply.type === "error") throw new WordDuelError(reply);
    return this.state;
  }

  /**
   * The message that joins or watches. A watcher's wish is kept, for the next socket to repeat.
   * @param {Entry} entry
   * @protected
   */
  entering(entry) {
    const { guest, client } = this.#dependencies;
    if (entry.action === "watch") this.#entry = entry;
    return { ...entry, room: this.code, token: guest.token, client };
  }

  /**
   * Versions order one socket's frames only: a restore or a power cut can take the server back.
   * @protected
   */
  forgetVersions() {
    this.#version = -1;
  }

  /** @param {Frame} reply */
  #greeted(reply) {
    const dependencies = this.#dependencies;
    if (reply.type !== "error") {
      this.#resumes = true;
      this.heard(reply, true);
      this.#setStatus("online");
      this.#entered();
    } else if (reply.code === "not_joined" && this.#mayRetakeSeat) {
      // Only now: a plain join would also take the seat from another tab.
      this.#resumes = this.#mayRetakeSeat = false;
      this.#connection.greet();
    } else if (
      reply.code === "unauthorized" &&
      !this.state &&
      !this.#guestIsFresh &&
      !dependencies.guest.has_card
    ) {
      this.#guestIsFresh = true;
      dependencies.guests.replace(dependencies.guest).then(
        (guest) => {
          dependencies.guest = guest;
          if (this.status !== "closed") this.#connection.connect();
        },
        (error) => this.#end(error),
      );
    } else this.#end(reply);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} isReply
   * @protected
   */
  heard(frame, isReply) {
    if (frame.type === "error" && (!frame.reply_to || frame.code === "banned")) {
      return this.#end(frame);
    }
    // A later server's new kinds of frame may have any fields.
    if (frame.type !== "state" && frame.type !== "party" && frame.type !== "pong") return;
    if (this.#isLeaving) return;
    this.#mayRetakeSeat = false;
    this.#watchdog.heard(frame.now, isReply, "version" in frame && frame.version > this.#version);
    if (frame.type === "pong" || frame.version < this.#version) return;
    this.#version = frame.version;
    const state = /** @type {S} */ (frame.type === "state" ? frame.room : frame.party);
    if (state.you !== null || state.hosting) this.#entry = { action: "join" };
    else if (this.#entry.action === "join") return this.#end(SEAT_LOST);
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    this.verdict = this.#dependencies.witness(state);
    this.emit("state", state);
  }

  /**
   * After several silent sockets, finds out whether the server can be reached at all.
   * @param {number} silentSockets
   */
  async #lost(silentSockets) {
    if (this.status === "online") this.#setStatus("reconnecting");
    if (silentSockets < SILENT_SOCKETS) return;
    const problem = await this.#dependencies.probe().then(
      () => BLOCKED,
      (error) => error,
    );
    if (this.status === "online" || this.status === "paused") return;
    if (!this.state || problem.code === "no_such_room") this.#end(problem);
    else this.#setStatus(problem === BLOCKED ? "blocked" : "reconnecting");
  }

  #tick() {
    const action = this.#connection.isIdle && this.#watchdog.due(this.state);
    if (action) this.#connection.send(action === "ping" ? { action } : { action, room: this.code });
  }

  /** @param {typeof addEventListener | undefined} change Browsers tell of the network. */
  #followNetwork(change) {
    for (const event of ["online", "offline"]) change?.(event, this.#networkChanged);
  }

  /** @param {Event} event */
  #networkChanged = ({ type }) => {
    if (this.status === "paused") return;
    if (type === "offline") this.#connection.reconnect();
    else if (this.status !== "online") this.#connection.connect();
  };

  /** @param {{code: string, message: string} | null} problem */
  #end(problem) {
    if (this.status === "closed") return;
    this.problem = problem && new WordDuelError(problem);
    clearInterval(this.#ticker);
    this.#followNetwork(globalThis.removeEventListener);
    this.#connection.close();
    this.#entered(this.problem ?? new WordDuelError(CLOSED));
    this.#setStatus("closed");
    this.emit("close", this.problem);
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (this.status === status || this.status === "closed") return;
    this.status = status;
    this.emit("status", status);
  }

  /**
   * @template {keyof Events<S>} E
   * @param {E} event
   * @param {Events<S>[E]} value
   * @protected
   */
  emit(event, value) {
    for (const listener of [...this.#listeners[event]]) listener(value);
  }
}
