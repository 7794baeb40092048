/**
 * @param {WordDuel} game
 * @returns {Promise<Api.Statistics>}
 */
export function stats(game: WordDuel): Promise<Api.Statistics>;
/**
 * @param {WordDuel} game
 * @param {Api.Mode} mode
 * @returns {Promise<Api.RatingHistory>}
 */
export function ratingHistory(game: WordDuel, mode: Api.Mode): Promise<Api.RatingHistory>;
/**
 * @param {WordDuel} game
 * @param {Api.Mode} mode
 * @returns {Promise<Api.Leaderboard>}
 */
export function leaderboard(game: WordDuel, mode: Api.Mode): Promise<Api.Leaderboard>;
/**
 * @param {WordDuel} game
 * @param {boolean} listed
 * @returns {Promise<Api.Profile>}
 */
export function setListed(game: WordDuel, listed: boolean): Promise<Api.Profile>;
/**
 * @param {WordDuel} game
 * @param {string} language That of the words, for the player's other devices to offer too.
 * @returns {Promise<Api.Profile>}
 */
export function setLanguage(game: WordDuel, language: string): Promise<Api.Profile>;
/**
 * @param {WordDuel} game
 * @param {string} playerId
 * @param {Api.ReportReason} reason
 * @param {string} [name] The one that the reporter saw, which the player may since have changed.
 * @returns {Promise<Api.Report>}
 */
export function report(game: WordDuel, playerId: string, reason: Api.ReportReason, name?: string): Promise<Api.Report>;
/**
 * @param {WordDuel} game
 * @returns {Promise<Api.Holdings>}
 */
export function holdings(game: WordDuel): Promise<Api.Holdings>;
/**
 * With the lists of every page.
 * @param {WordDuel} game
 * @param {Stoppable & {onProgress?: (progress: Progress) => void}} [how]
 * @returns {Promise<Omit<Api.Export, "older_steps">>}
 */
export function exportData(game: WordDuel, { onProgress, signal }?: Stoppable & {
    onProgress?: (progress: Progress) => void;
}): Promise<Omit<Api.Export, "older_steps">>;
/** @param {WordDuel} game */
export function forget(game: WordDuel): Promise<void>;
/**
 * @param {WordDuel} game
 * @returns {Promise<Api.LinkCode>}
 */
export function linkCode(game: WordDuel): Promise<Api.LinkCode>;
/**
 * It replaces the old code at once, even if the reply is lost: prefer a draft.
 * @param {WordDuel} game
 * @returns {Promise<Api.RecoveryCode>}
 */
export function recoveryCode(game: WordDuel): Promise<Api.RecoveryCode>;
/**
 * It works, and replaces the old code, only once it is confirmed.
 * @param {WordDuel} game
 * @returns {Promise<Api.RecoveryCode>}
 */
export function draftRecoveryCode(game: WordDuel): Promise<Api.RecoveryCode>;
/**
 * @param {WordDuel} game
 * @param {string} code The latest draft, once the player has saved it.
 * @returns {Promise<void>}
 */
export function confirmRecoveryCode(game: WordDuel, code: string): Promise<void>;
/**
 * @param {WordDuel} game
 * @param {string} code Of any kind, or a link.
 * @returns {Promise<Api.Identity>}
 */
export function ownerOf(game: WordDuel, code: string): Promise<Api.Identity>;
/**
 * Becomes the code's owner, and signs this device out of the guest that was here. Ask first.
 * A pupil's card also gives up every earlier guest.
 * @param {WordDuel} game
 * @param {string} code Of any kind, or a link.
 * @returns {Promise<Api.Welcome>}
 */
export function link(game: WordDuel, code: string): Promise<Api.Welcome>;
/**
 * For the site's own pages, before any other call: if storage was cleared, asks the cookies.
 * @param {WordDuel} game
 */
export function restore(game: WordDuel): Promise<void>;
/**
 * Asks after the guests that were set aside. One may come back by itself: see `knownGuest`.
 * @param {WordDuel} game
 * @returns {Promise<EarlierGuests>}
 */
export function earlierGuests(game: WordDuel): Promise<EarlierGuests>;
/**
 * The player's choice. The guests that they did not choose are kept, as `declined`.
 * @param {WordDuel} game
 * @param {string} playerId An earlier guest's, or the present one's.
 */
export function switchTo(game: WordDuel, playerId: string): Promise<void>;
/**
 * For someone else at the same device. The present guest becomes an earlier one, and is kept.
 * @param {WordDuel} game
 * @param {string} name
 * @returns {Promise<Api.Welcome>}
 */
export function newGuest(game: WordDuel, name: string): Promise<Api.Welcome>;
/**
 * @param {WordDuel} game
 * @returns {Promise<Api.Devices>}
 */
export function devices(game: WordDuel): Promise<Api.Devices>;
/**
 * Has this device notified, or changes what of.
 * @param {WordDuel} game
 * @param {Api.NewSubscription} wish A `PushSubscription`'s `toJSON()`, with any other fields.
 * @returns {Promise<Api.SubscriptionView>}
 */
export function subscribe(game: WordDuel, wish: Api.NewSubscription): Promise<Api.SubscriptionView>;
/**
 * @param {WordDuel} game
 * @returns {Promise<Api.OwnSubscription>}
 */
export function subscription(game: WordDuel): Promise<Api.OwnSubscription>;
/**
 * @param {WordDuel} game
 * @returns {Promise<void>}
 */
export function unsubscribe(game: WordDuel): Promise<void>;
/**
 * @param {WordDuel} game
 * @param {string} [deviceId] By default this device, which is left with no guest. A pupil's card
 *   leaves it even if the server cannot be reached.
 */
export function signOut(game: WordDuel, deviceId?: string): Promise<void>;
export type Progress = {
    /**
     * How many matches, puzzles and so on have come.
     */
    items: number;
    /**
     * The server has asked for a pause.
     */
    isWaiting: boolean;
};
export type EarlierGuests = {
    /**
     * Those that can be switched to.
     */
    guests: (Api.Holdings & {
        declined: boolean;
    })[];
    /**
     * How many more this device holds, at least.
     */
    unavailable: number;
};
import type { WordDuel } from "./client.js";
import type * as Api from "../types/protocol.js";
import type { Stoppable } from "./client.js";
