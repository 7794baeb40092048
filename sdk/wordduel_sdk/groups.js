// Groups: the same people, playing the daily word and each other. They need no socket.

import { checked, guestsOf } from "./client.js";
import { pathOf } from "./http.js";

/** @import * as Api from "../types/protocol.js" */
/** @import { WordDuel } from "./client.js" */

/**
 * The code in an invitation's link, or in what was typed. Null if there is none.
 * @param {string} text
 */
export function inviteCode(text) {
  const rest = text.normalize("NFKC").replace(/^.*?page(=|%3D)join(#|%23)|\p{Cf}/gisu, "");
  const found = rest.match(/^\W*((?:[a-z\d][\s\u2010-\u2015-]*){19}[a-z\d])(?![a-z\d-])/i);
  return found?.[1]?.replace(/\W/g, "").toUpperCase() ?? null;
}

/**
 * @param {WordDuel} game
 * @param {Api.NewGroup} wish Its time zone is this device's, unless it has one.
 */
export function createGroup(game, wish) {
  return postFromHere(game, "/groups", wish);
}

/**
 * Makes a group for a private match's players, or joins the one that another of them has made.
 * @param {WordDuel} game
 * @param {string} code The room's, once the match has finished.
 * @param {string} name For a new one.
 */
export async function groupPlayers(game, code, name) {
  return postFromHere(game, `/rooms/${checked(code)}/group`, { name });
}

/**
 * It makes no guest.
 * @param {WordDuel} game
 * @param {string} code Or a link.
 * @returns {Promise<Api.GroupPreview>}
 */
export function previewGroup(game, code) {
  return guestsOf(game).send("POST", "/groups/preview", invitation(code));
}

/**
 * @param {WordDuel} game
 * @param {string} code Or a link.
 * @param {string} [name] What to be called there.
 */
export function joinGroup(game, code, name) {
  return postFromHere(game, "/groups/join", { ...invitation(code), name });
}

/**
 * @param {WordDuel} game
 * @returns {Promise<Api.Groups>}
 */
export function groups(game) {
  return guestsOf(game).request("GET", "/players/me/groups");
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<Api.GroupView>}
 */
export function group(game, id) {
  return ask(game, "GET", [id]);
}

/**
 * The group, a day, its week, past winners and each member's record, in one request.
 * @param {WordDuel} game
 * @param {string} id
 * @param {string} [date] As YYYY-MM-DD. By default, today in the group's time zone.
 * @returns {Promise<Api.GroupPage>}
 */
export function groupPage(game, id, date) {
  const query = date ? `?date=${encodeURIComponent(date)}` : "";
  return guestsOf(game).request("GET", pathOf(["groups", id, "page"]) + query);
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {string} date As YYYY-MM-DD.
 * @returns {Promise<Api.GroupDay>}
 */
export function groupDay(game, id, date) {
  return ask(game, "GET", [id, "days", date]);
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {string} week As 2027-W01.
 * @returns {Promise<Api.GroupWeek>}
 */
export function groupWeek(game, id, week) {
  return ask(game, "GET", [id, "weeks", week]);
}

/**
 * How each of the guest's groups did at a daily word.
 * @param {WordDuel} game
 * @param {string} puzzleId
 * @returns {Promise<Api.PuzzleGroups>}
 */
export function puzzleGroups(game, puzzleId) {
  return guestsOf(game).request("GET", `/puzzles/${encodeURIComponent(puzzleId)}/groups`);
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<Api.GroupQr>}
 */
export function groupQr(game, id) {
  return ask(game, "GET", [id, "qr"]);
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {string} code Of a room or party in which the guest has a place.
 * @returns {Promise<Api.OfferMade>}
 */
export async function inviteGroup(game, id, code) {
  return ask(game, "POST", [id, "invitations"], { code: checked(code) });
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {Api.GroupChange} change
 * @returns {Promise<Api.GroupView>}
 */
export function updateGroup(game, id, change) {
  return ask(game, "PATCH", [id], change);
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<void>}
 */
export function deleteGroup(game, id) {
  return ask(game, "DELETE", [id]);
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<Api.GroupView>}
 */
export function replaceInviteCode(game, id) {
  return ask(game, "POST", [id, "invite-code"]);
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {string} playerId
 * @param {Api.MemberChange} change
 * @returns {Promise<Api.GroupView>}
 */
export function updateMember(game, id, playerId, change) {
  return ask(game, "PATCH", [id, "members", playerId], change);
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {string} playerId The guest's own, to leave.
 * @param {{keepOut?: boolean}} [how]
 * @returns {Promise<void>}
 */
export function removeMember(game, id, playerId, { keepOut } = {}) {
  if (keepOut) return ask(game, "POST", [id, "kept-out"], { player_id: playerId });
  return ask(game, "DELETE", [id, "members", playerId]);
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<void>}
 */
export function clearKeptOut(game, id) {
  return ask(game, "DELETE", [id, "kept-out"]);
}

/**
 * Has its results and invitations posted to a channel in Slack or Discord.
 * @param {WordDuel} game
 * @param {string} id
 * @param {Api.NewChat} chat
 * @returns {Promise<Api.GroupView>}
 */
export function setChat(game, id, chat) {
  return ask(game, "POST", [id, "chat"], chat);
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<void>}
 */
export function removeChat(game, id) {
  return ask(game, "DELETE", [id, "chat"]);
}

/**
 * Reports its name to the operator.
 * @param {WordDuel} game
 * @param {string} code Its invitation, or the link.
 * @returns {Promise<Api.GroupPreview>}
 */
export function reportGroup(game, code) {
  return guestsOf(game).request("POST", "/groups/reports", invitation(code));
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {string} playerId
 * @param {Api.ReportReason} reason
 * @returns {Promise<Api.Report>}
 */
export function reportMember(game, id, playerId, reason) {
  return ask(game, "POST", [id, "members", playerId, "reports"], { reason });
}

/** @param {string} text */
function invitation(text) {
  return { code: inviteCode(text) ?? text };
}

/**
 * With this device's time zone, or without it if that is one that the server does not know.
 * @param {WordDuel} game
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Api.GroupView>}
 */
function postFromHere(game, path, body) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const post = (/** @type {object} */ fields) => guestsOf(game).request("POST", path, fields);
  return post({ time_zone: timeZone, ...body }).catch((error) =>
    error.message.startsWith("time_zone:") ? post(body) : Promise.reject(error),
  );
}

/**
 * @param {WordDuel} game
 * @param {string} method
 * @param {string[]} parts
 * @param {object} [body]
 */
function ask(game, method, parts, body) {
  return guestsOf(game).request(method, pathOf(["groups", ...parts]), body);
}
