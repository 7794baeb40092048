// A player who lasts. Apart from the main entry, so that a client that only plays stays small.

import { guestsOf } from "./guests.js";

/** @import * as Api from "../types/protocol.js" */
/** @import { WordDuel } from "./client.js" */

/**
 * @param {WordDuel} game
 * @returns {Promise<Api.Statistics>}
 */
export function stats(game) {
  return guests(game).request("GET", "/players/me/stats");
}

/**
 * @param {WordDuel} game
 * @param {Api.Mode} mode
 * @returns {Promise<Api.RatingHistory>}
 */
export function ratingHistory(game, mode) {
  return guests(game).request("GET", `/players/me/ratings/${mode}`);
}

/**
 * @param {WordDuel} game
 * @param {Api.Mode} mode
 * @returns {Promise<Api.Leaderboard>}
 */
export function leaderboard(game, mode) {
  return guests(game).send("GET", `/leaderboards/${mode}`);
}

/**
 * @param {WordDuel} game
 * @param {boolean} listed
 * @returns {Promise<Api.Profile>}
 */
export function setListed(game, listed) {
  return asThisGuest(game, "PATCH", "/players/me", { listed });
}

/**
 * @param {WordDuel} game
 * @param {string} playerId
 * @param {Api.ReportReason} reason
 * @returns {Promise<Api.Report>}
 */
export function report(game, playerId, reason) {
  return guests(game).request("POST", "/reports", { player_id: playerId, reason });
}

/**
 * With the matches and puzzles of every page.
 * @param {WordDuel} game
 * @returns {Promise<Api.Export>}
 */
export async function exportData(game) {
  const whole = await asThisGuest(game, "GET", "/players/me/export");
  while (whole.cursor) {
    const page = await asThisGuest(game, "GET", `/players/me/export?cursor=${whole.cursor}`);
    for (const list of ["matches", "puzzles", "parties", "hosted", "lists"]) {
      whole[list].push(...page[list]);
    }
    whole.cursor = page.cursor;
  }
  return whole;
}

/** @param {WordDuel} game */
export async function forget(game) {
  const guest = await game.knownGuest();
  if (!guest) return;
  // First, since the reply may be lost.
  await guests(game).dropName(guest);
  await asThisGuest(game, "DELETE", "/players/me");
  await guests(game).keep(null);
}

/**
 * @param {WordDuel} game
 * @returns {Promise<Api.LinkCode>}
 */
export function linkCode(game) {
  return newCode(game, "/players/me/link-codes");
}

/**
 * @param {WordDuel} game
 * @returns {Promise<Api.RecoveryCode>}
 */
export function recoveryCode(game) {
  return newCode(game, "/players/me/recovery-code");
}

/**
 * @param {WordDuel} game
 * @param {string} code Either kind, or a link.
 * @returns {Promise<Api.Identity>}
 */
export function ownerOf(game, code) {
  return guests(game).send("POST", "/devices/preview", { code: code.split("#").pop() });
}

/**
 * Becomes the code's owner, and signs this device out of the guest that was here. Ask first.
 * @param {WordDuel} game
 * @param {string} code Either kind, or a link.
 * @returns {Promise<Api.Welcome>}
 */
export async function link(game, code) {
  const earlier = await game.knownGuest();
  const guest = await guests(game).send("POST", "/devices", { code: code.split("#").pop() });
  await keepLinked(game, guest);
  // Only tidying: its token is no longer kept anywhere.
  if (earlier) await revoke(game, earlier).catch(() => {});
  return guest;
}

/**
 * For the site's own pages, before any other call: if storage was cleared, asks the cookie.
 * @param {WordDuel} game
 */
export async function restore(game) {
  if (await game.knownGuest()) return;
  const { guest } = await guests(game).send("POST", "/devices/restore");
  if (guest) await keepLinked(game, guest);
}

/**
 * @param {WordDuel} game
 * @returns {Promise<Api.Devices>}
 */
export function devices(game) {
  return asThisGuest(game, "GET", "/players/me/devices");
}

/**
 * @param {WordDuel} game
 * @param {string} [deviceId] By default this device, which is left with no guest.
 */
export async function signOut(game, deviceId) {
  const guest = await game.knownGuest();
  if (!guest) return;
  await guests(game).dropName(guest);
  await revoke(game, guest, deviceId);
  if (!deviceId) await guests(game).keep(null);
}

/**
 * @param {WordDuel} game
 * @param {Api.Welcome} guest
 * @param {string} [deviceId]
 */
async function revoke(game, { token }, deviceId) {
  const { send } = guests(game);
  const path = "/players/me/devices";
  /** @type {Api.DeviceView[]} */
  const all = deviceId ? [] : (await send("GET", path, undefined, token)).devices;
  const id = deviceId ?? all.find((device) => device.current)?.device_id;
  await send("DELETE", `${path}/${encodeURIComponent(`${id}`)}`, undefined, token);
}

/**
 * @param {WordDuel} game
 * @param {string} path
 */
async function newCode(game, path) {
  await guests(game).dropName(await guests(game).current());
  return asThisGuest(game, "POST", path);
}

/**
 * Another device may sign such a guest out or have it forgotten, so its name is never taken again.
 * @param {WordDuel} game
 * @param {Api.Welcome} guest
 */
function keepLinked(game, guest) {
  return guests(game).keep(Object.assign({ dropsName: true }, guest));
}

/**
 * Never as a replacement: a code or an export of a new, empty guest would deceive.
 * @param {WordDuel} game
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function asThisGuest(game, method, path, body) {
  return guests(game).send(method, path, body, (await guests(game).current()).token);
}

/**
 * @param {WordDuel} game
 * @returns {import("./guests.js").Guests}
 */
function guests(game) {
  return guestsOf.get(game);
}
