// The SDK, through which goes all that the client says to the server.

import { locale } from "../core/i18n.js";
import { WordDuel } from "../wordduel_sdk/index.js";

/** @import { Room as LiveRoom } from "../wordduel_sdk/index.js" */

export const game = new WordDuel();
// The interface language can change at any time before a guest is first needed.
Object.defineProperty(game, "language", { get: () => locale });

/** @type {LiveRoom | null} */
let entered = null;
/** @type {Promise<unknown>} */
let departure = Promise.resolve();

/** @param {LiveRoom} live A room that one screen entered, for the room's own screen to take. */
export function handOver(live) {
  entered = live;
}

export function takeOver() {
  const live = entered;
  entered = null;
  return live;
}

/**
 * @param {LiveRoom} live
 * @param {() => void} failed The seat may then still be ours, and the home screen offers it.
 */
export function depart(live, failed) {
  departure = live.leave().catch(failed);
}

/** The room in which the player still has a seat, if any. */
export async function heldRoom() {
  await departure;
  const code = (await game.knownGuest()) && (await game.me()).room;
  return code ? game.lookUp(code) : null;
}
