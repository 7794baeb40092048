// One client times both servers by turns, from sending a guess until the last rival has its frame.
// Takes {wordduel, colyseus, words} as JSON, and prints each server's times in milliseconds.

import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "colyseus.js";
import WebSocket from "ws";

const ROOMS = 20;
const SEATS = 4;
const ROUNDS = 3;
// So that each guess finds its server at rest, and no socket nears its rate limit.
const PAUSE_MS = 3;

const { wordduel, colyseus, words } = JSON.parse(process.argv[2]);

async function post(path, token) {
  const headers = { authorization: `Bearer ${token}` };
  return (await fetch(`${wordduel}/api/v1${path}`, { method: "POST", headers })).json();
}

class Player extends EventEmitter {
  async join(invitation, token) {
    this.code = invitation.code;
    this.socket = new WebSocket(invitation.socket_url);
    this.socket.on("message", (text) => {
      const frame = JSON.parse(text);
      if (frame.type !== "state") throw new Error(`Refused: ${text}`);
      this.room = frame.room;
      this.emit("frame");
    });
    await once(this.socket, "open");
    this.send("join", { token });
    await once(this, "frame");
    return this;
  }

  send(action, fields) {
    this.socket.send(JSON.stringify({ action, id: randomUUID(), room: this.code, ...fields }));
  }

  guess(word) {
    this.send("guess", { word, round_id: this.room.round_id });
  }
}

class PeerPlayer extends EventEmitter {
  constructor(room) {
    super();
    this.room = room;
    room.onMessage("row", () => this.emit("frame"));
  }

  guess(word) {
    this.room.send("guess", { word });
  }
}

async function openRace() {
  const players = [];
  let invitation;
  while (players.length < SEATS) {
    const { token } = await post("/players");
    invitation ??= await post("/rooms", token);
    players.push(await new Player().join(invitation, token));
  }
  return players;
}

async function openRelay() {
  const client = new Client(colyseus);
  const rooms = [await client.create("relay")];
  while (rooms.length < SEATS) rooms.push(await client.joinById(rooms[0].roomId));
  return rooms.map((room) => new PeerPlayer(room));
}

async function timeGuess(players, seat, word) {
  await sleep(PAUSE_MS);
  const arrivals = players.map((player) => once(player, "frame").then(() => performance.now()));
  const sent = performance.now();
  players[seat].guess(word);
  return Math.max(...(await Promise.all(arrivals)).toSpliced(seat, 1)) - sent;
}

const pairs = [];
while (pairs.length < ROOMS) pairs.push({ race: await openRace(), relay: await openRelay() });
for (const { race } of pairs) race[0].send("start");

const times = { "Word Duel": [], Colyseus: [] };
for (let round = 1; round <= ROUNDS; round++) {
  for (const player of pairs.flatMap(({ race }) => race)) {
    while (player.room.round !== round || player.room.phase !== "playing") await once(player, "frame");
  }
  for (const word of words) {
    for (let seat = 0; seat < SEATS; seat++) {
      for (const { race, relay } of pairs) {
        times["Word Duel"].push(await timeGuess(race, seat, word));
        times.Colyseus.push(await timeGuess(relay, seat, word));
      }
    }
  }
}
process.stdout.write(JSON.stringify(times), () => process.exit());
