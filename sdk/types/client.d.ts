/**
 * The code in a text, which must have one.
 * @param {string} text
 */
export function checked(text: string): string;
/**
 * @param {WordDuel} game
 * @returns {Guests}
 */
export function guestsOf(game: WordDuel): Guests;
/**
 * @param {WordDuel} game
 * @returns {string}
 */
export function apiUrlOf(game: WordDuel): string;
/** One server, and the guest as whom this device plays there. */
export class WordDuel {
    /**
     * @param {string} [url] The site's address; by default the page's own.
     * @param {{storage?: import("./store.js").Storage, fetch?: typeof globalThis.fetch, WebSocket?: new (url: string) => any, program?: boolean}} [options]
     *   With `program`, a new guest declares for good that no person plays it.
     */
    constructor(url?: string, options?: {
        storage?: import("./store.js").Storage;
        fetch?: typeof globalThis.fetch;
        WebSocket?: new (url: string) => any;
        program?: boolean;
    });
    /** @type {string | undefined} The code of the language in which a new guest's name is made up. */
    language: string | undefined;
    /**
     * The server's addresses and languages. It is asked once.
     * @returns {Promise<Api.Config>}
     */
    config(): Promise<Api.Config>;
    /** The remembered guest, or null. Makes no request. */
    knownGuest(): Promise<import("./guests.js").Guest | null>;
    /** The guest's profile. Its `rooms` are the rooms and parties to offer a way back to. */
    me(): Promise<{
        player_id: string;
        name: string;
        program: boolean;
        has_card?: boolean;
        newcomer: boolean;
        room: string | null;
        rooms: Api.components["schemas"]["PlaceView"][];
        listed: boolean;
        held_off: boolean;
        leaderboard_needs: Api.components["schemas"]["NeedsByMode"];
        has_recovery_code: boolean;
        expires_at: number;
        stats: Api.components["schemas"]["Statistics"];
        language: Api.components["schemas"]["LanguageCode"] | null;
        daily_words: {
            [key: string]: Api.components["schemas"]["DailyStanding"];
        };
        challenge_news: Api.components["schemas"]["ChallengeNews"][];
        groups: Api.components["schemas"]["GroupSummary"][];
        group_invitation: Api.components["schemas"]["GroupInvitation"] | null;
        homework: Api.components["schemas"]["AssignmentSummary"][];
        slow_duels: Api.components["schemas"]["SlowDuelBasics"][];
    }>;
    /** @param {string} name */
    rename(name: string): Promise<{
        player_id: string;
        name: string;
        program: boolean;
        has_card?: boolean;
        newcomer: boolean;
        room: string | null;
        rooms: Api.components["schemas"]["PlaceView"][];
        listed: boolean;
        held_off: boolean;
        leaderboard_needs: Api.components["schemas"]["NeedsByMode"];
        has_recovery_code: boolean;
        expires_at: number;
        stats: Api.components["schemas"]["Statistics"];
        language: Api.components["schemas"]["LanguageCode"] | null;
        daily_words: {
            [key: string]: Api.components["schemas"]["DailyStanding"];
        };
        challenge_news: Api.components["schemas"]["ChallengeNews"][];
        groups: Api.components["schemas"]["GroupSummary"][];
        group_invitation: Api.components["schemas"]["GroupInvitation"] | null;
        homework: Api.components["schemas"]["AssignmentSummary"][];
        slow_duels: Api.components["schemas"]["SlowDuelBasics"][];
    }>;
    /**
     * A page of the guest's finished matches, the latest first.
     * @param {string | null} [cursor]
     * @returns {Promise<Api.MatchPage>}
     */
    matches(cursor?: string | null): Promise<Api.MatchPage>;
    /**
     * @param {string} id
     * @returns {Promise<Api.MatchRecord>}
     */
    match(id: string): Promise<Api.MatchRecord>;
    /**
     * @param {string} id
     * @returns {Promise<Api.Analysis>}
     */
    analysis(id: string): Promise<Api.Analysis>;
    /**
     * Values another word in the place of one that was played.
     * @param {string} id
     * @param {Api.TriedWord} tried
     * @returns {Promise<Api.AnalysedMove>}
     */
    tryWord(id: string, tried: Api.TriedWord): Promise<Api.AnalysedMove>;
    /**
     * @param {string} language
     * @param {Api.Mode} [mode]
     * @returns {Promise<Api.Openers>}
     */
    openers(language: string, mode?: Api.Mode): Promise<Api.Openers>;
    /**
     * Every word that can be hidden, and every one that is accepted.
     * @param {string} language
     * @returns {Promise<Api.Words>}
     */
    words(language: string): Promise<Api.Words>;
    /**
     * Tells the operator that a refused word is real.
     * @param {string} language
     * @param {string} word
     * @returns {Promise<Api.Suggestion>}
     */
    suggest(language: string, word: string): Promise<Api.Suggestion>;
    /**
     * A room's summary, without entering it.
     * @param {string} code
     * @returns {Promise<Api.RoomSummary>}
     */
    lookUp(code: string): Promise<Api.RoomSummary>;
    /** @param {string} code */
    qrUrl(code: string): string;
    /**
     * Makes a room, and joins it as its host.
     * @param {Api.RoomOptions} [options]
     * @param {Stoppable} [how]
     */
    createRoom(options?: Api.RoomOptions, how?: Stoppable): Promise<Room>;
    /**
     * A seat is held only briefly, so a slow arrival asks for another.
     * @param {Pick<Api.RoomOptions, "mode" | "language">} [wish]
     * @param {Stoppable} [how]
     */
    quickMatch(wish?: Pick<Api.RoomOptions, "mode" | "language">, how?: Stoppable): Promise<Room>;
    /**
     * @param {string} code Or a link.
     * @param {Stoppable} [how]
     */
    join(code: string, { signal }?: Stoppable): Promise<Room>;
    /**
     * @param {string} code Or a link.
     * @param {Stoppable & {wantsSeat?: boolean}} [how]
     */
    watch(code: string, { signal, wantsSeat }?: Stoppable & {
        wantsSeat?: boolean;
    }): Promise<Room>;
    /**
     * For the SDK's own entries: enters a venue, and gives it once it has its first state.
     * @template {import("./venue.js").Venue<any>} T
     * @param {new (...args: ConstructorParameters<typeof Room>) => T} Kind
     * @param {string} path Where the REST API has that kind.
     * @param {string} text A code, or a link.
     * @param {import("./venue.js").Entry} entry
     * @param {AbortSignal} [signal]
     * @returns {Promise<T>}
     */
    enter<T extends import("./venue.js").Venue<any>>(Kind: new (...args: ConstructorParameters<typeof Room>) => T, path: string, text: string, entry: import("./venue.js").Entry, signal?: AbortSignal): Promise<T>;
    #private;
}
export type Stoppable = {
    signal?: AbortSignal;
};
import { Guests } from "./guests.js";
import type * as Api from "../types/protocol.js";
import { Room } from "./room.js";
