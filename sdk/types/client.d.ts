/** @param {string} text */
export function checked(text: string): string;
export class WordDuel {
    /**
     * @param {string} [url] The site's address; by default the page's own.
     * @param {{storage?: import("./store.js").Storage, fetch?: typeof globalThis.fetch, WebSocket?: new (url: string) => any}} [platform]
     */
    constructor(url?: string, platform?: {
        storage?: import("./store.js").Storage;
        fetch?: typeof globalThis.fetch;
        WebSocket?: new (url: string) => any;
    });
    /** @type {string | undefined} For a made-up name. */
    language: string | undefined;
    /** @returns {Promise<Api.Config>} */
    config(): Promise<Api.Config>;
    knownGuest(): Promise<import("./guests.js").Guest | null>;
    me(): Promise<{
        player_id: string;
        name: string;
        newcomer: boolean;
        room: string | null;
        listed: boolean;
        has_recovery_code: boolean;
        expires_at: number;
        stats: Api.components["schemas"]["Statistics"];
    }>;
    /** @param {string} name */
    rename(name: string): Promise<{
        player_id: string;
        name: string;
        newcomer: boolean;
        room: string | null;
        listed: boolean;
        has_recovery_code: boolean;
        expires_at: number;
        stats: Api.components["schemas"]["Statistics"];
    }>;
    /**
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
     * @param {string} code
     * @returns {Promise<Api.RoomSummary>}
     */
    lookUp(code: string): Promise<Api.RoomSummary>;
    /** @param {string} code */
    qrUrl(code: string): string;
    /**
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
     * @template {import("./venue.js").Stay<any>} T
     * @param {new (...args: ConstructorParameters<typeof Room>) => T} Stay
     * @param {string} path
     * @param {string} text
     * @param {import("./venue.js").Entry} entry
     * @param {AbortSignal} [signal]
     * @returns {Promise<T>}
     */
    enter<T extends import("./venue.js").Stay<any>>(Stay: new (...args: ConstructorParameters<typeof Room>) => T, path: string, text: string, entry: import("./venue.js").Entry, signal?: AbortSignal): Promise<T>;
    #private;
}
export type Stoppable = {
    signal?: AbortSignal;
};
import type * as Api from "../types/protocol.js";
import { Room } from "./room.js";
