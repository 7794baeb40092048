import assert from "node:assert/strict";
import { test } from "node:test";
import { watchParty } from "wordduel-client/parties";
import { CODE, Stage } from "./stage.js";

test("a listener hears of the boards", async (t) => {
  const stage = new Stage(t);
  stage.state = () => ({ type: "party", version: 1, now: stage.now, party: { you: null } });
  const screen = await watchParty(stage.game(), CODE);
  const heard = [];
  screen.on("boards", (boards) => heard.push(boards));
  const boards = [{ player_id: "ada", version: 7, marks: ["G----"] }];
  stage.push({ type: "boards", version: 7, boards });
  assert.deepEqual(heard, [boards]);
});
