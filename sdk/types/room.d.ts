/** A stay in one room. Each action gives the newest state, or rejects with the refusal. */
export class Room {
    /**
     * @param {string} code
     * @param {Entry} entry
     * @param {Means} means
     * @param {(problem?: WordDuelError) => void} entered
     */
    constructor(code: string, entry: Entry, means: Means, entered: (problem?: WordDuelError) => void);
    /** @type {Api.RoomView} */
    state: Api.RoomView;
    /** @type {Status} */
    status: Status;
    /** @type {WordDuelError | null} Why it closed, unless you closed it. */
    problem: WordDuelError | null;
    /** @type {"held" | "broken" | null} Whether the revealed word is the one sealed before. */
    verdict: "held" | "broken" | null;
    code: string;
    get playerId(): string;
    /** The server's time, to count down to `phase_ends_at`. */
    now(): number;
    /**
     * @template {keyof Events} E
     * @param {E} event
     * @param {(value: Events[E]) => void} listener
     * @returns {() => void} Stops listening.
     */
    on<E extends keyof Events>(event: E, listener: (value: Events[E]) => void): () => void;
    /** @param {Api.RoomOptions} options */
    configure(options: Api.RoomOptions): Promise<Api.RoomView>;
    lock(locked?: boolean): Promise<Api.RoomView>;
    /** @param {Api.Level} [level] */
    addBot(level?: Api.Level): Promise<Api.RoomView>;
    /** @param {number | string} who A seat, or a player's id. */
    kick(who: number | string, { ban }?: {
        ban?: boolean | undefined;
    }): Promise<Api.RoomView>;
    start(): Promise<Api.RoomView>;
    /** @param {string} word */
    guess(word: string): Promise<Api.RoomView>;
    resign(): Promise<Api.RoomView>;
    rematch(wanted?: boolean): Promise<Api.RoomView>;
    sync(): Promise<Api.RoomView>;
    /** Seats a watcher now, or shows a player's new name. */
    join(): Promise<Api.RoomView>;
    /** A watcher is seated when the match ends, if there is room. */
    askForSeat(wanted?: boolean): Promise<Api.RoomView>;
    /** Gives up the seat, and closes. */
    leave(): Promise<void>;
    /** Lets the socket go, until `wake` or an action. */
    pause(): void;
    /** The player is back: reconnects now, to a new seat if theirs was freed meanwhile. */
    wake(): void;
    /** Stops, and keeps the seat. */
    close(): void;
    #private;
}
export type Status = "connecting" | "online" | "reconnecting" | "blocked" | "paused" | "closed";
export type Events = {
    state: Api.RoomView;
    status: Status;
    close: WordDuelError | null;
};
export type Entry = {
    action: "join" | "watch";
    wants_seat?: boolean;
};
export type Means = {
    url: string;
    client: string;
    guest: Api.Welcome;
    witness: (state: Api.RoomView) => Room["verdict"];
    WebSocket: new (url: string) => any;
    guests: import("./guests.js").Guests;
    probe: () => Promise<unknown>;
};
import type * as Api from "../types/protocol.js";
import { WordDuelError } from "./http.js";
