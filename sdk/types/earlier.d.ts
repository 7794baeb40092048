export class Earlier {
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
import type { Guest } from "./guests.js";
