import assert from "node:assert/strict";
import { test } from "node:test";
import {
  exportData,
  forget,
  link,
  linkCode,
  recoveryCode,
  restore,
  signOut,
} from "wordduel-client/player";
import { memory, refusal, response, Stage } from "./stage.js";

const KEY = "wordduel.guest@http://game.test";
const ADA = { player_id: "ada", name: "Ada", token: "ada-1" };
const BO = { player_id: "bo", name: "Bo", token: "bo-1" };
const holding = (guest) => memory({ [KEY]: JSON.stringify(guest) });
const refusing = (guest) => (_, token) =>
  token === guest.token ? refusal(401, "unauthorized") : { name: "Made Up" };

test("a tab whose guest was replaced in another cannot store its dead token again", async (t) => {
  const stage = new Stage(t);
  stage.routes["POST /players/me/recovery-code"] = () => refusal(401, "unauthorized");
  const storage = holding(BO);
  const game = stage.game(storage);
  await game.knownGuest();
  storage.entries[KEY] = JSON.stringify(ADA);
  await assert.rejects(recoveryCode(game), { code: "unauthorized" });
  assert.equal(JSON.parse(storage.entries[KEY]).token, ADA.token);
});

test("linking signs this device out of the guest that was here, but only if it worked", async (t) => {
  const stage = new Stage(t);
  stage.routes["POST /devices"] = ({ code }) => (code === "GOOD" ? ADA : refusal(404, "not_found"));
  stage.routes["GET /players/me/devices"] = () => ({
    devices: [{ device_id: "other" }, { device_id: "here", current: true }],
  });
  stage.routes["DELETE /players/me/devices/here"] = () => response(204, "");
  const storage = holding(BO);
  const game = stage.game(storage);

  await assert.rejects(link(game, "BAD"), { code: "not_found" });
  assert.equal((await game.knownGuest()).token, BO.token);
  assert.equal(stage.requests.length, 1);

  await link(game, "http://game.test/?page=link#GOOD");
  assert.equal((await stage.game(storage).knownGuest()).token, ADA.token);
  assert.deepEqual(stage.requests.at(-1), {
    route: "DELETE /players/me/devices/here",
    token: BO.token,
  });
});

test("a device that another signed out does not go on under the player's name", async (t) => {
  const stage = new Stage(t);
  stage.routes["POST /devices"] = () => ADA;
  stage.routes["GET /players/me"] = refusing(ADA);
  const game = stage.game();
  const created = t.mock.method(stage.routes, "POST /players");
  await link(game, "GOOD");
  await game.me();
  assert.equal(created.mock.calls[0].arguments[0].name, undefined);
});

test("nor does one without storage", async (t) => {
  const stage = new Stage(t);
  stage.routes["POST /devices"] = () => ADA;
  stage.routes["GET /players/me"] = refusing(ADA);
  const game = stage.game({ getItem: assert.fail, setItem: assert.fail });
  const created = t.mock.method(stage.routes, "POST /players");
  await link(game, "GOOD");
  await game.me();
  assert.equal(created.mock.calls[0].arguments[0].name, undefined);
});

for (const end of [forget, signOut]) {
  test(`nor does one that never heard the reply to ${end.name}`, async (t) => {
    const stage = new Stage(t);
    const lost = () => Promise.reject(new TypeError("Failed to fetch"));
    stage.routes["DELETE /players/me"] = stage.routes["DELETE /players/me/devices/here"] = lost;
    stage.routes["GET /players/me/devices"] = () => ({
      devices: [{ device_id: "here", current: true }],
    });
    stage.routes["GET /players/me"] = refusing(ADA);
    const storage = holding(ADA);
    const created = t.mock.method(stage.routes, "POST /players");
    await assert.rejects(end(stage.game(storage)), { code: "offline" });
    await stage.game(storage).me();
    assert.equal(created.mock.calls[0].arguments[0].name, undefined);
  });
}

test("no code or export is made of a new guest in a lost one's place", async (t) => {
  const stage = new Stage(t);
  for (const route of ["POST link-codes", "POST recovery-code", "GET export"]) {
    stage.routes[route.replace(" ", " /players/me/")] = () => refusal(401, "unauthorized");
  }
  for (const call of [linkCode, recoveryCode, exportData]) {
    await assert.rejects(call(stage.game(holding(ADA))), { code: "unauthorized" });
  }
  assert.equal(stage.guestsMade, 0);
});

function exportPage(lists, cursor = null) {
  const empty = {
    matches: [],
    puzzles: [],
    parties: [],
    hosted: [],
    lists: [],
    older_steps: [],
    homework: [],
  };
  return { profile: ADA, steps: [3, 4], ...empty, ...lists, cursor };
}

test("an export has the lists of every page, and its rating steps in order", async (t) => {
  const stage = new Stage(t);
  stage.routes["GET /players/me/export"] = () =>
    exportPage({ matches: [3, 2], puzzles: ["b"], homework: ["w"], hosted: ["K"] }, "2");
  stage.routes["GET /players/me/export?cursor=2"] = () =>
    exportPage({ matches: [1], puzzles: ["a"], parties: ["Q"], older_steps: [2, 1] });
  assert.deepEqual(await exportData(stage.game()), {
    profile: ADA,
    steps: [1, 2, 3, 4],
    matches: [3, 2, 1],
    puzzles: ["b", "a"],
    ...{ parties: ["Q"], hosted: ["K"], lists: [], homework: ["w"] },
    cursor: null,
  });
});

test("an export waits out a limit, goes on from the same page, and tells of it", async (t) => {
  const stage = new Stage(t);
  stage.routes["GET /players/me/export"] = () => exportPage({ puzzles: ["c", "b"] }, "2");
  stage.routes["GET /players/me/export?cursor=2"] = () =>
    stage.elapsedMs < 2500 ? refusal(429, "rate_limited") : exportPage({ puzzles: ["a"] });
  const told = [];
  const whole = exportData(stage.game(), { onProgress: (now) => told.push(Object.values(now)) });
  await stage.run(3500);
  assert.deepEqual((await whole).puzzles, ["c", "b", "a"]);
  assert.deepEqual(told, [
    [2, false],
    [2, true],
    [2, true],
    [3, false],
  ]);
});

test("an export that is refused for five minutes gives up, and one can be stopped", async (t) => {
  const stage = new Stage(t);
  stage.routes["GET /players/me/export"] = () => refusal(429, "rate_limited");
  const [game, stop] = [stage.game(holding(ADA)), new AbortController()];
  const ends = Promise.all([
    assert.rejects(exportData(game), { code: "rate_limited" }),
    assert.rejects(exportData(game, { signal: stop.signal }), { code: "closed" }),
  ]);
  await stage.run(500);
  stop.abort();
  await stage.run(301_000);
  await ends;
  assert.equal(stage.requests.length, 12);
});

test("the cookies are asked when storage has no guest, and otherwise only once", async (t) => {
  const stage = new Stage(t);
  stage.routes["POST /devices/restore"] = () => ({ guest: ADA });
  const [kept, cleared] = [stage.game(holding(BO)), stage.game()];
  for (const game of [kept, kept, cleared, cleared]) await restore(game);
  assert.equal((await kept.knownGuest()).token, BO.token);
  assert.equal((await cleared.knownGuest()).token, ADA.token);
  assert.equal(stage.requests.length, 2);
});
