/** @import * as Api from "../types/protocol.js" */
/** @import { WordDuel } from "./client.js" */
/**
 * The code in an invitation's link, or in what was typed. Null if there is none.
 * @param {string} text
 */
export function inviteCode(text: string): string | null;
/**
 * @param {WordDuel} game
 * @param {Api.NewGroup} wish Its time zone is this device's, unless it has one.
 */
export function createGroup(game: WordDuel, wish: Api.NewGroup): Promise<{
    group_id: string;
    name: string;
    kind: Api.components["schemas"]["GroupKind"];
    language: Api.components["schemas"]["LanguageCode"];
    offers: Api.components["schemas"]["GroupOffer"][];
    time_zone: string;
    invite_code: string | null;
    join_url: string | null;
    members: Api.components["schemas"]["GroupMember"][];
    kept_out: number | null;
    chat: Api.components["schemas"]["GroupChat"] | null;
}>;
/**
 * Makes a group for a private match's players, or joins the one that another of them has made.
 * @param {WordDuel} game
 * @param {string} code The room's, once the match has finished.
 * @param {string} name For a new one.
 */
export function groupPlayers(game: WordDuel, code: string, name: string): Promise<{
    group_id: string;
    name: string;
    kind: Api.components["schemas"]["GroupKind"];
    language: Api.components["schemas"]["LanguageCode"];
    offers: Api.components["schemas"]["GroupOffer"][];
    time_zone: string;
    invite_code: string | null;
    join_url: string | null;
    members: Api.components["schemas"]["GroupMember"][];
    kept_out: number | null;
    chat: Api.components["schemas"]["GroupChat"] | null;
}>;
/**
 * It makes no guest.
 * @param {WordDuel} game
 * @param {string} code Or a link.
 * @returns {Promise<Api.GroupPreview>}
 */
export function previewGroup(game: WordDuel, code: string): Promise<Api.GroupPreview>;
/**
 * @param {WordDuel} game
 * @param {string} code Or a link.
 * @param {string} [name] What to be called there.
 */
export function joinGroup(game: WordDuel, code: string, name?: string): Promise<{
    group_id: string;
    name: string;
    kind: Api.components["schemas"]["GroupKind"];
    language: Api.components["schemas"]["LanguageCode"];
    offers: Api.components["schemas"]["GroupOffer"][];
    time_zone: string;
    invite_code: string | null;
    join_url: string | null;
    members: Api.components["schemas"]["GroupMember"][];
    kept_out: number | null;
    chat: Api.components["schemas"]["GroupChat"] | null;
}>;
/**
 * @param {WordDuel} game
 * @returns {Promise<Api.Groups>}
 */
export function groups(game: WordDuel): Promise<Api.Groups>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<Api.GroupView>}
 */
export function group(game: WordDuel, id: string): Promise<Api.GroupView>;
/**
 * The group, a day, its week, past winners and each member's record, in one request.
 * @param {WordDuel} game
 * @param {string} id
 * @param {string} [date] As YYYY-MM-DD. By default, today in the group's time zone.
 * @returns {Promise<Api.GroupPage>}
 */
export function groupPage(game: WordDuel, id: string, date?: string): Promise<Api.GroupPage>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {string} date As YYYY-MM-DD.
 * @returns {Promise<Api.GroupDay>}
 */
export function groupDay(game: WordDuel, id: string, date: string): Promise<Api.GroupDay>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {string} week As 2027-W01.
 * @returns {Promise<Api.GroupWeek>}
 */
export function groupWeek(game: WordDuel, id: string, week: string): Promise<Api.GroupWeek>;
/**
 * How each of the guest's groups did at a daily word.
 * @param {WordDuel} game
 * @param {string} puzzleId
 * @returns {Promise<Api.PuzzleGroups>}
 */
export function puzzleGroups(game: WordDuel, puzzleId: string): Promise<Api.PuzzleGroups>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<Api.GroupQr>}
 */
export function groupQr(game: WordDuel, id: string): Promise<Api.GroupQr>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {string} code Of a room or party in which the guest has a place.
 * @returns {Promise<Api.OfferMade>}
 */
export function inviteGroup(game: WordDuel, id: string, code: string): Promise<Api.OfferMade>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {Api.GroupChange} change
 * @returns {Promise<Api.GroupView>}
 */
export function updateGroup(game: WordDuel, id: string, change: Api.GroupChange): Promise<Api.GroupView>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<void>}
 */
export function deleteGroup(game: WordDuel, id: string): Promise<void>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<Api.GroupView>}
 */
export function replaceInviteCode(game: WordDuel, id: string): Promise<Api.GroupView>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {string} playerId
 * @param {Api.MemberChange} change
 * @returns {Promise<Api.GroupView>}
 */
export function updateMember(game: WordDuel, id: string, playerId: string, change: Api.MemberChange): Promise<Api.GroupView>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {string} playerId The guest's own, to leave.
 * @param {{keepOut?: boolean}} [how]
 * @returns {Promise<void>}
 */
export function removeMember(game: WordDuel, id: string, playerId: string, { keepOut }?: {
    keepOut?: boolean;
}): Promise<void>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<void>}
 */
export function clearKeptOut(game: WordDuel, id: string): Promise<void>;
/**
 * Has its results and invitations posted to a channel in Slack or Discord.
 * @param {WordDuel} game
 * @param {string} id
 * @param {Api.NewChat} chat
 * @returns {Promise<Api.GroupView>}
 */
export function setChat(game: WordDuel, id: string, chat: Api.NewChat): Promise<Api.GroupView>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<void>}
 */
export function removeChat(game: WordDuel, id: string): Promise<void>;
/**
 * Reports its name to the operator.
 * @param {WordDuel} game
 * @param {string} code Its invitation, or the link.
 * @returns {Promise<Api.GroupPreview>}
 */
export function reportGroup(game: WordDuel, code: string): Promise<Api.GroupPreview>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {string} playerId
 * @param {Api.ReportReason} reason
 * @returns {Promise<Api.Report>}
 */
export function reportMember(game: WordDuel, id: string, playerId: string, reason: Api.ReportReason): Promise<Api.Report>;
import type { WordDuel } from "./client.js";
import type * as Api from "../types/protocol.js";
