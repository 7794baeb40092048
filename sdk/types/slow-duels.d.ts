/**
 * The id in a link, whatever a chat has stuck to it. Null if there is none.
 * @param {string} text
 */
export function duelId(text: string): string | null;
/**
 * @param {WordDuel} game
 * @param {Api.NewSlowDuel} [wish] Without a `rival_id`, it is for the first who has its `url`.
 * @returns {Promise<Api.SlowDuelView>}
 */
export function offerDuel(game: WordDuel, wish?: Api.NewSlowDuel): Promise<Api.SlowDuelView>;
/**
 * @param {WordDuel} game
 * @param {string} id Or a link.
 * @returns {Promise<Api.SlowDuelView>}
 */
export function openDuel(game: WordDuel, id: string): Promise<Api.SlowDuelView>;
/**
 * Those that wait for the player come first.
 * @param {WordDuel} game
 * @returns {Promise<Api.SlowDuels>}
 */
export function duels(game: WordDuel): Promise<Api.SlowDuels>;
/**
 * @param {WordDuel} game
 * @param {string} id
 */
export function accept(game: WordDuel, id: string): Promise<{
    duel_id: string;
    status: Api.components["schemas"]["SlowDuelStatus"];
    language: Api.components["schemas"]["LanguageCode"];
    turn_hours: number;
    rival: Api.components["schemas"]["Rival"] | null;
    waits_for_you: boolean;
    turn_ends_at: number | null;
    offer_ends_at: number | null;
    ended_at: number | null;
    outcome: Api.components["schemas"]["SlowDuelOutcome"] | null;
    url: string;
    players: Api.components["schemas"]["Duellist"][];
    offered_to: string | null;
    turn: string | null;
    board: Api.components["schemas"]["SlowRow"][];
    commitment: string;
    reveal: Api.components["schemas"]["RevealView"] | null;
    match_id: string | null;
    reason: Api.components["schemas"]["Reason"] | null;
    withdrawal: Api.components["schemas"]["Withdrawal"] | null;
    score: Api.components["schemas"]["ScoreBetween"] | null;
    rematch_id: string | null;
}>;
/**
 * Turns an offer down, or takes back one's own.
 * @param {WordDuel} game
 * @param {string} id
 * @param {{refuseMore?: boolean}} [how] Whether to refuse its maker's later offers too.
 */
export function decline(game: WordDuel, id: string, { refuseMore }?: {
    refuseMore?: boolean;
}): Promise<{
    duel_id: string;
    status: Api.components["schemas"]["SlowDuelStatus"];
    language: Api.components["schemas"]["LanguageCode"];
    turn_hours: number;
    rival: Api.components["schemas"]["Rival"] | null;
    waits_for_you: boolean;
    turn_ends_at: number | null;
    offer_ends_at: number | null;
    ended_at: number | null;
    outcome: Api.components["schemas"]["SlowDuelOutcome"] | null;
    url: string;
    players: Api.components["schemas"]["Duellist"][];
    offered_to: string | null;
    turn: string | null;
    board: Api.components["schemas"]["SlowRow"][];
    commitment: string;
    reveal: Api.components["schemas"]["RevealView"] | null;
    match_id: string | null;
    reason: Api.components["schemas"]["Reason"] | null;
    withdrawal: Api.components["schemas"]["Withdrawal"] | null;
    score: Api.components["schemas"]["ScoreBetween"] | null;
    rematch_id: string | null;
}>;
/**
 * Plays the row after those that `duel` has, so repeating the call never plays a second.
 * @param {WordDuel} game
 * @param {Pick<Api.SlowDuelView, "duel_id" | "board">} duel
 * @param {string} word
 */
export function guess(game: WordDuel, { duel_id: id, board }: Pick<Api.SlowDuelView, "duel_id" | "board">, word: string): Promise<{
    duel_id: string;
    status: Api.components["schemas"]["SlowDuelStatus"];
    language: Api.components["schemas"]["LanguageCode"];
    turn_hours: number;
    rival: Api.components["schemas"]["Rival"] | null;
    waits_for_you: boolean;
    turn_ends_at: number | null;
    offer_ends_at: number | null;
    ended_at: number | null;
    outcome: Api.components["schemas"]["SlowDuelOutcome"] | null;
    url: string;
    players: Api.components["schemas"]["Duellist"][];
    offered_to: string | null;
    turn: string | null;
    board: Api.components["schemas"]["SlowRow"][];
    commitment: string;
    reveal: Api.components["schemas"]["RevealView"] | null;
    match_id: string | null;
    reason: Api.components["schemas"]["Reason"] | null;
    withdrawal: Api.components["schemas"]["Withdrawal"] | null;
    score: Api.components["schemas"]["ScoreBetween"] | null;
    rematch_id: string | null;
}>;
/**
 * @param {WordDuel} game
 * @param {string} id
 */
export function resign(game: WordDuel, id: string): Promise<{
    duel_id: string;
    status: Api.components["schemas"]["SlowDuelStatus"];
    language: Api.components["schemas"]["LanguageCode"];
    turn_hours: number;
    rival: Api.components["schemas"]["Rival"] | null;
    waits_for_you: boolean;
    turn_ends_at: number | null;
    offer_ends_at: number | null;
    ended_at: number | null;
    outcome: Api.components["schemas"]["SlowDuelOutcome"] | null;
    url: string;
    players: Api.components["schemas"]["Duellist"][];
    offered_to: string | null;
    turn: string | null;
    board: Api.components["schemas"]["SlowRow"][];
    commitment: string;
    reveal: Api.components["schemas"]["RevealView"] | null;
    match_id: string | null;
    reason: Api.components["schemas"]["Reason"] | null;
    withdrawal: Api.components["schemas"]["Withdrawal"] | null;
    score: Api.components["schemas"]["ScoreBetween"] | null;
    rematch_id: string | null;
}>;
/**
 * Offers another duel, or accepts the one that the rival has offered. It gives that duel.
 * @param {WordDuel} game
 * @param {string} id A finished duel's.
 */
export function rematch(game: WordDuel, id: string): Promise<{
    duel_id: string;
    status: Api.components["schemas"]["SlowDuelStatus"];
    language: Api.components["schemas"]["LanguageCode"];
    turn_hours: number;
    rival: Api.components["schemas"]["Rival"] | null;
    waits_for_you: boolean;
    turn_ends_at: number | null;
    offer_ends_at: number | null;
    ended_at: number | null;
    outcome: Api.components["schemas"]["SlowDuelOutcome"] | null;
    url: string;
    players: Api.components["schemas"]["Duellist"][];
    offered_to: string | null;
    turn: string | null;
    board: Api.components["schemas"]["SlowRow"][];
    commitment: string;
    reveal: Api.components["schemas"]["RevealView"] | null;
    match_id: string | null;
    reason: Api.components["schemas"]["Reason"] | null;
    withdrawal: Api.components["schemas"]["Withdrawal"] | null;
    score: Api.components["schemas"]["ScoreBetween"] | null;
    rematch_id: string | null;
}>;
export { verdict } from "./puzzles.js";
import type { WordDuel } from "./client.js";
import type * as Api from "../types/protocol.js";
