// The SDK, through which goes all that the client says to the server.

import { locale } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";
import { WordDuel } from "../wordduel_sdk/index.js";

/** @import { Room as LiveRoom } from "../wordduel_sdk/index.js" */

const NOBODY = "";

export const game = new WordDuel();
// The interface language can change at any time before a guest is first needed.
Object.defineProperty(game, "language", { get: () => locale });

/** @type {LiveRoom | null} */
let entered = null;
/** @type {Promise<unknown>} */
let departure = Promise.resolve();
/** The server no longer knew the player who was here, and the SDK made a new guest. */
export let wasReplaced = false;
/** Whom this tab last showed. */
let shownPlayer = NOBODY;

// If another tab has changed players, this one's buttons would act on someone it does not show.
for (const event of ["storage", "pageshow"]) {
  addEventListener(event, () => {
    const isOutdated = shownPlayer && (recall("player") ?? shownPlayer) !== shownPlayer;
    if (isOutdated) location.replace(location.pathname);
  });
}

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
 * @param {Pick<LiveRoom, "leave">} live
 * @param {() => void} failed The seat may then still be ours, and the home screen offers it.
 */
export function depart(live, failed) {
  departure = live.leave().catch(failed);
}

/** Null without a guest: looking makes none. */
export async function ownProfile() {
  await departure;
  if (!(await game.knownGuest())) return null;
  const profile = await game.me();
  noticePlayer(profile.player_id);
  return profile;
}

/** @param {string} id Whom the server has just taken this device for. */
export function noticePlayer(id) {
  wasReplaced ||= ![null, NOBODY, id].includes(recall("player"));
  rememberPlayer(id);
}

/** For when the person has chosen to be another player, or none. */
export function expectNewPlayer() {
  wasReplaced = false;
  rememberPlayer(NOBODY);
}

/** @param {string} id */
function rememberPlayer(id) {
  shownPlayer = id;
  remember("player", id);
}
