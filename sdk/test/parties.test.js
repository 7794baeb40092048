import assert from "node:assert/strict";
import { test } from "node:test";
import { joinParty, watchParty } from "wordduel-client/parties";
import { CODE, Stage } from "./stage.js";

function partyStage(t, party = {}) {
  const stage = new Stage(t);
  stage.room = { code: CODE, phase: "lobby", round_id: null, you: null, top: [], ...party };
  stage.state = () => ({
    type: "party",
    version: stage.version,
    now: stage.now,
    party: stage.room,
  });
  return stage;
}

function board(id, version, ...marks) {
  return { player_id: id, version, marks };
}

test("each player's newest board is kept, in whatever order they come", async (t) => {
  const stage = partyStage(t);
  const screen = await watchParty(stage.game(), CODE);
  const heard = [];
  screen.on("boards", (boards) => heard.push(boards));
  const push = (version, boards, player_ids) =>
    stage.push({ type: "boards", version, boards, player_ids });
  push(7, [board("ada", 7)], ["ada", "bo"]);
  push(7, [board("ada", 9, "G----", "GG---")]);
  push(7, [board("ada", 8, "G----"), board("bo", 7)]);
  assert.deepEqual(screen.boards, [board("ada", 9, "G----", "GG---"), board("bo", 7)]);

  push(21, [board("eve", 21)]);
  push(14, [], ["ada"]); // Bo was removed, before Eve came
  push(7, [board("bo", 8, "-----")], ["ada", "bo"]);
  assert.deepEqual(
    heard.at(-1).map(({ player_id }) => player_id),
    ["ada", "eve"],
  );
});

test("a host has no board, and comes back as the host", async (t) => {
  const stage = partyStage(t, { hosting: true });
  const host = await joinParty(stage.game(), `https://game.test/?party=${CODE}.`);
  stage.cut();
  await stage.run(1000);
  assert.equal(host.status, "online");
  assert.deepEqual(
    stage.messages("join").map(({ resume }) => resume),
    [false, true],
  );
});

test("a control that waits out an outage names the round that it was meant for", async (t) => {
  const stage = partyStage(t, { hosting: true, phase: "playing", round_id: "first" });
  const host = await joinParty(stage.game(), CODE);
  stage.cut();
  const ending = host.endRound();
  stage.change({ round_id: "second" });
  await stage.run(1000);
  await ending;
  assert.equal(stage.messages("end_round")[0].round_id, "first");
});

test("blocked sockets are told from a party that has gone", async (t) => {
  const stage = partyStage(t);
  stage.routes[`GET /parties/${CODE}`] = () => ({ code: CODE });
  stage.socketsOpen = false;
  const entry = assert.rejects(joinParty(stage.game(), CODE), { code: "blocked" });
  await stage.run(5000);
  await entry;
});

test("the boards follow a server that has gone back to an older version", async (t) => {
  const stage = partyStage(t);
  const screen = await watchParty(stage.game(), CODE);
  const push = (version, boards, player_ids) =>
    stage.push({ type: "boards", version, boards, player_ids });
  push(40, [board("ada", 40, "G----", "GG---"), board("bo", 40)], ["ada", "bo"]);
  stage.cut();
  await stage.run(1000);
  assert.equal(screen.boards.length, 2);
  push(7, [board("ada", 7, "G----"), board("eve", 7)], ["ada", "eve"]);
  assert.deepEqual(screen.boards, [board("ada", 7, "G----"), board("eve", 7)]);
});
