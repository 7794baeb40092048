/** @template {Api.RoomView | Api.PartyView} S */
export class Stay<S extends Api.RoomView | Api.PartyView> {
    /**
     * @param {string} code
     * @param {Entry} entry
     * @param {Means} means
     * @param {(problem?: WordDuelError) => void} entered
     */
    constructor(code: string, entry: Entry, means: Means, entered: (problem?: WordDuelError) => void);
    /** @type {S} */
    state: S;
    /** @type {Status} */
    status: Status;
    /** @type {WordDuelError | null} */
    problem: WordDuelError | null;
    /** @type {"held" | "broken" | null} */
    verdict: "held" | "broken" | null;
    code: string;
    get playerId(): string;
    now(): number;
    /**
     * @template {keyof Events<S>} E
     * @param {E} event
     * @param {(value: Events<S>[E]) => void} listener
     */
    on<E extends keyof Events<S>>(event: E, listener: (value: Events<S>[E]) => void): () => boolean;
    lock(locked?: boolean): Promise<S>;
    /** @param {number | string} who */
    kick(who: number | string, { ban }?: {
        ban?: boolean | undefined;
    }): Promise<S>;
    start(): Promise<S>;
    /** @param {string} word */
    guess(word: string): Promise<S>;
    sync(): Promise<S>;
    join(): Promise<S>;
    leave(): Promise<void>;
    pause(): void;
    /** The player is back: reconnects now, to a new seat if theirs was freed meanwhile. */
    wake(): void;
    close(): void;
    /** @param {object} fields @protected */
    protected send(fields: object): Promise<S>;
    /** @param {Entry} entry @protected */
    protected entering(entry: Entry): {
        room: string;
        token: string;
        client: string;
        action: "join" | "watch";
        wants_seat?: boolean;
    };
    /**
     * Versions order one socket's frames only: a restore or a power cut can take the server back.
     * @protected
     */
    protected forgetVersions(): void;
    /**
     * @param {Frame} frame
     * @param {boolean} isReply
     * @protected
     */
    protected heard(frame: Frame, isReply: boolean): void;
    /**
     * @template {keyof Events<S>} E
     * @param {E} event
     * @param {Events<S>[E]} value
     * @protected
     */
    protected emit<E extends keyof Events<S>>(event: E, value: Events<S>[E]): void;
    #private;
}
export type Status = "connecting" | "online" | "reconnecting" | "blocked" | "paused" | "closed";
export type Entry = {
    action: "join" | "watch";
    wants_seat?: boolean;
};
export type Means = {
    url: string;
    client: string;
    guest: Api.Welcome;
    witness: (state: any) => Stay<any>["verdict"];
    WebSocket: new (url: string) => any;
    guests: import("./guests.js").Guests;
    probe: () => Promise<unknown>;
};
export type Events<S> = {
    state: S;
    boards: Api.MarksBoard[];
    status: Status;
    close: WordDuelError | null;
};
import type * as Api from "../types/protocol.js";
import { WordDuelError } from "./http.js";
import type { Frame } from "./connection.js";
