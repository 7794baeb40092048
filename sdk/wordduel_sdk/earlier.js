// The guests that this device has been and may be again, as it keeps them.

/** @import { Guest } from "./guests.js" */

const MOST = 10;

export class Earlier {
  /** @type {Guest[]} For when there is no storage, or it has been cleared. */
  #last = [];
  #store;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** The latest first. Read each time, since another tab may have changed them. */
  async all() {
    const stored = await this.#store.get("earlier");
    if (Array.isArray(stored)) this.#last = stored.filter((guest) => guest?.token);
    return this.#last;
  }

  /** @param {Guest} guest */
  async add(guest) {
    const guests = [guest, ...(await this.#without(guest))];
    // From the middle: after a run of stand-ins, the oldest is the one that matters.
    guests.splice(MOST / 2, guests.length - MOST);
    await this.#keep(guests);
  }

  /** @param {Guest} guest */
  async drop(guest) {
    await this.#keep(await this.#without(guest));
  }

  clear() {
    return this.#keep([]);
  }

  /** @param {Guest} guest */
  async #without({ token }) {
    return (await this.all()).filter((guest) => guest.token !== token);
  }

  /** @param {Guest[]} guests */
  #keep(guests) {
    this.#last = guests;
    return this.#store.set("earlier", guests);
  }
}
