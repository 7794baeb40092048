import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { WordDuel } from "wordduel-client";
import { CODE, memory, START_MS, Stage } from "./stage.js";

const error = (code) => ({ type: "error", code, message: code });

async function joined(t, room = {}) {
  const stage = new Stage(t);
  Object.assign(stage.room, room);
  return { stage, room: await stage.game().join(CODE), usual: stage.answer };
}

test("a message whose reply is lost is resent under its id, before the next", async (t) => {
  const { stage, room, usual } = await joined(t, { round_id: "r1", turn_id: "m1" });
  stage.answer = (message) => stage.sockets.length > 1 && usual(message);
  const guesses = Promise.all([room.guess("crane"), room.guess("store")]);
  await stage.run(3500);
  await guesses;
  const [, first, rejoin, again, second] = stage.sent;
  assert.deepEqual(again, first);
  assert.deepEqual([first.word, first.round_id, first.turn_id], ["crane", "r1", "m1"]);
  assert.deepEqual([rejoin.action, rejoin.resume, second.word], ["join", true, "store"]);
});

test("a gateway's error and a passing refusal are retried; others reject", async (t) => {
  const { stage, room } = await joined(t);
  const gateway = { message: "Internal server error", reply_to: undefined };
  const replies = [gateway, error("rate_limited"), error("from_the_future")];
  stage.answer = () => replies.shift();
  const refused = assert.rejects(room.start(), { code: "from_the_future" });
  await stage.run(1500);
  await refused;
  assert.equal(new Set(stage.messages("start").map(({ id }) => id)).size, 1);
  assert.equal(room.status, "online");
});

test("listening for an event that does not exist names it", async (t) => {
  const { room } = await joined(t);
  assert.throws(() => room.on("error", () => {}), /No such event: error/);
});

test("not_joined is worth one new socket, and an oversized message none", async (t) => {
  const { stage, room, usual } = await joined(t);
  stage.answer = (message) => (message.action === "join" ? usual(message) : error("not_joined"));
  const refused = assert.rejects(room.start(), { code: "not_joined" });
  await stage.run(5000);
  await refused;
  await assert.rejects(room.guess("я".repeat(1000)), { code: "too_large" });
  assert.deepEqual([stage.sockets.length, stage.messages("guess")], [2, []]);
});

test("listeners hear each newer state once, and no older one", async (t) => {
  const { stage, room } = await joined(t);
  const heard = [];
  const stop = room.on("state", ({ phase }) => heard.push(phase));
  const old = stage.state();
  stage.change({ phase: "card" });
  stage.push(old);
  stage.push({ type: "from_the_future" });
  await room.sync();
  stop();
  stage.change({ phase: "playing" });
  assert.deepEqual([heard, room.state.phase], [["card"], "playing"]);
});

test("the device's date and a late push leave the server's time alone", async (t) => {
  const { stage, room } = await joined(t);
  const late = stage.state();
  await stage.run(2000);
  stage.push(late);
  stage.dateAheadMs = 16 * 60_000;
  assert.equal(room.now(), START_MS + 2000);
  await stage.run(1000);
  assert.deepEqual([room.status, stage.messages("ping").length], ["online", 1]);
});

test("a stall is noticed within 15 s of a running round", async (t) => {
  const { stage, room } = await joined(t, { phase: "playing" });
  stage.answer = () => null;
  await stage.run(14_900);
  assert.equal(room.status, "reconnecting");
});

test("a quiet lobby costs one ping a minute", async (t) => {
  const { stage } = await joined(t);
  await stage.run(179_000);
  assert.deepEqual(
    stage.sent.map(({ action }) => action),
    ["join", "ping", "ping"],
  );
});

test("sync follows a missed deadline after 1 s and every 5 s, and a rival's 10 s", async (t) => {
  const { stage } = await joined(t, { phase: "card", phase_ends_at: START_MS + 2000 });
  const syncsAfter = (ms) => stage.run(ms).then(() => stage.messages("sync").length);
  assert.deepEqual([await syncsAfter(2900), await syncsAfter(200)], [0, 1]);
  assert.deepEqual([await syncsAfter(4700), await syncsAfter(400)], [1, 2]);
  stage.change({ phase: "playing", phase_ends_at: stage.now + 45_000, turn: 1 });
  assert.deepEqual([await syncsAfter(9800), await syncsAfter(400)], [2, 3]);
});

test("an outage is retried ever more slowly, and told from blocked sockets", async (t) => {
  const { stage, room } = await joined(t);
  const statuses = [];
  room.on("status", (status) => statuses.push(status));
  const lookUp = stage.routes[`GET /rooms/${CODE}`];
  stage.routes[`GET /rooms/${CODE}`] = () => Promise.reject(new TypeError());
  stage.socketsOpen = false;
  stage.cut();
  await stage.run(60_000);
  assert.ok(stage.sockets.length > 6 && stage.sockets.length < 14);
  stage.routes[`GET /rooms/${CODE}`] = lookUp;
  await stage.run(15_000);
  stage.socketsOpen = true;
  room.wake();
  await stage.run(0);
  assert.deepEqual(statuses, ["reconnecting", "blocked", "online"]);
});

test("an entry fails when sockets are blocked or missing, or it is aborted", async (t) => {
  const stage = new Stage(t);
  stage.socketsOpen = false;
  const abort = new AbortController();
  const entries = Promise.all([
    assert.rejects(stage.game().join(CODE), { code: "blocked" }),
    assert.rejects(stage.game().join(CODE, { signal: abort.signal }), { code: "closed" }),
    assert.rejects(stage.game().join("K7Q"), { code: "no_such_room" }),
    assert.rejects(new WordDuel("http://game.test", { WebSocket: null }).join(CODE), /pass one/),
  ]);
  await stage.run(100);
  abort.abort();
  await stage.run(60_000);
  await entries;
  assert.deepEqual([stage.sockets.length, stage.sent], [4, []]);
});

test("a quick match that began without us is asked for again, twice at most", async (t) => {
  const stage = new Stage(t);
  stage.answer = () => error("match_in_progress");
  await assert.rejects(stage.game().quickMatch(), { code: "match_in_progress" });
  assert.equal(stage.messages("join").length, 3);
});

test("only the player's return takes a new seat, and only if the old one is gone", async (t) => {
  const { stage, room, usual } = await joined(t);
  stage.answer = (message) => (message.resume ? error("not_joined") : usual(message));
  room.pause();
  await stage.run(120_000);
  assert.deepEqual([stage.sockets[0].isClosed, stage.sent.length], [true, 1]);
  room.wake();
  await stage.run(0);
  assert.equal(room.status, "online");
  stage.cut();
  await stage.run(1000);
  assert.deepEqual(
    stage.sent.map(({ resume }) => resume),
    [false, true, false, true],
  );
  assert.equal(room.problem.code, "not_joined");
});

test("being put out ends the stay, keeps the last state and rejects what waited", async (t) => {
  const { stage, room } = await joined(t, { phase: "finished" });
  const closes = [];
  room.on("close", (problem) => closes.push(problem.code));
  stage.answer = () => null;
  const waiting = room.rematch();
  stage.change({ phase: "card", you: null });
  await assert.rejects(waiting, { code: "not_joined" });
  await stage.run(120_000);
  assert.deepEqual([closes, room.state.phase], [["not_joined"], "finished"]);
  assert.equal(stage.sent.length, 2);
});

test("a watcher's wish survives a new socket, and once seated they return as a player", async (t) => {
  const stage = new Stage(t);
  stage.room.you = null;
  const room = await stage.game().watch(CODE);
  await room.askForSeat();
  stage.cut();
  await stage.run(500);
  stage.change({ you: 2 });
  stage.cut();
  await stage.run(500);
  const entries = stage.sent.map(({ action, wants_seat }) => `${action} ${wants_seat}`);
  assert.deepEqual(entries, ["watch undefined", "watch true", "watch true", "join undefined"]);
});

test("close keeps the seat; leave gives it up, or says that it could not", async (t) => {
  const { stage, room } = await joined(t);
  room.close();
  await assert.rejects(room.start(), { code: "closed" });
  assert.equal(stage.sent.length, 1);

  const [paused, cutOff] = [await stage.game().join(CODE), await stage.game().join(CODE)];
  paused.pause();
  await paused.leave();
  assert.deepEqual([paused.status, stage.messages("leave").length], ["closed", 1]);
  stage.answer = () => null;
  const failed = assert.rejects(cutOff.leave(), { code: "closed" });
  await stage.run(10_000);
  await failed;
  assert.ok(stage.sockets.every(({ isClosed }) => isClosed));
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

test("a new socket follows a server that has gone back to an older version", async (t) => {
  const { stage, room } = await joined(t);
  stage.version = 40;
  stage.change({ phase: "playing" });
  Object.assign(stage, { version: 7, room: { ...stage.room, phase: "lobby" } });
  stage.cut();
  await stage.run(1000);
  assert.equal(room.state.phase, "lobby");
  stage.change({ phase: "card" });
  stage.push({ ...stage.state(), version: 7, room: { ...stage.room, phase: "lobby" } });
  assert.equal(room.state.phase, "card");
});
