/** @import { Welcome } from "../types/protocol.js" */
export const guestsOf: WeakMap<object, any>;
export class Guests {
    /**
     * @param {import("./http.js").Request} request
     * @param {import("./store.js").Store} store
     * @param {() => string | undefined} language
     */
    constructor(request: import("./http.js").Request, store: import("./store.js").Store, language: () => string | undefined);
    send: import("./http.js").Request;
    known(): Promise<{
        player_id: string;
        name: string;
        token: string;
    } | null>;
    current(): Promise<{
        player_id: string;
        name: string;
        token: string;
    }>;
    /** @param {Welcome | null} guest */
    keep(guest: Welcome | null): Promise<void>;
    /** @param {Welcome} guest */
    dropName(guest: Welcome): Promise<void>;
    /**
     * @param {Welcome} stale
     * @returns {Promise<Welcome>}
     */
    replace(stale: Welcome): Promise<Welcome>;
    /** @type {import("./http.js").Request} */
    request: import("./http.js").Request;
    #private;
}
import type { Welcome } from "../types/protocol.js";
