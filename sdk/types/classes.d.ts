/**
 * @param {WordDuel} game
 * @param {string} classId
 * @param {string} text As the teacher pasted it.
 * @returns {Promise<Api.ReadRegister>}
 */
export function readRegister(game: WordDuel, classId: string, text: string): Promise<Api.ReadRegister>;
/**
 * The codes are given only this once.
 * @param {WordDuel} game
 * @param {string} classId
 * @param {string[]} names
 * @returns {Promise<Api.PupilCards>}
 */
export function addPupils(game: WordDuel, classId: string, names: string[]): Promise<Api.PupilCards>;
/**
 * @param {WordDuel} game
 * @param {string} classId
 * @param {string[]} playerIds
 * @returns {Promise<Api.PupilCards>}
 */
export function replaceCards(game: WordDuel, classId: string, playerIds: string[]): Promise<Api.PupilCards>;
/**
 * @param {WordDuel} game
 * @param {string} classId
 * @returns {Promise<Api.RemovedPupils>}
 */
export function removedPupils(game: WordDuel, classId: string): Promise<Api.RemovedPupils>;
/**
 * @param {WordDuel} game
 * @param {string} classId
 * @param {string} playerId
 * @returns {Promise<Api.GroupView>}
 */
export function putPupilBack(game: WordDuel, classId: string, playerId: string): Promise<Api.GroupView>;
/**
 * @param {WordDuel} game
 * @param {string} classId
 * @param {string} playerId
 * @returns {Promise<void>}
 */
export function erasePupil(game: WordDuel, classId: string, playerId: string): Promise<void>;
/**
 * @param {WordDuel} game
 * @param {string} classId
 */
export function deleteClass(game: WordDuel, classId: string): Promise<void>;
/**
 * @param {WordDuel} game
 * @param {Api.NewAssignment} wish
 * @returns {Promise<Api.LinkedAssignment>}
 */
export function createAssignment(game: WordDuel, wish: Api.NewAssignment): Promise<Api.LinkedAssignment>;
/**
 * For one without a class. It makes no guest, and takes no place.
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<Api.AssignmentBasics>}
 */
export function previewAssignment(game: WordDuel, id: string): Promise<Api.AssignmentBasics>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<Api.AssignmentView>}
 */
export function openAssignment(game: WordDuel, id: string): Promise<Api.AssignmentView>;
/**
 * The words that the guest missed, each on an empty board.
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<Api.Practice>}
 */
export function practise(game: WordDuel, id: string): Promise<Api.Practice>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {Api.AssignmentChange} change
 * @returns {Promise<Api.LinkedAssignment>}
 */
export function updateAssignment(game: WordDuel, id: string, change: Api.AssignmentChange): Promise<Api.LinkedAssignment>;
/**
 * @param {WordDuel} game
 * @param {string} id
 */
export function deleteAssignment(game: WordDuel, id: string): Promise<void>;
/**
 * @param {WordDuel} game
 * @param {{classId?: string, cursor?: string | null}} [which] A class's, or else those without one.
 * @returns {Promise<Api.AssignmentPage>}
 */
export function assignments(game: WordDuel, { classId, cursor }?: {
    classId?: string;
    cursor?: string | null;
}): Promise<Api.AssignmentPage>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @returns {Promise<Api.AssignmentResults>}
 */
export function assignmentResults(game: WordDuel, id: string): Promise<Api.AssignmentResults>;
/**
 * @param {WordDuel} game
 * @param {string} id
 * @param {"csv" | "xlsx"} format
 * @param {FileQuery} [query]
 */
export function assignmentFile(game: WordDuel, id: string, format: "csv" | "xlsx", query?: FileQuery): Promise<ArrayBuffer>;
/**
 * @param {WordDuel} game
 * @param {string} classId
 * @param {string | null} [cursor]
 * @returns {Promise<Api.Gradebook>}
 */
export function gradebook(game: WordDuel, classId: string, cursor?: string | null): Promise<Api.Gradebook>;
/**
 * @param {WordDuel} game
 * @param {string} classId
 * @param {"csv" | "xlsx"} format
 * @param {FileQuery & {cursor?: string}} [query]
 */
export function gradebookFile(game: WordDuel, classId: string, format: "csv" | "xlsx", query?: FileQuery & {
    cursor?: string;
}): Promise<ArrayBuffer>;
export type FileQuery = {
    language?: string;
    separator?: Api.Separator;
};
import type { WordDuel } from "./client.js";
import type * as Api from "../types/protocol.js";
