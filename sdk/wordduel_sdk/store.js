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
export function storeIn(storage, url) {
  const suffix = url && `@${url}`;
  const place = () => storage ?? window.localStorage;
  return {
    /** @type {(key: string) => Promise<any>} */
    async get(key) {
      try {
        return JSON.parse((await place().getItem(`wordduel.${key}${suffix}`)) ?? "");
      } catch {}
    },
    /** @type {(key: string, value: unknown) => Promise<void>} */
    async set(key, value) {
      try {
        await place().setItem(`wordduel.${key}${suffix}`, JSON.stringify(value));
      } catch {}
    },
  };
}
