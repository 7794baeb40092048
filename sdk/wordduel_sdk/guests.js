/** @import { Welcome } from "../types/protocol.js" */

export const guestsOf = new WeakMap();

export class Guests {
  /** @type {Welcome | null} Outranks the store, which may be cleared in mid-match. */
  #guest = null;
  /** @type {Promise<Welcome> | null} */
  #creating = null;
  #store;
  #language;

  /**
   * @param {import("./http.js").Request} request
   * @param {import("./store.js").Store} store
   * @param {() => string | undefined} language
   */
  constructor(request, store, language) {
    this.send = request;
    this.#store = store;
    this.#language = language;
  }

  async known() {
    const stored = await this.#store.get("guest");
    if (stored === undefined && this.#guest) await this.keep(this.#guest);
    this.#guest ??= stored?.token ? stored : null;
    return this.#guest;
  }

  async current() {
    return (await this.known()) ?? this.#create();
  }

  /** @param {Welcome | null} guest */
  keep(guest) {
    this.#guest = guest;
    return this.#store.set("guest", guest);
  }

  /** @param {Welcome} guest */
  async dropName(guest) {
    Object.assign(guest, { dropsName: true });
    if ((await this.#store.get("guest"))?.token === guest.token) await this.keep(guest);
  }

  /**
   * @param {Welcome} stale
   * @returns {Promise<Welcome>}
   */
  async replace(stale) {
    const stored = await this.#store.get("guest");
    // Another request, or another tab, may have done it.
    const newer = [this.#guest, stored].find(
      (guest) => guest?.token && guest.token !== stale.token,
    );
    if (newer) {
      this.#guest = newer;
      return newer;
    }
    const dropsName = stored === null || (stored ?? stale).dropsName;
    return this.#create(dropsName ? undefined : stale.name).catch((error) => {
      if (error.code === "invalid") return this.#create();
      throw error;
    });
  }

  /** @type {import("./http.js").Request} */
  request = async (method, path, body) => {
    const guest = await this.current();
    return this.send(method, path, body, guest.token).catch(async (error) => {
      if (error.code !== "unauthorized") throw error;
      return this.send(method, path, body, (await this.replace(guest)).token);
    });
  };

  /** @param {string} [name] */
  #create(name) {
    this.#creating ??= this.send("POST", "/players", { name, language: this.#language() })
      .then((guest) => this.keep(guest).then(() => guest))
      .finally(() => {
        this.#creating = null;
      });
    return this.#creating;
  }
}
