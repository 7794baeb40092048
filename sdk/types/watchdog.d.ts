export class Watchdog {
    now(): number;
    /**
     * @param {number} serverMs
     * @param {boolean} isReply
     * @param {boolean} isNews
     */
    heard(serverMs: number, isReply: boolean, isNews: boolean): void;
    /** @param {RoomView} room */
    due(room: RoomView): "sync" | "ping" | null;
    #private;
}
import type { RoomView } from "../types/protocol.js";
