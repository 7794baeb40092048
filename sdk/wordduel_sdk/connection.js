// A socket that does not lose messages: each is sent, under one id, until it is answered.

/** @import * as Api from "../types/protocol.js" */
/** @typedef {Api.ErrorFrame | Api.PongFrame | Api.StateFrame | Api.PartyFrame} Frame */

const OPEN_TIMEOUT_MS = 10_000;
const REPLY_TIMEOUT_MS = 3000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 15_000;
const SEND_AGAIN = ["try_again", "rate_limited"];

/**
 * @typedef {object} Listener
 * @property {() => object} greeting What each new socket sends first.
 * @property {(reply: Frame) => void} greeted
 * @property {(frame: Frame, isReply: boolean) => void} heard Every frame but a greeting's reply.
 * @property {(silentSockets: number) => void} lost With how many in a row heard nothing.
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {{id: string} | null} */
  #greeting = null;
  /** @type {{message: {id: string}, settle: (reply: Frame | null) => void, rejoined?: true}[]} */
  #queue = [];
  #isReady = false;
  #failures = 0;
  #silentSockets = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #open;
  #listener;

  /**
   * @param {() => WebSocket} open
   * @param {Listener} listener
   */
  constructor(open, listener) {
    this.#open = open;
    this.#listener = listener;
  }

  get isIdle() {
    return this.#isReady && this.#queue.length === 0;
  }

  connect() {
    this.hangUp();
    this.#silentSockets++;
    try {
      this.#socket = this.#open();
    } catch {
      return this.#after(0, this.reconnect);
    }
    this.#socket.onopen = () => this.greet();
    this.#socket.onmessage = ({ data }) => this.#receive(parse(data));
    this.#socket.onclose = this.#socket.onerror = this.reconnect;
    this.#after(OPEN_TIMEOUT_MS, this.reconnect);
  }

  greet() {
    this.#greeting = { ...this.#listener.greeting(), id: newId() };
    this.#transmit();
  }

  /** Cuts short the wait before the next attempt. */
  hurry() {
    if (!this.#socket) this.connect();
  }

  reconnect = () => {
    this.hangUp();
    this.#backOff(() => this.connect());
    this.#listener.lost(this.#silentSockets);
  };

  /** Drops the socket, and keeps the queue for the next. */
  hangUp() {
    clearTimeout(this.#timer);
    const deaf = { onopen: null, onmessage: null, onclose: null, onerror() {} };
    if (this.#socket) Object.assign(this.#socket, deaf).close();
    this.#socket = this.#greeting = null;
    this.#isReady = false;
  }

  close() {
    this.hangUp();
    for (const { settle } of this.#queue.splice(0)) settle(null);
  }

  /**
   * Messages go one at a time, in order.
   * @param {object} message
   * @returns {Promise<Frame | null>} Null if closed first.
   */
  send(message) {
    return new Promise((settle) => {
      const { isIdle } = this;
      this.#queue.push({ message: { ...message, id: newId() }, settle });
      if (isIdle) this.#transmit();
    });
  }

  get #unanswered() {
    return this.#isReady ? this.#queue[0]?.message : this.#greeting;
  }

  #transmit() {
    clearTimeout(this.#timer);
    if (!this.#unanswered) return;
    // More patient after each failure, for the sake of very slow networks.
    this.#after(REPLY_TIMEOUT_MS * Math.min(1 + this.#failures / 2, 4), this.reconnect);
    this.#socket?.send(JSON.stringify(this.#unanswered));
  }

  /** @param {Frame} frame */
  #receive(frame) {
    const [asked, first] = [this.#unanswered, this.#queue[0]];
    const isReply = !!asked && frame.reply_to === asked.id;
    const code = frame.type === "error" ? frame.code : "";
    this.#silentSockets = 0;
    if (SEND_AGAIN.includes(code)) {
      if (isReply || (asked && !frame.reply_to)) this.#backOff(() => this.#transmit());
    } else if (!isReply) this.#listener.heard(frame, false);
    else if (!this.#isReady) {
      this.#greeting = null;
      this.#isReady = !code;
      if (this.isIdle) this.#failures = 0;
      this.#transmit();
      this.#listener.greeted(frame);
    } else if (code === "not_joined" && first && !first.rejoined) {
      // The server may have taken this socket for dead.
      first.rejoined = true;
      this.reconnect();
    } else {
      this.#failures = 0;
      this.#queue.shift()?.settle(frame);
      this.#transmit();
      this.#listener.heard(frame, true);
    }
  }

  /** @param {() => void} retry */
  #backOff(retry) {
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#after(longest * (0.5 + Math.random() / 2), retry);
  }

  /**
   * It only ever waits for one thing, so it has one timer.
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}

/** No secret, and React Native has no `crypto`. */
export function newId() {
  return [Math.random(), Math.random()].map((part) => part.toString(36).slice(2, 12)).join("");
}

/**
 * @param {string} data
 * @returns {Frame}
 */
function parse(data) {
  try {
    const frame = JSON.parse(data);
    if (frame.type) return frame;
  } catch {}
  // The gateway's own errors have no type.
  return { type: "error", code: "try_again", message: data };
}
