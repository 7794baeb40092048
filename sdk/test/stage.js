// A server that a test plays by hand, on timers that move only when the test says.

import { WordDuel } from "wordduel-client";

export const CODE = "K7QF2M";
const START_MS = 1_800_000_000_000;

export const settle = () => new Promise(setImmediate);

export function memory(entries = {}) {
  return {
    entries,
    getItem: (key) => entries[key] ?? null,
    setItem: (key, value) => Object.assign(entries, { [key]: value }),
  };
}

export function response(status, text) {
  return { status, ok: status < 300, json: async () => JSON.parse(text) };
}

export function refusal(status, code) {
  return response(status, JSON.stringify({ code, message: code }));
}

export class Stage {
  sockets = [];
  sent = [];
  requests = [];
  version = 1;
  elapsedMs = 0;
  dateAheadMs = 0;
  socketsOpen = true;
  guestsMade = 0;
  room = { code: CODE, phase: "lobby", phase_ends_at: null, you: 0, round_id: null };
  routes = {
    "GET /config": () => ({ socket_url: "ws://game.test/ws" }),
    "POST /players": ({ name = "Made Up" }) => {
      this.guestsMade++;
      return { player_id: `p${this.guestsMade}`, name, token: `t${this.guestsMade}` };
    },
    "DELETE /devices/restore": () => response(204, ""),
    "POST /rooms": () => ({ code: CODE }),
    "POST /quick-match": () => ({ code: CODE }),
    [`GET /rooms/${CODE}`]: () => ({ code: CODE }),
  };
  /** The reply to a message, or nothing. */
  answer = ({ action }) => (action === "ping" ? { type: "pong", now: this.now } : this.state());

  constructor(t) {
    this.t = t;
    t.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
    t.mock.method(performance, "now", () => this.elapsedMs);
    t.mock.method(Date, "now", () => 1_000_000 + this.elapsedMs + this.dateAheadMs);
    let seed = 1;
    t.mock.method(Math, "random", () => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    });
  }

  get now() {
    return START_MS + this.elapsedMs;
  }

  game(storage = memory(), url = "http://game.test") {
    return new WordDuel(url, { storage, fetch: this.#fetch, WebSocket: socketTo(this) });
  }

  state() {
    return { type: "state", version: this.version, now: this.now, room: this.room };
  }

  change(changes) {
    this.room = { ...this.room, ...changes };
    this.version++;
    this.push(this.state());
  }

  push(frame) {
    this.sockets.at(-1).onmessage?.({ data: JSON.stringify(frame) });
  }

  async run(ms) {
    await settle();
    for (let step = 0; step < ms; step += 100) {
      this.elapsedMs += 100;
      this.t.mock.timers.tick(100);
      await settle();
    }
  }

  #fetch = async (url, { method, headers, body }) => {
    const route = `${method} ${url.replace(/^.*\/api\/v1/, "")}`;
    const token = headers.Authorization?.split(" ")[1];
    this.requests.push({ route, token });
    const reply = await this.routes[route](JSON.parse(body ?? "{}"), token);
    return reply.json ? reply : response(200, JSON.stringify(reply));
  };
}

function socketTo(stage) {
  return class {
    isClosed = false;

    constructor() {
      stage.sockets.push(this);
      queueMicrotask(() => (stage.socketsOpen ? this.onopen?.() : this.onerror()));
    }

    send(text) {
      const message = JSON.parse(text);
      stage.sent.push(message);
      const reply = stage.answer(message);
      const data = JSON.stringify({ reply_to: message.id, ...reply });
      if (reply) queueMicrotask(() => this.onmessage?.({ data }));
    }

    close() {
      this.isClosed = true;
    }
  };
}
