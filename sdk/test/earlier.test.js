// A server that is wrong about a token for a while, and then right again.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  earlierGuests,
  forget,
  link,
  newGuest,
  restore,
  signOut,
  switchTo,
} from "wordduel-client/player";
import { CODE, memory, refusal, response, Stage } from "./stage.js";

const DONE = response(204, "");

/** Guests are p1, p2 and so on, with the tokens t1, t2. */
class Site extends Stage {
  /** What each known token's guest holds: the data folder in use. */
  folder = new Map();
  ended = new Set();
  banned = new Set();
  cookies = new Map();

  constructor(t) {
    super(t);
    const create = this.routes["POST /players"];
    const end = (token) => {
      this.folder.delete(token);
      this.cookies.delete(token);
      this.ended.add(token);
      return DONE;
    };
    const welcome = (body) => {
      const guest = create(body);
      this.folder.set(guest.token, []);
      this.cookies.set(guest.token, guest);
      return guest;
    };
    const idOf = (token) => token.replace("t", "p");
    Object.assign(this.routes, {
      "POST /players": welcome,
      "POST /devices": welcome,
      "GET /players/me": this.#signedIn((token) => ({ player_id: idOf(token), name: "Ada" })),
      "GET /players/me/holdings": this.#signedIn((token) => ({
        player_id: idOf(token),
        holds: this.folder.get(token),
      })),
      "GET /players/me/devices": this.#signedIn(() => ({
        devices: [{ device_id: "here", current: true }],
      })),
      "DELETE /players/me/devices/here": this.#signedIn(end),
      "DELETE /players/me": this.#signedIn(end),
      "POST /devices/restore": () => {
        const known = [...this.cookies.values()].filter(({ token }) => this.folder.has(token));
        const unknown = this.cookies.size - known.length;
        return { guest: known.pop() ?? null, others: known, unknown };
      },
      "DELETE /devices/restore": () => {
        this.cookies.clear();
        return DONE;
      },
    });
  }

  /** A new page, as the site's own starts. */
  async visit(storage) {
    const game = this.game(storage);
    await restore(game);
    return (await game.me()).player_id;
  }

  count(route) {
    return this.requests.filter((request) => request.route === route).length;
  }

  #signedIn(reply) {
    return (_, token) => {
      if (this.banned.has(token)) return refusal(403, "banned");
      if (this.folder.has(token)) return reply(token);
      const ended = this.ended.has(token) || undefined;
      return response(401, JSON.stringify({ code: "unauthorized", message: "", ended }));
    };
  }
}

/** p1 has a record. The server then fails to know it, so p2 stands in. */
async function afterAMistake(t) {
  const [site, storage] = [new Site(t), memory()];
  await site.visit(storage);
  const right = site.folder.set("t1", ["matches"]);
  site.folder = new Map();
  assert.equal(await site.visit(storage), "p2");
  return { site, storage, right };
}

/** As after a wrong clock: the server knows both. */
async function withBoth(t, standInHolds) {
  const { site, storage, right } = await afterAMistake(t);
  site.folder = right.set("t2", standInHolds);
  return { site, storage };
}

const offered = async (game) =>
  (await earlierGuests(game)).guests.map(({ player_id: id, declined }) => [id, declined]);

test("a guest is back when the right folder is, in a new page or an open one", async (t) => {
  const { site, storage, right } = await afterAMistake(t);
  const [wrong, open] = [site.folder, site.game(storage)];
  await open.me();
  site.folder = right;
  assert.equal((await open.me()).player_id, "p1");
  assert.equal((await open.knownGuest()).origin, "returned");
  site.folder = wrong;
  assert.equal(await site.visit(storage), "p2");
  site.folder = right;
  assert.equal(await site.visit(storage), "p1");
  assert.equal(site.guestsMade, 2);
});

test("a socket's refusal brings the earlier guest back too", async (t) => {
  const { site, storage, right } = await afterAMistake(t);
  const game = site.game(storage);
  await game.me();
  site.folder = right;
  site.answer = ({ token }) =>
    site.folder.has(token) ? site.state() : { type: "error", code: "unauthorized", message: "" };
  assert.equal((await game.join(CODE)).playerId, "p1");
});

test("a token that was refused only for a moment goes on", async (t) => {
  const site = new Site(t);
  const game = site.game();
  await game.me();
  t.mock
    .method(site.routes, "GET /players/me")
    .mock.mockImplementationOnce(() => refusal(401, "unauthorized"));
  assert.equal((await game.me()).player_id, "p1");
});

test("an empty stand-in gives way and is signed out, once, whatever the tabs do", async (t) => {
  const { site, storage } = await withBoth(t, []);
  const tabs = [site.game(storage), site.game(storage)];
  const profiles = await Promise.all(tabs.map((tab) => tab.me()));
  assert.deepEqual(
    profiles.map(({ player_id: id }) => id),
    ["p1", "p1"],
  );
  assert.deepEqual([...site.ended], ["t2"]);
  site.requests = [];
  await site.visit(storage);
  assert.deepEqual(site.requests, [{ route: "GET /players/me", token: "t1" }]);
});

test("two tabs that are refused together go on as one stand-in", async (t) => {
  const [site, storage] = [new Site(t), memory()];
  await site.visit(storage);
  const [right, tabs] = [site.folder, [site.game(storage), site.game(storage)]];
  site.folder = new Map();
  await Promise.all(tabs.map((tab) => tab.me()));
  site.folder = right;
  for (const tab of tabs) assert.equal((await tab.me()).player_id, "p1");
});

test("when both have a record the player chooses, and can change their mind", async (t) => {
  const { site, storage } = await withBoth(t, ["challenges"]);
  const [game, otherTab] = [site.game(storage), site.game(storage)];
  assert.equal((await otherTab.me()).player_id, "p2");
  assert.deepEqual(await offered(game), [["p1", false]]);
  await switchTo(game, "p2");
  assert.deepEqual(await offered(game), [["p1", true]]);
  await switchTo(game, "p1");
  site.routes["PATCH /players/me"] = ({ name }) => ({ player_id: "p2", name });
  await otherTab.rename("Eve");
  assert.equal(await site.visit(storage), "p1");
  assert.deepEqual(await offered(game), [["p2", true]]);
  await assert.rejects(switchTo(game, "p9"), { code: "not_found" });
  assert.equal(site.ended.size, 0);
});

test("no answer, an older server and a plain 401 all keep a guest aside", async (t) => {
  const { site, storage, right } = await afterAMistake(t);
  const usual = site.routes["GET /players/me/holdings"];
  const failures = [() => Promise.reject(new TypeError()), () => refusal(404, "not_found"), usual];
  for (const reply of failures) {
    site.routes["GET /players/me/holdings"] = reply;
    assert.deepEqual(await earlierGuests(site.game(storage)), { guests: [], unavailable: 1 });
  }
  site.folder = right;
  assert.equal(await site.visit(storage), "p1");
});

test("a guest that has ended is dropped, name and all", async (t) => {
  const { site, storage } = await afterAMistake(t);
  site.ended = new Set(["t1", "t2"]);
  site.folder.clear();
  const created = t.mock.method(site.routes, "POST /players");
  assert.equal(await site.visit(storage), "p3");
  assert.equal(created.mock.calls[0].arguments[0].name, undefined);
  assert.doesNotMatch(JSON.stringify(storage.entries), /t1|t2/);
});

test("a mistake of the server's is no way out of a ban", async (t) => {
  const { site, storage } = await withBoth(t, []);
  site.banned.add("t1");
  await assert.rejects(site.visit(storage), { code: "banned" });
});

test("a long run of stand-ins does not push the first guest out", async (t) => {
  const { site, storage, right } = await afterAMistake(t);
  for (let starts = 0; starts < 15; starts++) {
    site.folder = new Map();
    await site.visit(storage);
  }
  assert.equal((await earlierGuests(site.game(storage))).unavailable, 10);
  site.folder = right;
  assert.equal(await site.visit(storage), "p1");
});

test("without storage, a guest comes back for as long as the object lasts", async (t) => {
  const site = new Site(t);
  const game = site.game({ getItem: assert.fail, setItem: assert.fail });
  await game.me();
  const right = site.folder;
  site.folder = new Map();
  await game.me();
  site.folder = right;
  assert.equal((await game.me()).player_id, "p1");
});

test("with only the cookies left, they are asked until the guest is found, and no more", async (t) => {
  const site = new Site(t);
  await site.visit(memory());
  const [right, cleared] = [site.folder.set("t1", ["matches"]), memory()];
  site.folder = new Map();
  assert.deepEqual([await site.visit(cleared), await site.visit(cleared)], ["p2", "p2"]);
  site.folder = right;
  assert.equal(await site.visit(cleared), "p1");
  site.requests = [];
  await site.visit(cleared);
  assert.equal(site.count("POST /devices/restore"), 0);
});

test("the cookies alone bring back the choice between two guests", async (t) => {
  const { site } = await withBoth(t, ["challenges"]);
  const cleared = memory();
  assert.equal(await site.visit(cleared), "p2");
  assert.deepEqual(await offered(site.game(cleared)), [["p1", false]]);
});

for (const end of [signOut, forget]) {
  test(`after ${end.name}, the next person is handed nobody`, async (t) => {
    const { site, storage, right } = await afterAMistake(t);
    const otherTab = site.game(storage);
    await otherTab.me();
    await end(site.game(storage));
    site.folder = right;
    assert.equal((await otherTab.me()).player_id, "p3");
    assert.deepEqual([await site.visit(storage), await site.visit(memory())], ["p3", "p3"]);
    assert.doesNotMatch(JSON.stringify(storage.entries), /t1|t2/);
  });

  test(`${end.name} ends the guest that was shown, though an earlier one is due back`, async (t) => {
    const { site, storage } = await withBoth(t, []);
    const ending = t.mock.method(site.routes, "DELETE /players/me");
    await end(site.game(storage));
    assert.ok(ending.mock.calls.every((call) => call.arguments[1] === "t2"));
    assert.deepEqual([...site.ended].sort(), ["t1", "t2"]);
  });
}

test("signing out works while the server does not know the guest", async (t) => {
  const [site, storage] = [new Site(t), memory()];
  await site.visit(storage);
  const right = site.folder;
  site.folder = new Map();
  await signOut(site.game(storage));
  site.folder = right;
  assert.equal(await site.visit(storage), "p2");
});

test("linking keeps a guest that the server does not know", async (t) => {
  const [site, storage] = [new Site(t), memory()];
  await site.visit(storage);
  const right = site.folder;
  site.folder = new Map();
  await link(site.game(storage), "CODE");
  site.folder = right;
  assert.equal(await site.visit(storage), "p1");
});

test("a second token of the same player is signed out, and not offered", async (t) => {
  const { site, storage } = await withBoth(t, ["matches"]);
  const text = JSON.stringify(storage.entries).replace("p2", "p1");
  assert.deepEqual(await offered(site.game(memory(JSON.parse(text)))), []);
  assert.deepEqual([...site.ended], ["t1"]);
});

/** The present guest has a record, another is set aside, and then a pupil's card is used. */
async function handedToAPupil(t) {
  const site = new Site(t);
  const game = site.game();
  site.folder.set((await newGuest(game, "Earlier")).token, ["matches"]);
  site.folder.set((await newGuest(game, "Teacher")).token, ["classes"]);
  assert.equal((await earlierGuests(game)).guests.length, 1);
  const welcome = site.routes["POST /devices"];
  site.routes["POST /devices"] = (body) => ({ ...welcome(body), has_card: true });
  return { site, game, pupil: await link(game, "K7QF-2MXD-39TW") };
}

test("a card signs out every guest that the device has been, and leads back to none", async (t) => {
  const { site, game, pupil } = await handedToAPupil(t);
  assert.deepEqual([...site.folder.keys()], [pupil.token]);
  await signOut(game);
  await restore(game);
  assert.deepEqual([await game.knownGuest(), (await earlierGuests(game)).guests], [null, []]);
});

test("a pupil whose card is refused never goes on as an ordinary guest", async (t) => {
  const { site, game, pupil } = await handedToAPupil(t);
  site.folder.delete(pupil.token);
  site.ended.add(pupil.token);
  const made = site.guestsMade;
  await assert.rejects(game.me(), { code: "unauthorized", ended: true });
  assert.equal(site.guestsMade, made);
});
