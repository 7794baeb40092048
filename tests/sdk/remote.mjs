// Lets a test in Python call the SDK: one JSON line in for each call, and one out when it settles.

import { createInterface } from "node:readline";
import { fold, WordDuel } from "wordduel-client";
import * as ofClasses from "wordduel-client/classes";
import * as ofGroups from "wordduel-client/groups";
import * as ofParties from "wordduel-client/parties";
import * as ofPlayer from "wordduel-client/player";
import * as ofPuzzles from "wordduel-client/puzzles";
import * as ofDuels from "wordduel-client/slow-duels";

const used = new Set();
const game = new WordDuel(process.argv[2], {
  fetch(url, request) {
    used.add(`${request.method} ${new URL(url).pathname}`);
    return fetch(url, request);
  },
  WebSocket: class extends WebSocket {
    send(text) {
      used.add(JSON.parse(text).action);
      super.send(text);
    }
  },
});
const tools = {
  used: () => [...used],
  fold: (language, texts) => texts.map((text) => fold(language, text)),
};
const entries = [ofClasses, ofDuels, ofGroups, ofParties, ofPlayer, ofPuzzles];
const [classes, duels, groups, parties, player, puzzles] = entries.map((entry) =>
  Object.fromEntries(Object.entries(entry).map(([name, call]) => [name, call.bind(null, game)])),
);
let room;

for await (const line of createInterface({ input: process.stdin })) {
  const [target, name, ...args] = JSON.parse(line);
  const object = { game, room, classes, duels, groups, parties, player, puzzles, tools }[target];
  try {
    const value = typeof object[name] === "function" ? await object[name](...args) : object[name];
    if (value?.on) room = value;
    const bytes = value instanceof ArrayBuffer && Buffer.from(value).toString("hex");
    console.log(JSON.stringify({ value: value?.on ? value.state : bytes || value }));
  } catch (error) {
    console.log(JSON.stringify({ refused: error.code ?? error.stack }));
  }
}
room?.close();
