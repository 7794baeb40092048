/** The player's identity: made on first need, remembered, and replaced if the server forgets it. */
export class Guests {
    /**
     * @param {import("./http.js").Request} request
     * @param {import("./store.js").Store} store
     * @param {() => Api.NewPlayer} newPlayer
     */
    constructor(request: import("./http.js").Request, store: import("./store.js").Store, newPlayer: () => Api.NewPlayer);
    send: import("./http.js").Request;
    earlier: GuestList;
    /** The remembered guest, or null. Makes no request. */
    known(): Promise<Guest | null>;
    /**
     * The remembered guest, or else a new one.
     * @returns {Promise<Guest>}
     */
    current(): Promise<Guest>;
    /** @param {Guest | null} guest */
    keep(guest: Guest | null): Promise<void>;
    /**
     * @param {Guest} guest
     * @param {Partial<Guest>} changes Stored only if no other tab has changed guests.
     */
    amend(guest: Guest, changes: Partial<Guest>): Promise<void>;
    /**
     * As the guest, or as whoever replaces one that is refused. `send` adds no token by itself.
     * @type {import("./http.js").Request}
     */
    request: import("./http.js").Request;
    /**
     * Whom to go on as after a 401: the same guest after all, an earlier one, or a new one.
     * @param {Guest} stale
     * @param {boolean} [hasEnded]
     * @returns {Promise<Guest>}
     */
    replace(stale: Guest, hasEnded?: boolean): Promise<Guest>;
    /**
     * Asks after the earlier guests, and brings one back if that leaves nothing behind.
     * @returns {Promise<Finding[]>} Those that are still set aside.
     */
    lookBack(): Promise<Finding[]>;
    /** @param {Guest} chosen An earlier guest, with whom the present one changes places. */
    switchTo(chosen: Guest): Promise<void>;
    /** @param {string} name That of a new guest, for whom the present one is set aside. */
    addGuest(name: string): Promise<Guest>;
    /** Whether the cookies hold a guest that storage lacks. Undefined until they have been asked. */
    cookiesHoldMore(): Promise<boolean | undefined>;
    /** Takes from the cookies every guest that the server knows and storage lacks. */
    askCookies(): Promise<void>;
    /** So that the next person at this device is handed nobody. */
    clearEarlier(): Promise<void>;
    /**
     * For a shared computer: whoever it has been is gone from it, even if the server cannot be told.
     * @param {Guest | null} pupil Whom it is from now on.
     */
    handTo(pupil: Guest | null): Promise<void>;
    /**
     * Signs one of a guest's devices out.
     * @param {Guest} guest
     * @param {string} [deviceId] By default the one whose token this is.
     */
    revoke({ token }: Guest, deviceId?: string): Promise<void>;
    #private;
}
export type Notes = {
    /**
     * If it took the place of another by itself.
     */
    origin?: "stand_in" | "returned" | undefined;
    /**
     * No stand-in may take its name.
     */
    dropsName?: boolean | undefined;
    /**
     * The player chose another guest over it.
     */
    declined?: boolean | undefined;
};
export type Guest = Api.Welcome & Notes;
/**
 * What the server says of a guest.
 */
export type Finding = {
    guest: Guest;
    answer: "known" | "unknown" | "ended" | "unanswered";
    /**
     * Those of a known guest, unless it is banned.
     */
    holdings?: {
        player_id: string;
        name: string;
        program: boolean;
        has_card?: boolean;
        created_at: number | null;
        stats: Api.components["schemas"]["Statistics"];
        holds: Api.components["schemas"]["Holding"][];
    } | undefined;
};
/** The guests that this device has been and may be again, as it keeps them. */
declare class GuestList {
    /** @param {import("./store.js").Store} store */
    constructor(store: import("./store.js").Store);
    /** The latest first. Read each time, since another tab may have changed them. */
    all(): Promise<Guest[]>;
    /** @param {Guest} guest */
    add(guest: Guest): Promise<void>;
    /** @param {Guest} guest */
    drop(guest: Guest): Promise<void>;
    clear(): Promise<void>;
    #private;
}
import type * as Api from "../types/protocol.js";
export {};
