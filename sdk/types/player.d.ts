/** @import * as Api from "../types/protocol.js" */
/** @import { WordDuel } from "./client.js" */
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
 * @param {string} playerId
 * @param {Api.ReportReason} reason
 * @returns {Promise<Api.Report>}
 */
export function report(game: WordDuel, playerId: string, reason: Api.ReportReason): Promise<Api.Report>;
/**
 * With the matches and puzzles of every page.
 * @param {WordDuel} game
 * @returns {Promise<Api.Export>}
 */
export function exportData(game: WordDuel): Promise<Api.Export>;
/** @param {WordDuel} game */
export function forget(game: WordDuel): Promise<void>;
/**
 * @param {WordDuel} game
 * @returns {Promise<Api.LinkCode>}
 */
export function linkCode(game: WordDuel): Promise<Api.LinkCode>;
/**
 * @param {WordDuel} game
 * @returns {Promise<Api.RecoveryCode>}
 */
export function recoveryCode(game: WordDuel): Promise<Api.RecoveryCode>;
/**
 * @param {WordDuel} game
 * @param {string} code Either kind, or a link.
 * @returns {Promise<Api.Identity>}
 */
export function ownerOf(game: WordDuel, code: string): Promise<Api.Identity>;
/**
 * Becomes the code's owner, and signs this device out of the guest that was here. Ask first.
 * @param {WordDuel} game
 * @param {string} code Either kind, or a link.
 * @returns {Promise<Api.Welcome>}
 */
export function link(game: WordDuel, code: string): Promise<Api.Welcome>;
/**
 * For the site's own pages, before any other call: if storage was cleared, asks the cookie.
 * @param {WordDuel} game
 */
export function restore(game: WordDuel): Promise<void>;
/**
 * @param {WordDuel} game
 * @returns {Promise<Api.Devices>}
 */
export function devices(game: WordDuel): Promise<Api.Devices>;
/**
 * @param {WordDuel} game
 * @param {string} [deviceId] By default this device, which is left with no guest.
 */
export function signOut(game: WordDuel, deviceId?: string): Promise<void>;
import type { WordDuel } from "./client.js";
import type * as Api from "../types/protocol.js";
