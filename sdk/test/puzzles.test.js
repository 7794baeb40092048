import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { dailyId, puzzleId, verdict } from "wordduel-client/puzzles";

const ID = "6b2a7c80f3d5a1c2b4e6d8f9";

test("the daily word goes by the device's own date", () => {
  const moment = new Date("2026-12-29T11:00:00Z");
  const zones = { "Etc/GMT+12": "28", "Europe/Paris": "29", "Etc/GMT-14": "30" };
  for (const [zone, day] of Object.entries(zones)) {
    process.env.TZ = zone;
    assert.equal(dailyId("ko", moment), `daily-ko-2026-12-${day}`);
  }
});

test("every hour of a day of 23 or 25 has that day's id", () => {
  process.env.TZ = "Europe/Paris";
  for (const [midnight, date, hours] of [
    ["2027-03-27T23:00Z", "2027-03-28", 23],
    ["2027-10-30T22:00Z", "2027-10-31", 25],
  ]) {
    const ids = Array.from({ length: 30 }, (_, hour) =>
      dailyId("fr", new Date(Date.parse(midnight) + (hour - 2) * 3_600_000)),
    );
    assert.equal(ids.filter((id) => id === `daily-fr-${date}`).length, hours);
    assert.equal(new Set(ids).size, 3);
  }
});

test("an id is found in a link, whatever a chat has stuck to it", () => {
  const found = {
    [` ${ID}`]: ID,
    [`Try the same word: https://game.test/?puzzle=${ID}).`]: ID,
    [`https://out.test/?u=https%3A%2F%2Fgame.test%2F%3Fpuzzle%3D${ID}&h=1`]: ID,
    "https://game.test/?puzzle=daily-en-2026-12-29!": "daily-en-2026-12-29",
    [`https://game.test/?review=${ID}`]: null,
    [`${ID}0`]: null,
    K7QF2M: null,
  };
  for (const [text, id] of Object.entries(found)) assert.equal(puzzleId(text), id, text);
});

test("a reveal is checked against the commitment from before", () => {
  const commitment = createHash("sha256").update("salt:crane").digest("hex");
  const verdicts = [null, { salt: "salt", letters: "crane" }, { salt: "salt", letters: "crate" }];
  assert.deepEqual(
    verdicts.map((reveal) => verdict(commitment, { reveal })),
    [null, "held", "broken"],
  );
});
