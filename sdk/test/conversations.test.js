// Plays the server's part in each of ../conversations, whose README describes the steps.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { WordDuel } from "wordduel-client";
import { CALLS, isPlayed, RESHAPED } from "./calls.js";
import { memory, Stage, settle } from "./stage.js";

const SITE = "http://game.test";
const STEP_MS = 100;
const FOLDER = new URL("../conversations/", import.meta.url);
const read = (name) => readFileSync(new URL(name, FOLDER), "utf8");
const BLANKS = JSON.parse(read("blanks.json"));

function parse(text) {
  return JSON.parse(text, (_, value) => {
    if (!value?.$) return value;
    const { $: blank, ...fields } = value;
    return { ...BLANKS[blank], ...fields };
  });
}

const FRAGMENTS = parse(read("fragments.json"));
const unfold = (steps) =>
  steps.flatMap((step) => (step.play ? unfold(FRAGMENTS[step.play]) : step));

function fits(value, pattern) {
  if (pattern === null || typeof pattern !== "object") return (value ?? null) === pattern;
  if (!value || (Array.isArray(pattern) && value.length !== pattern.length)) return false;
  return Object.entries(pattern).every(([key, part]) => fits(value[key], part));
}

class Script {
  /** What the SDK has done, and no step has yet expected. */
  deeds = [];
  calls = [];
  sockets = [];
  seen = [];
  labels = {};
  usedIds = new Set();
  /** Answers to requests that only this SDK makes. */
  asides = {};

  constructor(t, [{ guest: token = "TOKEN", program }]) {
    this.time = new Stage(t);
    const guest = JSON.stringify(token && { player_id: "ada", name: "Ada", token });
    const storage = memory({ [`wordduel.guest@${SITE}`]: guest });
    const WebSocket = socketOf(this);
    this.game = new WordDuel(SITE, { storage, program, fetch: this.fetch, WebSocket });
  }

  fetch = (url, request = { method: "GET", headers: {} }) => {
    const aside = this.asides[`${request.method} ${url.replace(`${SITE}/api/v1`, "")}`];
    return new Promise((resolve, reject) => {
      if (aside) return resolve(responseOf(aside));
      request.signal?.addEventListener("abort", reject);
      this.deeds.push({ kind: "request", url, ...request, resolve, reject });
    });
  };

  async play(steps) {
    for (const [index, step] of steps.entries()) {
      const [[kind, value]] = Object.entries(step);
      try {
        await this.steps[kind](value, step);
      } catch (cause) {
        throw new Error(`At step ${index + 1}: ${JSON.stringify(step).slice(0, 300)}`, { cause });
      }
      await settle();
    }
    assert.deepEqual([this.deeds, this.calls.filter((call) => call.hasEnded)], [[], []]);
  }

  async until(hasHappened, { after: [least, most] = [0, 0] }) {
    let waited = 0;
    for (; !hasHappened(); waited += STEP_MS) {
      assert.ok(waited < most, "It did not happen in time");
      await this.time.run(STEP_MS);
    }
    assert.ok(waited >= least, `It happened after only ${waited} ms`);
  }

  async deed(kind, step) {
    await this.until(() => this.deeds.length, step);
    assert.equal(this.deeds[0].kind, kind);
    return this.deeds.shift();
  }

  async outcome(step) {
    const call = this.calls.shift();
    await this.until(() => call.hasEnded, step);
    return call;
  }

  steps = {
    guest: () => {},
    call: (name, { with: given = {} }) => {
      assert.ok(CALLS[name], `calls.js has no row for ${name}`);
      const call = { name };
      this.calls.push(call);
      Promise.resolve(CALLS[name](this, given)).then(
        (value) => Object.assign(call, { hasEnded: true, value }),
        (error) => Object.assign(call, { hasEnded: true, error }),
      );
    },
    do: (name) => this.venue[name](),
    returns: async (pattern, step) => {
      const { name, value, error } = await this.outcome(step);
      assert.ifError(error);
      if (value?.on) {
        this.venue = value;
        this.seen.push(value.state);
        value.on("state", (state) => this.seen.push(state));
      } else if (pattern !== "the answer") assert.ok(fits(value ?? {}, pattern), value);
      else if (value instanceof ArrayBuffer) assert.equal(`${Buffer.from(value)}`, this.answered);
      else if (!RESHAPED.includes(name)) assert.deepEqual(value, this.answered);
    },
    raises: async (pattern, step) => {
      const { error } = await this.outcome(step);
      assert.ok(error?.name === "WordDuelError" && fits(error, pattern), error);
    },
    request: async (line, step) => {
      this.request = await this.deed("request", step);
      const { method, url, headers, body } = this.request;
      const { origin, pathname, searchParams } = new URL(url);
      assert.deepEqual([origin, `${method} ${pathname}`], [SITE, line]);
      assert.deepEqual(Object.fromEntries(searchParams), step.query ?? {});
      assert.deepEqual(body && JSON.parse(body), step.body);
      assert.equal(headers.Authorization, step.token && `Bearer ${step.token}`);
    },
    answer: (status, step) => {
      this.answered = step.json ?? step.text;
      if (status === "unreachable") this.request.reject(new TypeError("Failed to fetch"));
      else this.request.resolve(responseOf(step));
    },
    socket: async (fate, step) => {
      const { socket } = await this.deed("socket", step);
      socket.isOpen = fate === "opens";
      if (fate === "opens") socket.onopen();
      if (fate === "fails") socket.onerror();
    },
    drop: () => this.sockets.at(-1).onclose(),
    sends: async (expected, step) => {
      const { message } = await this.deed("sends", step);
      if (!step.again) {
        assert.ok(!this.usedIds.has(message.id), "It used an id again");
        this.usedIds.add(message.id);
        this.labels[expected.id] = message.id;
      }
      this.labels.CLIENT ??= message.client;
      const client = expected.client && { client: this.labels.CLIENT };
      const given = Object.fromEntries(Object.entries(message).filter(([, v]) => v !== null));
      assert.deepEqual(given, { ...expected, id: this.labels[expected.id], ...client });
    },
    frame: (frame) => {
      const now = ["state", "party", "pong"].includes(frame.type) ? this.time.now : undefined;
      this.steps.text(JSON.stringify({ now, ...frame, reply_to: this.labels[frame.reply_to] }));
    },
    text: (data) => this.sockets.at(-1).onmessage({ data }),
    wait: async (ms) => {
      await this.time.run(ms);
      assert.deepEqual(this.deeds, []);
    },
    date_jumps: (ms) => {
      this.time.dateAheadMs += ms;
    },
    expect: (expected) => {
      const readers = {
        sockets: () => this.sockets.filter(({ isOpen }) => isOpen).length,
        seen: () => this.seen.splice(0),
        now: () => this.venue.now(),
      };
      for (const [name, pattern] of Object.entries(expected)) {
        const found = readers[name] ? readers[name]() : this.venue[name];
        assert.ok(fits(found, pattern), `${name} is ${JSON.stringify(found)}`);
      }
    },
  };
}

function responseOf({ answer: status, json, text = JSON.stringify(json) }) {
  return {
    status,
    ok: status < 300,
    json: async () => JSON.parse(text),
    arrayBuffer: async () => new TextEncoder().encode(text).buffer,
  };
}

function socketOf(script) {
  return class {
    constructor(url) {
      assert.equal(url, "ws://game.test/ws");
      script.sockets.push(this);
      script.deeds.push({ kind: "socket", socket: this });
    }

    send(text) {
      script.deeds.push({ kind: "sends", message: JSON.parse(text) });
    }

    close() {
      this.isOpen = false;
    }
  };
}

const files = readdirSync(new URL("scripts", FOLDER));
const topics = files.map((file) => [file.replace(".json", ""), read(`scripts/${file}`)]);
for (const line of read("routes.jsonl").trim().split("\n")) topics.push(["routes", line]);

for (const [topic, text] of topics) {
  for (const [name, written] of Object.entries(parse(text))) {
    const steps = unfold(written);
    if (topic === "routes" && !isPlayed(steps[1].request)) continue;
    test(`${topic}: ${name}`, (t) => new Script(t, steps).play(steps));
  }
}
