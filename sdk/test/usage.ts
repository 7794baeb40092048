// Never run: the generated types must take valid calls, and refuse the wrong ones.

import { fold, type Room, WordDuel, WordDuelError } from "wordduel-client";
import { createParty, joinParty } from "wordduel-client/parties";
import { leaderboard, report, stats } from "wordduel-client/player";
import type { Configure, Join, operations, RoomView } from "wordduel-client/protocol";
import { createPuzzle, dailyId, guess, openPuzzle } from "wordduel-client/puzzles";

const storage = { getItem: async () => null, setItem: async () => {} };
const game = new WordDuel("http://127.0.0.1:8000", { storage });
await game.createRoom();
await game.quickMatch({ mode: "duel" });
const room: Room = await game.createRoom({ rounds: 1, language: "a language added later" });
room.on("state", (state: RoomView) => state.seats[0]?.rows?.length);
room.on("close", (problem) => problem instanceof WordDuelError && problem.code);
await room.configure({ round_seconds: 60 });
(await game.config()).languages.map((language) => fold(language, "œuvre"));
(await game.me()).room?.length;
(await stats(game)).race.rating?.provisional;
(await report(game, "5d41402abc4b2a76b971", "cheating")).reason;
(await stats(game)).daily.en?.streak;
(await guess(game, await openPuzzle(game, dailyId("en")), "crane")).reveal?.word;
await createPuzzle(game, { match_id: "5d41402abc4b2a76b9719d91", round: 1 });
const party = await joinParty(game, (await createParty(game, { round_seconds: 240 })).code);
party.on("boards", (boards) => boards[0]?.marks.length);
(await party.endRound()).top[0]?.rank;

export const join: Join = { action: "join", id: "1", room: "K7QF2M", token: "t" };
export const lock: Configure = { action: "configure", id: "2", room: "K7QF2M", locked: true };
export const noBody: operations["createRoom"]["requestBody"] = undefined;

// @ts-expect-error: not a number of rounds
await room.configure({ rounds: 2 });
// @ts-expect-error: not a level
await room.addBot("impossible");
// @ts-expect-error: not a mode
await leaderboard(game, "chess");
// @ts-expect-error: not a reason
await report(game, "5d41402abc4b2a76b971", "winning");
// @ts-expect-error: a party has no bots
party.addBot("easy");
// @ts-expect-error: not an event
room.on("message", () => {});
