import assert from "node:assert/strict";
import { test } from "node:test";
import { forget } from "wordduel-client/player";
import { CODE, memory, refusal, response, Stage } from "./stage.js";

const KEY = "wordduel.guest@http://game.test";
const STALE = JSON.stringify({ player_id: "gone", name: "Ada", token: "stale" });

function withProfile(t) {
  const stage = new Stage(t);
  stage.routes["GET /players/me"] = (_, token) =>
    token === "stale" ? refusal(401, "unauthorized") : { name: "Ada", token };
  return stage;
}

test("calls made together share one guest, which asynchronous storage keeps", async (t) => {
  const stage = withProfile(t);
  const { getItem, setItem } = memory();
  const storage = { getItem: async (key) => getItem(key), setItem: async (...a) => setItem(...a) };
  const game = stage.game(storage);
  assert.equal(await game.knownGuest(), null);
  await Promise.all([game.me(), game.me(), game.join(CODE)]);
  assert.equal((await stage.game(storage).me()).token, "t1");
  assert.equal(stage.guestsMade, 1);
});

test("a token goes only to the server that gave it", async (t) => {
  const stage = withProfile(t);
  const storage = memory();
  await stage.game(storage).me();
  assert.equal((await stage.game(storage, "http://other.test/").me()).token, "t2");
});

test("storage that is cleared, refused or full of rubbish loses nobody", async (t) => {
  const stage = withProfile(t);
  const storage = memory({ [KEY]: "{rubbish" });
  const game = stage.game(storage);
  await game.me();
  delete storage.entries[KEY];
  assert.equal((await game.me()).token, "t1");
  assert.equal(JSON.parse(storage.entries[KEY]).token, "t1");

  const refused = stage.game({ getItem: assert.fail, setItem: () => Promise.reject(new Error()) });
  assert.deepEqual([(await refused.me()).token, (await refused.me()).token], ["t2", "t2"]);
});

test("a guest that the server does not know is replaced once, under its name", async (t) => {
  const stage = withProfile(t);
  const storage = memory({ [KEY]: STALE });
  const [game, otherTab] = [stage.game(storage), stage.game(storage)];
  await otherTab.knownGuest();
  await Promise.all([game.me(), game.me()]);
  await otherTab.me();
  const standIn = { player_id: "p1", name: "Ada", token: "t1", origin: "stand_in" };
  assert.deepEqual(await otherTab.knownGuest(), standIn);
  assert.equal(stage.guestsMade, 1);
});

test("the socket replaces such a guest too, but does not go on doing so", async (t) => {
  const stage = new Stage(t);
  stage.answer = () => ({ type: "error", code: "unauthorized", message: "" });
  await assert.rejects(stage.game(memory({ [KEY]: STALE })).join(CODE), { code: "unauthorized" });
  assert.deepEqual(
    stage.sent.map(({ token }) => token),
    ["stale", "t1"],
  );
});

test("a player forgotten in one tab does not get their name back from another", async (t) => {
  const stage = withProfile(t);
  stage.routes["DELETE /players/me"] = () => response(204, "");
  stage.routes["GET /players/me/matches"] = stage.routes["GET /players/me"];
  const storage = memory({ [KEY]: STALE });
  const [game, otherTab] = [stage.game(storage), stage.game(storage)];
  await otherTab.knownGuest();
  await forget(game);
  assert.equal(await game.knownGuest(), null);
  await otherTab.matches();
  assert.equal((await otherTab.knownGuest()).name, "Made Up");
});

test("a device that was signed out is told that it has forgotten nobody", async (t) => {
  const stage = new Stage(t);
  stage.routes["DELETE /players/me"] = () => refusal(401, "unauthorized");
  await assert.rejects(forget(stage.game(memory({ [KEY]: STALE }))), { code: "unauthorized" });
  assert.equal(stage.guestsMade, 0);
});
