import assert from "node:assert/strict";
import { test } from "node:test";
import { forget, report, signOut } from "wordduel-client/player";
import { CODE, refusal, Stage } from "./stage.js";

const error = (code) => ({ type: "error", code, message: code });

test("a report is made as the guest", async (t) => {
  const stage = new Stage(t);
  stage.routes["POST /reports"] = (body) => body;
  const made = await report(stage.game(), "bo", "cheating");
  assert.deepEqual(made, { player_id: "bo", reason: "cheating" });
  assert.deepEqual(stage.requests.at(-1), { route: "POST /reports", token: "t1" });
});

test("a banned guest is kept, whatever they ask for", async (t) => {
  const stage = new Stage(t);
  const banned = () => refusal(403, "banned");
  const routes = ["GET /players/me", "DELETE /players/me", "GET /players/me/devices"];
  for (const route of [...routes, "POST /quick-match"]) stage.routes[route] = banned;
  stage.answer = () => error("banned");
  const game = stage.game();
  const calls = [() => game.me(), () => game.quickMatch(), () => game.join(CODE), forget, signOut];
  for (const call of calls) await assert.rejects(call(game), { code: "banned" });
  await stage.run(30_000);
  assert.equal((await game.knownGuest()).token, "t1");
  assert.deepEqual([stage.guestsMade, stage.sockets.length], [1, 1]);
});

const WAYS_TO_HEAR = {
  unasked: (stage) => stage.push(error("banned")),
  "in reply to an action": (_, room) => assert.rejects(room.sync(), { code: "banned" }),
  "in reply to a ping": (stage) => stage.run(61_000),
  "on reconnecting": (stage) => stage.cut(),
};

for (const [way, hear] of Object.entries(WAYS_TO_HEAR)) {
  test(`a ban that is heard of ${way} closes the room for good`, async (t) => {
    const stage = new Stage(t);
    const room = await stage.game().join(CODE);
    stage.answer = () => error("banned");
    await hear(stage, room);
    await stage.run(120_000);
    assert.deepEqual([room.status, room.problem.code], ["closed", "banned"]);
    assert.ok(stage.sent.length <= 2 && stage.sockets.every(({ isClosed }) => isClosed));
  });
}

test("what a paused site refuses is not sent again, and the room stays open", async (t) => {
  const stage = new Stage(t);
  stage.routes["POST /quick-match"] = () => refusal(503, "site_paused");
  const game = stage.game();
  const room = await game.join(CODE);
  stage.answer = () => error("site_paused");
  for (const call of [() => room.start(), () => room.rematch(), () => game.quickMatch()]) {
    await assert.rejects(call(), { code: "site_paused" });
  }
  await stage.run(30_000);
  assert.deepEqual([stage.sent.length, room.status], [3, "online"]);
  assert.equal(stage.requests.filter(({ route }) => route === "POST /quick-match").length, 1);
});
