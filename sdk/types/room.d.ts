/** @import * as Api from "../types/protocol.js" */
/** @extends {Stay<Api.RoomView>} */
export class Room extends Stay<Api.RoomView> {
    constructor(code: string, entry: import("./venue.js").Entry, means: import("./venue.js").Means, entered: (problem?: import("./http.js").WordDuelError) => void);
    /** @param {Api.RoomOptions} options */
    configure(options: Api.RoomOptions): Promise<Api.RoomView>;
    /** @param {Api.Level} [level] */
    addBot(level?: Api.Level): Promise<Api.RoomView>;
    resign(): Promise<Api.RoomView>;
    rematch(wanted?: boolean): Promise<Api.RoomView>;
    askForSeat(wanted?: boolean): Promise<Api.RoomView>;
}
import type * as Api from "../types/protocol.js";
import { Stay } from "./venue.js";
