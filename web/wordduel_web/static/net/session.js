// A player's or a watcher's stay in one room: its newest state, and the server's time.

import { redraw } from "../core/redraw.js";
import { isRunning } from "../game/room.js";
import { config } from "./config.js";
import { Connection } from "./connection.js";
import { guest, replaceGuest } from "./guest.js";
import { Watchdog } from "./watchdog.js";

/** @import { Frame, Guest, Problem, Room } from "../protocol.js" */

const LEAVE_TIMEOUT_MS = 10_000;
const SEAT_LOST = { code: "not_joined", message: "" };

export class Session {
  /** @type {Room | null} */
  room = null;
  /** @type {Problem | null} Why we are out of the room. Only the player can end that. */
  problem = null;
  /** @type {Guest | null} */
  guest = null;
  /** The socket was let go for want of use. */
  isResting = false;
  #version = -1;
  #clockOffsetMs = 0;
  #isWatcher = false;
  /** Only the player's own act takes a new seat; a reconnection merely returns to the old one. */
  #mayTakeSeat = false;
  #guestIsFresh = false;
  #isLeaving = false;
  #onRoom;
  #onEnd;
  #watchdog;

  /**
   * @param {string} code
   * @param {(room: Room, before: Room | null) => void} onRoom
   * @param {(problem: Problem) => void} onEnd
   */
  constructor(code, onRoom, onEnd) {
    this.code = code;
    this.#onRoom = onRoom;
    this.#onEnd = onEnd;
    this.connection = new Connection(config.socket_url, {
      greeting: () => this.#greeting(),
      refused: (problem) => this.#refused(problem),
      heard: (frame, isReply) => this.#heard(frame, isReply),
      statusChanged: redraw,
    });
    this.#watchdog = new Watchdog(this);
  }

  /** The server's time. The device's clock only measures how long ago we heard it. */
  now() {
    return Date.now() + this.#clockOffsetMs;
  }

  /** Whole seconds on the room's countdown, if it has one. */
  secondsLeft() {
    const end = this.room?.phase_ends_at;
    return end ? Math.max(0, Math.ceil((end - this.now()) / 1000)) : null;
  }

  /** @param {"join" | "watch"} entry */
  enter(entry) {
    this.#isWatcher = entry === "watch";
    this.#mayTakeSeat = true;
    this.room = this.problem = null;
    this.#version = -1;
    this.#guestIsFresh = false;
    this.#openAs(guest());
    redraw();
  }

  /**
   * @param {string} action
   * @param {object} [fields]
   * @returns {Promise<Problem | null>} The refusal, if there was one.
   */
  async send(action, fields) {
    const reply = await this.connection.send({ action, room: this.code, ...fields });
    return reply?.type === "error" ? reply : null;
  }

  /** Seats a watcher, or shows a seated player's new name. */
  async join() {
    this.guest = await guest();
    return this.send("join", { token: this.guest.token });
  }

  rest() {
    this.isResting = true;
    this.connection.close();
  }

  /** The player is back, so may take a new seat if theirs was freed while they were away. */
  wake() {
    if (this.room && !this.room.quick && !isRunning(this.room)) this.#mayTakeSeat = true;
    if (this.isResting) this.connection.open();
    else this.connection.hurry();
    this.isResting = false;
  }

  async leave() {
    if (this.isResting) this.wake();
    this.#isLeaving = true;
    this.#watchdog.stop();
    this.#mayTakeSeat = false;
    const timer = setTimeout(() => this.connection.close(), LEAVE_TIMEOUT_MS);
    await this.send("leave");
    clearTimeout(timer);
    this.connection.close();
  }

  /** @param {Promise<Guest>} identity */
  async #openAs(identity) {
    try {
      this.guest = await identity;
      if (!this.#isLeaving) this.connection.open();
    } catch (error) {
      this.#end(/** @type {Problem} */ (error));
    }
  }

  #greeting() {
    const common = { room: this.code, token: this.guest?.token };
    if (this.#isWatcher) return { action: "watch", ...common };
    return { action: "join", ...common, resume: !this.#mayTakeSeat };
  }

  /** @param {Problem} problem */
  #refused(problem) {
    if (problem.code === "unauthorized" && this.guest && !this.#guestIsFresh) {
      this.#guestIsFresh = true;
      this.#openAs(replaceGuest(this.guest));
    } else this.#end(problem);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} isReply
   */
  #heard(frame, isReply) {
    if (frame.type === "error" && !frame.reply_to) this.#end(frame);
    if (this.#isLeaving) return;
    redraw();
    this.#watchdog.heard(frame.type === "state" && frame.version > this.#version);
    if (frame.type !== "state" && frame.type !== "pong") return;
    // A push may have been long on its way, so it can only show that our clock is behind.
    const offset = frame.now - Date.now();
    if (isReply || offset > this.#clockOffsetMs) this.#clockOffsetMs = offset;
    this.#mayTakeSeat = false;
    if (frame.type === "state" && frame.version >= this.#version) {
      this.#version = frame.version;
      this.#show(frame.room);
    }
  }

  /** @param {Room} room */
  #show(room) {
    if (room.you === null && !this.#isWatcher) {
      this.#end(SEAT_LOST);
      return;
    }
    const before = this.room;
    this.room = room;
    this.#isWatcher = room.you === null;
    this.#onRoom(room, before);
  }

  /** @param {Problem} problem */
  #end(problem) {
    this.problem = problem;
    this.connection.close();
    if (!this.#isLeaving) this.#onEnd(problem);
  }
}
