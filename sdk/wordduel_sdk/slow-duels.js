// Slow duels: the duel with a day or three for each move. They need no socket.

import { guestsOf } from "./client.js";

/** @import * as Api from "../types/protocol.js" */
/** @import { WordDuel } from "./client.js" */

export { verdict } from "./puzzles.js";

/**
 * The id in a link, whatever a chat has stuck to it. Null if there is none.
 * @param {string} text
 */
export function duelId(text) {
  return text.match(/(?:^\s*|duel(?:=|%3D))([\da-f]{24})(?![\da-z])/)?.[1] ?? null;
}

/**
 * @param {WordDuel} game
 * @param {Api.NewSlowDuel} [wish] Without a `rival_id`, it is for the first who has its `url`.
 * @returns {Promise<Api.SlowDuelView>}
 */
export function offerDuel(game, wish = {}) {
  return guestsOf(game).request("POST", "/slow-duels", wish);
}

/**
 * @param {WordDuel} game
 * @param {string} id Or a link.
 * @returns {Promise<Api.SlowDuelView>}
 */
export function openDuel(game, id) {
  return guestsOf(game).request("GET", pathOf(id));
}

/**
 * Those that wait for the player come first.
 * @param {WordDuel} game
 * @returns {Promise<Api.SlowDuels>}
 */
export function duels(game) {
  return guestsOf(game).request("GET", "/players/me/slow-duels");
}

/**
 * @param {WordDuel} game
 * @param {string} id
 */
export function accept(game, id) {
  return act(game, id, "accept");
}

/**
 * Turns an offer down, or takes back one's own.
 * @param {WordDuel} game
 * @param {string} id
 * @param {{refuseMore?: boolean}} [how] Whether to refuse its maker's later offers too.
 */
export function decline(game, id, { refuseMore = false } = {}) {
  return act(game, id, "decline", { refuse_more: refuseMore });
}

/**
 * Plays the row after those that `duel` has, so repeating the call never plays a second.
 * @param {WordDuel} game
 * @param {Pick<Api.SlowDuelView, "duel_id" | "board">} duel
 * @param {string} word
 */
export function guess(game, { duel_id: id, board }, word) {
  return act(game, id, "guesses", { word, row: board.length + 1 });
}

/**
 * @param {WordDuel} game
 * @param {string} id
 */
export function resign(game, id) {
  return act(game, id, "resign");
}

/**
 * Offers another duel, or accepts the one that the rival has offered. It gives that duel.
 * @param {WordDuel} game
 * @param {string} id A finished duel's.
 */
export function rematch(game, id) {
  return act(game, id, "rematch");
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {string} action
 * @param {object} [body]
 * @returns {Promise<Api.SlowDuelView>}
 */
function act(game, id, action, body) {
  return guestsOf(game).request("POST", `${pathOf(id)}/${action}`, body);
}

/** @param {string} id Or a link. */
function pathOf(id) {
  return `/slow-duels/${encodeURIComponent(duelId(id) ?? id)}`;
}
