/** No secret, and React Native has no `crypto`. */
export function newId(): string;
/**
 * @typedef {object} Listener
 * @property {() => object} greeting What each new socket sends first.
 * @property {(reply: Frame) => void} greeted
 * @property {(frame: Frame, isReply: boolean) => void} heard Every frame but a greeting's reply.
 * @property {(silentSockets: number) => void} lost With how many in a row heard nothing.
 */
export class Connection {
    /**
     * @param {() => WebSocket} open
     * @param {Listener} listener
     */
    constructor(open: () => WebSocket, listener: Listener);
    get isIdle(): boolean;
    connect(): void;
    greet(): void;
    /** Cuts short the wait before the next attempt. */
    hurry(): void;
    reconnect: () => void;
    /** Drops the socket, and keeps the queue for the next. */
    hangUp(): void;
    close(): void;
    /**
     * Messages go one at a time, in order.
     * @param {object} message
     * @returns {Promise<Frame | null>} Null if closed first.
     */
    send(message: object): Promise<Frame | null>;
    #private;
}
export type Frame = Api.ErrorFrame | Api.PongFrame | Api.StateFrame | Api.PartyFrame;
export type Listener = {
    /**
     * What each new socket sends first.
     */
    greeting: () => object;
    greeted: (reply: Frame) => void;
    /**
     * Every frame but a greeting's reply.
     */
    heard: (frame: Frame, isReply: boolean) => void;
    /**
     * With how many in a row heard nothing.
     */
    lost: (silentSockets: number) => void;
};
import type * as Api from "../types/protocol.js";
