import assert from "node:assert/strict";
import { test } from "node:test";
import { createGroup, inviteCode, joinGroup } from "wordduel-client/groups";
import { Stage } from "./stage.js";

const CODE = "K7QF2M9D4HXT6CRW3NPV";
const GROUPED = "K7QF-2M9D-4HXT-6CRW-3NPV";

test("an invitation's code is found as it was typed, or in a link", () => {
  const found = {
    [GROUPED.toLowerCase().replaceAll("-", " \u2013 ")]: CODE,
    [`Join us: https://game.test/?page=join#${GROUPED}).`]: CODE,
    [`https://out.test/?u=https%3A%2F%2Fgame.test%2F%3Fpage%3Djoin%23${GROUPED}&h=1`]: CODE,
    [`${GROUPED}-2222`]: null,
    [`https://game.test/?page=link#${GROUPED}`]: null,
    K7QF2M: null,
  };
  for (const [text, code] of Object.entries(found)) assert.equal(inviteCode(text), code, text);
});

test("a group is made and joined in this device's time zone, unless another is given", async (t) => {
  process.env.TZ = "Asia/Seoul";
  const stage = new Stage(t);
  stage.routes["POST /groups"] = stage.routes["POST /groups/join"] = (body) => body;
  const game = stage.game();
  assert.deepEqual(await joinGroup(game, GROUPED), { code: CODE, time_zone: "Asia/Seoul" });
  assert.equal((await createGroup(game, { name: "Us", time_zone: "UTC" })).time_zone, "UTC");
});
