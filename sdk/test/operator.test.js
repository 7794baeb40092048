import assert from "node:assert/strict";
import { test } from "node:test";
import { forget, signOut } from "wordduel-client/player";
import { CODE, refusal, Stage } from "./stage.js";

const error = (code) => ({ type: "error", code, message: code });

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
