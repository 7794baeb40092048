// Classes and homework. A class is a group: make it, join it and manage it with groups.js. An
// assignment's words are puzzles: play them with puzzles.js.

import { guestsOf } from "./client.js";
import { deleteGroup } from "./groups.js";
import { cursorQuery, pathOf } from "./http.js";

/** @import * as Api from "../types/protocol.js" */
/** @import { WordDuel } from "./client.js" */

/** @typedef {{language?: string, separator?: Api.Separator}} FileQuery */

// The server erases for ten seconds at a time.
const MOST_STINTS = 100;
const PAUSE_MS = 500;

/**
 * @param {WordDuel} game
 * @param {string} classId
 * @param {string} text As the teacher pasted it.
 * @returns {Promise<Api.ReadRegister>}
 */
export function readRegister(game, classId, text) {
  return ask(game, "POST", ["groups", classId, "register"], { text });
}

/**
 * The codes are given only this once.
 * @param {WordDuel} game
 * @param {string} classId
 * @param {string[]} names
 * @returns {Promise<Api.PupilCards>}
 */
export function addPupils(game, classId, names) {
  return ask(game, "POST", ["groups", classId, "pupils"], { names });
}

/**
 * @param {WordDuel} game
 * @param {string} classId
 * @param {string[]} playerIds
 * @returns {Promise<Api.PupilCards>}
 */
export function replaceCards(game, classId, playerIds) {
  return ask(game, "POST", ["groups", classId, "cards"], { player_ids: playerIds });
}

/**
 * @param {WordDuel} game
 * @param {string} classId
 * @returns {Promise<Api.RemovedPupils>}
 */
export function removedPupils(game, classId) {
  return ask(game, "GET", ["groups", classId, "removed-pupils"]);
}

/**
 * @param {WordDuel} game
 * @param {string} classId
 * @param {string} playerId
 * @returns {Promise<Api.GroupView>}
 */
export function putPupilBack(game, classId, playerId) {
  return ask(game, "POST", ["groups", classId, "pupils", playerId, "return"]);
}

/**
 * @param {WordDuel} game
 * @param {string} classId
 * @param {string} playerId
 * @returns {Promise<void>}
 */
export function erasePupil(game, classId, playerId) {
  return ask(game, "DELETE", ["groups", classId, "pupils", playerId]);
}

/**
 * @param {WordDuel} game
 * @param {string} classId
 */
export function deleteClass(game, classId) {
  return untilErased(() => deleteGroup(game, classId));
}

/**
 * @param {WordDuel} game
 * @param {Api.NewAssignment} wish
 * @returns {Promise<Api.LinkedAssignment>}
 */
export function createAssignment(game, wish) {
  return ask(game, "POST", ["assignments"], wish);
}

/**
 * For one without a class. It makes no guest, and takes no place.
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<Api.AssignmentBasics>}
 */
export function previewAssignment(game, id) {
  return guestsOf(game).send("GET", pathOf(["assignments", id, "preview"]));
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<Api.AssignmentView>}
 */
export function openAssignment(game, id) {
  return ask(game, "GET", ["assignments", id]);
}

/**
 * The words that the guest missed, each on an empty board.
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<Api.Practice>}
 */
export function practise(game, id) {
  return ask(game, "POST", ["assignments", id, "practice"]);
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {Api.AssignmentChange} change
 * @returns {Promise<Api.LinkedAssignment>}
 */
export function updateAssignment(game, id, change) {
  return ask(game, "PATCH", ["assignments", id], change);
}

/**
 * @param {WordDuel} game
 * @param {string} id
 */
export function deleteAssignment(game, id) {
  return untilErased(() => ask(game, "DELETE", ["assignments", id]));
}

/**
 * @param {WordDuel} game
 * @param {{classId?: string, cursor?: string | null}} [which] A class's, or else those without one.
 * @returns {Promise<Api.AssignmentPage>}
 */
export function assignments(game, { classId, cursor } = {}) {
  const whose = classId ? ["groups", classId] : ["players", "me"];
  return guestsOf(game).request("GET", pathOf([...whose, "assignments"]) + cursorQuery(cursor));
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<Api.AssignmentResults>}
 */
export function assignmentResults(game, id) {
  return ask(game, "GET", ["assignments", id, "results"]);
}

/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {"csv" | "xlsx"} format
 * @param {FileQuery} [query]
 */
export function assignmentFile(game, id, format, query = {}) {
  return download(game, ["assignments", id, `results.${format}`], query);
}

/**
 * @param {WordDuel} game
 * @param {string} classId
 * @param {string | null} [cursor]
 * @returns {Promise<Api.Gradebook>}
 */
export function gradebook(game, classId, cursor) {
  const path = pathOf(["groups", classId, "gradebook"]);
  return guestsOf(game).request("GET", path + cursorQuery(cursor));
}

/**
 * @param {WordDuel} game
 * @param {string} classId
 * @param {"csv" | "xlsx"} format
 * @param {FileQuery & {cursor?: string}} [query]
 */
export function gradebookFile(game, classId, format, query = {}) {
  return download(game, ["groups", classId, `gradebook.${format}`], query);
}

/** @param {() => Promise<void>} erase */
async function untilErased(erase) {
  for (let stint = 1; ; stint++) {
    try {
      return await erase();
    } catch (error) {
      const { code } = /** @type {Api.Problem} */ (error);
      if (code === "not_found" && stint > 1) return; // The last stint's reply was lost.
      if (code !== "try_again" || stint === MOST_STINTS) throw error;
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
  }
}

/**
 * @param {WordDuel} game
 * @param {string[]} parts
 * @param {Record<string, string>} query
 * @returns {Promise<ArrayBuffer>}
 */
function download(game, parts, query) {
  return guestsOf(game).request("GET", `${pathOf(parts)}?${new URLSearchParams(query)}`);
}

/**
 * @param {WordDuel} game
 * @param {string} method
 * @param {string[]} parts
 * @param {object} [body]
 */
function ask(game, method, parts, body) {
  return guestsOf(game).request(method, pathOf(parts), body);
}
