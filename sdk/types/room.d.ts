/** @import * as Api from "../types/protocol.js" */
/**
 * A race or a duel, and the lobby between its matches.
 * @extends {Venue<Api.RoomView>}
 */
export class Room extends Venue<Api.RoomView> {
    constructor(code: string, entry: import("./venue.js").Entry, dependencies: import("./venue.js").Dependencies, entered: (problem?: import("./http.js").WordDuelError) => void);
    /** @param {Api.RoomOptions} options */
    configure(options: Api.RoomOptions): Promise<Api.RoomView>;
    /** @param {Api.Level} [level] */
    addBot(level?: Api.Level): Promise<Api.RoomView>;
    /** Gives up a duel, and keeps the seat. */
    resign(): Promise<Api.RoomView>;
    /** Asks for another match, or takes that back. */
    rematch(wanted?: boolean): Promise<Api.RoomView>;
    /** A watcher is seated when the match ends, if there is room. */
    askForSeat(wanted?: boolean): Promise<Api.RoomView>;
}
import type * as Api from "../types/protocol.js";
import { Venue } from "./venue.js";
