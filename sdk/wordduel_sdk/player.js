// A player who lasts: their record, their devices and their data.

import { guestsOf } from "./client.js";
import { cursorQuery, WordDuelError } from "./http.js";

/** @import * as Api from "../types/protocol.js" */
/** @import { Stoppable, WordDuel } from "./client.js" */

const SUBSCRIPTIONS = "/players/me/push-subscriptions";

/**
 * @typedef {object} Progress
 * @property {number} items How many matches, puzzles and so on have come.
 * @property {boolean} isWaiting The server has asked for a pause.
 *
 * @typedef {object} EarlierGuests
 * @property {(Api.Holdings & {declined: boolean})[]} guests Those that can be switched to.
 * @property {number} unavailable How many more this device holds, at least.
 */

const PAGED = ["matches", "puzzles", "parties", "hosted", "lists", "older_steps", "homework"];
const ASK_AGAIN = ["rate_limited", "try_again"];
const WAITS_S = [1, 2, 4, 8, 15, 30, 60, 60, 60, 60];

/**
 * @param {WordDuel} game
 * @returns {Promise<Api.Statistics>}
 */
export function stats(game) {
  return guestsOf(game).request("GET", "/players/me/stats");
}

/**
 * @param {WordDuel} game
 * @param {Api.Mode} mode
 * @returns {Promise<Api.RatingHistory>}
 */
export function ratingHistory(game, mode) {
  return guestsOf(game).request("GET", `/players/me/ratings/${mode}`);
}

/**
 * @param {WordDuel} game
 * @param {Api.Mode} mode
 * @returns {Promise<Api.Leaderboard>}
 */
export function leaderboard(game, mode) {
  return guestsOf(game).send("GET", `/leaderboards/${mode}`);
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
 * @param {string} language That of the words, for the player's other devices to offer too.
 * @returns {Promise<Api.Profile>}
 */
export function setLanguage(game, language) {
  return asThisGuest(game, "PATCH", "/players/me", { language });
}

/**
 * @param {WordDuel} game
 * @param {string} playerId
 * @param {Api.ReportReason} reason
 * @param {string} [name] The one that the reporter saw, which the player may since have changed.
 * @returns {Promise<Api.Report>}
 */
export function report(game, playerId, reason, name) {
  return guestsOf(game).request("POST", "/reports", { player_id: playerId, reason, name });
}

/**
 * @param {WordDuel} game
 * @returns {Promise<Api.Holdings>}
 */
export function holdings(game) {
  return guestsOf(game).request("GET", "/players/me/holdings");
}

/**
 * With the lists of every page.
 * @param {WordDuel} game
 * @param {Stoppable & {onProgress?: (progress: Progress) => void}} [how]
 * @returns {Promise<Omit<Api.Export, "older_steps">>}
 */
export async function exportData(game, { onProgress, signal } = {}) {
  const { token } = await guestsOf(game).current();
  let items = 0;

  /** @param {string} query */
  async function fetchPage(query) {
    for (let tries = 0; ; tries++) {
      if (signal?.aborted) throw new WordDuelError({ code: "closed", message: "It was stopped." });
      try {
        const page = await guestsOf(game).send(
          "GET",
          `/players/me/export${query}`,
          undefined,
          token,
        );
        for (const list of PAGED) items += page[list].length;
        onProgress?.({ items, isWaiting: false });
        return page;
      } catch (error) {
        const seconds = WAITS_S[tries];
        if (!seconds || !ASK_AGAIN.includes(/** @type {WordDuelError} */ (error).code)) throw error;
        onProgress?.({ items, isWaiting: true });
        await new Promise((resume) => setTimeout(resume, seconds * 1000));
      }
    }
  }

  const whole = await fetchPage("");
  while (whole.cursor) {
    const page = await fetchPage(cursorQuery(whole.cursor));
    for (const list of PAGED) whole[list].push(...page[list]);
    whole.cursor = page.cursor;
  }
  const { older_steps: older, ...data } = whole;
  return { ...data, steps: [...older.reverse(), ...data.steps] };
}

/** @param {WordDuel} game */
export function forget(game) {
  return end(game, ({ token }) => guestsOf(game).send("DELETE", "/players/me", undefined, token));
}

/**
 * @param {WordDuel} game
 * @returns {Promise<Api.LinkCode>}
 */
export function linkCode(game) {
  return newCode(game, "/players/me/link-codes");
}

/**
 * It replaces the old code at once, even if the reply is lost: prefer a draft.
 * @param {WordDuel} game
 * @returns {Promise<Api.RecoveryCode>}
 */
export function recoveryCode(game) {
  return newCode(game, "/players/me/recovery-code");
}

/**
 * It works, and replaces the old code, only once it is confirmed.
 * @param {WordDuel} game
 * @returns {Promise<Api.RecoveryCode>}
 */
export function draftRecoveryCode(game) {
  return newCode(game, "/players/me/recovery-code/draft");
}

/**
 * @param {WordDuel} game
 * @param {string} code The latest draft, once the player has saved it.
 * @returns {Promise<void>}
 */
export function confirmRecoveryCode(game, code) {
  return asThisGuest(game, "POST", "/players/me/recovery-code/confirm", { code });
}

/**
 * @param {WordDuel} game
 * @param {string} code Of any kind, or a link.
 * @returns {Promise<Api.Identity>}
 */
export function ownerOf(game, code) {
  return guestsOf(game).send("POST", "/devices/preview", { code: code.split("#").pop() });
}

/**
 * Becomes the code's owner, and signs this device out of the guest that was here. Ask first.
 * A pupil's card also gives up every earlier guest.
 * @param {WordDuel} game
 * @param {string} code Of any kind, or a link.
 * @returns {Promise<Api.Welcome>}
 */
export async function link(game, code) {
  const left = await game.knownGuest();
  const guest = await guestsOf(game).send("POST", "/devices", { code: code.split("#").pop() });
  // Another device may sign this one out or have it forgotten, so its name is never taken again.
  const linked = { ...guest, dropsName: true };
  await (guest.has_card ? guestsOf(game).handTo(linked) : guestsOf(game).keep(linked));
  if (!left || guest.has_card) return guest;
  await guestsOf(game)
    .revoke(left)
    .catch(async ({ code, ended }) => {
      // The player cannot have been told what a guest holds that the server does not know.
      const isUnknown = code === "unauthorized" && !ended;
      if (isUnknown && !left.has_card) await guestsOf(game).earlier.add(left);
    });
  return guest;
}

/**
 * For the site's own pages, before any other call: if storage was cleared, asks the cookies.
 * @param {WordDuel} game
 */
export async function restore(game) {
  const all = guestsOf(game);
  if (!(await all.known())) await all.askCookies();
  // A page that outlived the clearing has stored its own guest again, but not the earlier ones.
  else if ((await all.cookiesHoldMore()) === undefined) await all.askCookies().catch(() => {});
}

/**
 * Asks after the guests that were set aside. One may come back by itself: see `knownGuest`.
 * @param {WordDuel} game
 * @returns {Promise<EarlierGuests>}
 */
export async function earlierGuests(game) {
  const found = await guestsOf(game).lookBack();
  const known = found.flatMap(({ guest, holdings }) =>
    holdings ? { ...holdings, declined: Boolean(guest.declined) } : [],
  );
  const inCookies = (await guestsOf(game).cookiesHoldMore()) ? 1 : 0;
  return { guests: known, unavailable: found.length - known.length + inCookies };
}

/**
 * The player's choice. The guests that they did not choose are kept, as `declined`.
 * @param {WordDuel} game
 * @param {string} playerId An earlier guest's, or the present one's.
 */
export async function switchTo(game, playerId) {
  const offered = (await guestsOf(game).lookBack()).filter(({ holdings }) => holdings);
  const chosen = offered.find(({ guest }) => guest.player_id === playerId);
  if (!chosen && (await game.knownGuest())?.player_id !== playerId) {
    throw new WordDuelError({ code: "not_found", message: "There is no such guest to be had." });
  }
  for (const { guest } of offered) await guestsOf(game).earlier.add({ ...guest, declined: true });
  if (chosen) await guestsOf(game).switchTo(chosen.guest);
}

/**
 * For someone else at the same device. The present guest becomes an earlier one, and is kept.
 * @param {WordDuel} game
 * @param {string} name
 * @returns {Promise<Api.Welcome>}
 */
export function newGuest(game, name) {
  return guestsOf(game).addGuest(name);
}

/**
 * @param {WordDuel} game
 * @returns {Promise<Api.Devices>}
 */
export function devices(game) {
  return asThisGuest(game, "GET", "/players/me/devices");
}

/**
 * Has this device notified, or changes what of.
 * @param {WordDuel} game
 * @param {Api.NewSubscription} wish A `PushSubscription`'s `toJSON()`, with any other fields.
 * @returns {Promise<Api.SubscriptionView>}
 */
export function subscribe(game, wish) {
  return asThisGuest(game, "POST", SUBSCRIPTIONS, wish);
}

/**
 * @param {WordDuel} game
 * @returns {Promise<Api.OwnSubscription>}
 */
export function subscription(game) {
  return asThisGuest(game, "GET", SUBSCRIPTIONS);
}

/**
 * @param {WordDuel} game
 * @returns {Promise<void>}
 */
export function unsubscribe(game) {
  return asThisGuest(game, "DELETE", SUBSCRIPTIONS);
}

/**
 * @param {WordDuel} game
 * @param {string} [deviceId] By default this device, which is left with no guest. A pupil's card
 *   leaves it even if the server cannot be reached.
 */
export async function signOut(game, deviceId) {
  const all = guestsOf(game);
  if (deviceId) {
    const guest = await all.known();
    if (!guest) return;
    await all.amend(guest, { dropsName: true });
    return all.revoke(guest, deviceId);
  }
  if ((await all.known())?.has_card) return all.handTo(null);
  await end(game, (guest) =>
    all.revoke(guest).catch((error) => {
      // Kept, a token that the server does not know now could come back for the next person.
      if (error.code !== "unauthorized") throw error;
    }),
  );
}

/**
 * Leaves this device with no guest, present or earlier.
 * @param {WordDuel} game
 * @param {(guest: import("./guests.js").Guest) => Promise<unknown>} tellServer
 */
async function end(game, tellServer) {
  const guest = await game.knownGuest();
  if (!guest) return;
  // These first, since the last reply may be lost.
  await guestsOf(game).amend(guest, { dropsName: true });
  await guestsOf(game).clearEarlier();
  await tellServer(guest);
  await guestsOf(game).keep(null);
}

/**
 * @param {WordDuel} game
 * @param {string} path
 */
async function newCode(game, path) {
  await guestsOf(game).amend(await guestsOf(game).current(), { dropsName: true });
  return asThisGuest(game, "POST", path);
}

/**
 * Never as a replacement: a code or an export of a new, empty guest would deceive.
 * @param {WordDuel} game
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function asThisGuest(game, method, path, body) {
  return guestsOf(game).send(method, path, body, (await guestsOf(game).current()).token);
}
