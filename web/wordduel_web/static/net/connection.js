// A socket that does not lose messages: each is sent, under one id, until it is answered.

/** @import { Frame, Message } from "../protocol.js" */

const OPEN_TIMEOUT_MS = 10_000;
const REPLY_TIMEOUT_MS = 3000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 15_000;
const SEND_AGAIN = new Set(["try_again", "rate_limited"]);

/**
 * @typedef {object} Listener
 * @property {() => Message} greeting What each new socket sends first: a `join` or a `watch`.
 * @property {(problem: Frame & {type: "error"}) => void} refused The greeting was; now closed.
 * @property {(frame: Frame, isReply: boolean) => void} heard
 * @property {() => void} statusChanged
 */

export class Connection {
  /** @type {"closed" | "connecting" | "online" | "reconnecting"} */
  status = "closed";
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Message | null} */
  #greeting = null;
  /** @type {{message: Message, settle: (reply: Frame | null) => void}[]} */
  #queue = [];
  #failures = 0;
  #timer = 0;
  #url;
  #listener;

  /**
   * @param {string} url
   * @param {Listener} listener
   */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
  }

  get isBusy() {
    return this.#queue.length > 0;
  }

  open() {
    this.#setStatus("connecting");
    this.#connect();
  }

  /** Cuts short the wait before the next attempt to reconnect. */
  hurry() {
    if (this.status === "reconnecting" && !this.#socket) this.#connect();
  }

  close() {
    this.#hangUp();
    this.#setStatus("closed");
    for (const { settle } of this.#queue.splice(0)) settle(null);
  }

  /**
   * Messages go one at a time, in order.
   * @param {Message} message
   * @returns {Promise<Frame | null>} The reply, or null if the connection was closed first.
   */
  send(message) {
    return new Promise((settle) => {
      if (this.status === "closed") return settle(null);
      this.#queue.push({ message: withId(message), settle });
      if (this.status === "online" && this.#queue.length === 1) this.#transmit();
    });
  }

  get #unanswered() {
    return this.#greeting ?? this.#queue[0]?.message;
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(this.#url);
    socket.onopen = () => {
      this.#greeting = withId(this.#listener.greeting());
      this.#transmit();
    };
    socket.onmessage = ({ data }) => this.#receive(parse(data));
    socket.onclose = () => this.#reconnect();
    this.#socket = socket;
    this.#after(OPEN_TIMEOUT_MS, () => this.#reconnect());
  }

  #transmit() {
    clearTimeout(this.#timer);
    if (!this.#unanswered) return;
    this.#socket?.send(JSON.stringify(this.#unanswered));
    // More patient after each failure, or a very slow network would never get a message through.
    const patience = REPLY_TIMEOUT_MS * Math.min(1 + this.#failures / 2, 4);
    this.#after(patience, () => this.#reconnect());
  }

  /** @param {Frame} frame */
  #receive(frame) {
    const asked = this.#unanswered;
    const isReply = asked !== undefined && frame.reply_to === asked.id;
    const code = frame.type === "error" ? frame.code : "";
    if (SEND_AGAIN.has(code)) {
      if (isReply || (asked && !frame.reply_to)) this.#backOff(() => this.#transmit());
    } else if (!isReply) this.#listener.heard(frame, false);
    else if (this.#greeting) this.#greeted(frame);
    else if (code === "not_joined") this.#reconnect();
    else this.#answered(frame);
  }

  /** @param {Frame} reply */
  #greeted(reply) {
    this.#greeting = null;
    if (reply.type === "error") {
      this.close();
      this.#listener.refused(reply);
      return;
    }
    if (!this.isBusy) this.#failures = 0;
    this.#setStatus("online");
    this.#transmit();
    this.#listener.heard(reply, true);
  }

  /** @param {Frame} reply */
  #answered(reply) {
    this.#failures = 0;
    this.#queue.shift()?.settle(reply);
    this.#transmit();
    this.#listener.heard(reply, true);
  }

  #reconnect() {
    this.#hangUp();
    this.#setStatus("reconnecting");
    this.#backOff(() => this.#connect());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    }
    this.#socket = this.#greeting = null;
  }

  /** @param {() => void} retry */
  #backOff(retry) {
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#after(longest * (0.5 + Math.random() / 2), retry);
  }

  /**
   * The connection only ever waits for one thing, so it has one timer.
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  /** @param {Connection["status"]} status */
  #setStatus(status) {
    this.status = status;
    this.#listener.statusChanged();
  }
}

/** @param {Message} message */
function withId(message) {
  const parts = crypto.getRandomValues(new Uint32Array(3));
  return { ...message, id: Array.from(parts, (part) => part.toString(36)).join("-") };
}

/**
 * @param {string} data
 * @returns {Frame}
 */
function parse(data) {
  try {
    const frame = JSON.parse(data);
    if (frame.type) return frame;
  } catch {
    // Not JSON, so not from the game either.
  }
  // The gateway's own errors have no type.
  return { type: "error", code: "try_again", message: data };
}
