// What only this SDK does. ../conversations has what every SDK must.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { WordDuel } from "wordduel-client";
import { CODE, memory, Stage } from "./stage.js";

async function joined(t) {
  const stage = new Stage(t);
  return { stage, room: await stage.game().join(CODE) };
}

test("listening for an event that does not exist names it", async (t) => {
  const { room } = await joined(t);
  assert.throws(() => room.on("error", () => {}), /No such event: error/);
});

test("a listener hears of states until it is stopped, and of statuses and the end", async (t) => {
  const { stage, room } = await joined(t);
  const heard = [];
  const stop = room.on("state", ({ phase }) => heard.push(phase));
  room.on("status", (status) => heard.push(status));
  room.on("close", (problem) => heard.push(problem.code));
  stage.change({ phase: "card" });
  stop();
  stage.change({ phase: "playing" });
  stage.push({ type: "error", code: "kicked", message: "" });
  assert.deepEqual(heard, ["card", "closed", "kicked"]);
});

test("an entry fails when it is aborted, or there is no WebSocket", async (t) => {
  const stage = new Stage(t);
  stage.socketsOpen = false;
  const abort = new AbortController();
  const entries = Promise.all([
    assert.rejects(stage.game().join(CODE, { signal: abort.signal }), { code: "closed" }),
    assert.rejects(new WordDuel("http://game.test", { WebSocket: null }).join(CODE), /pass one/),
  ]);
  await stage.run(100);
  abort.abort();
  await stage.run(60_000);
  await entries;
  assert.equal(stage.sockets.length, 1);
});

test("the reveal is held against the commitment first seen, across a restart", async (t) => {
  const stage = new Stage(t);
  const hash = (letters) => createHash("sha256").update(`salt:${letters}`).digest("hex");
  const storage = memory();
  Object.assign(stage.room, { round_id: "r1", commitment: hash("crane") });
  (await stage.game(storage).join(CODE)).close();
  for (const [letters, seenIn, verdict] of [
    ["crane", storage, "held"],
    ["store", storage, "broken"],
    ["crane", memory(), null],
  ]) {
    Object.assign(stage.room, { commitment: hash(letters), reveal: { salt: "salt", letters } });
    assert.equal((await stage.game(seenIn).join(CODE)).verdict, verdict);
  }
});

test("it needs none of what React Native lacks", async (t) => {
  const stage = new Stage(t);
  for (const name of ["crypto", "URLSearchParams", "URL", "structuredClone", "EventTarget"]) {
    const original = Object.getOwnPropertyDescriptor(globalThis, name);
    delete globalThis[name];
    t.after(() => Object.defineProperty(globalThis, name, original));
  }
  t.mock.method(AbortSignal, "timeout", assert.fail);
  const room = await stage.game().createRoom();
  assert.equal((await room.addBot("easy")).code, CODE);
});
