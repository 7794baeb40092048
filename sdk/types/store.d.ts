/**
 * @typedef {object} Storage As `localStorage` or `AsyncStorage`.
 * @property {(key: string) => string | null | undefined | Promise<string | null | undefined>} getItem
 * @property {(key: string, value: string) => unknown} setItem
 * @typedef {ReturnType<typeof storeIn>} Store
 */
/**
 * Storage can be missing, blocked or full, and the game goes on without it.
 * @param {Storage | undefined} storage
 * @param {string} url A token must never go to another server.
 */
export function storeIn(storage: Storage | undefined, url: string): {
    get(key: string): Promise<any>;
    set(key: string, value: unknown): Promise<void>;
};
/**
 * As `localStorage` or `AsyncStorage`.
 */
export type Storage = {
    getItem: (key: string) => string | null | undefined | Promise<string | null | undefined>;
    setItem: (key: string, value: string) => unknown;
};
export type Store = ReturnType<typeof storeIn>;
