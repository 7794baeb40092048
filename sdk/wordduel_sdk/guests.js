// Who this device plays as. A 401 may mean that the server is wrong and not the token, so a guest is
// given up only when the server says that it has ended. Until then it is set aside, and can return.

/** @import * as Api from "../types/protocol.js" */

/**
 * @typedef {object} Notes
 * @property {"stand_in" | "returned"} [origin] If it took the place of another by itself.
 * @property {boolean} [dropsName] No stand-in may take its name.
 * @property {boolean} [declined] The player chose another guest over it.
 * @typedef {Api.Welcome & Notes} Guest
 *
 * @typedef {object} Finding What the server says of a guest.
 * @property {Guest} guest
 * @property {"known" | "unknown" | "ended" | "unanswered"} answer
 * @property {Api.Holdings} [holdings] Those of a known guest, unless it is banned.
 */

const MOST_EARLIER = 10;

/** The player's identity: made on first need, remembered, and replaced if the server forgets it. */
export class Guests {
  /** @type {Guest | null} Outranks the store, which may be cleared in mid-match. */
  #guest = null;
  /** @type {Promise<unknown>} */
  #changing = Promise.resolve();
  /** @type {Promise<unknown> | null} */
  #firstLook = null;
  #store;
  #newPlayer;

  /**
   * @param {import("./http.js").Request} request
   * @param {import("./store.js").Store} store
   * @param {() => Api.NewPlayer} newPlayer
   */
  constructor(request, store, newPlayer) {
    this.send = request;
    this.earlier = new GuestList(store);
    this.#store = store;
    this.#newPlayer = newPlayer;
  }

  /** The remembered guest, or null. Makes no request. */
  async known() {
    const stored = await this.#store.get("guest");
    if (stored === undefined && this.#guest) await this.keep(this.#guest);
    this.#guest ??= stored?.token ? stored : null;
    return this.#guest;
  }

  /**
   * The remembered guest, or else a new one.
   * @returns {Promise<Guest>}
   */
  async current() {
    await (this.#firstLook ?? this.lookBack());
    return (await this.known()) ?? this.#inTurn(async () => (await this.known()) ?? this.#create());
  }

  /** @param {Guest | null} guest */
  keep(guest) {
    this.#guest = guest;
    return this.#store.set("guest", guest);
  }

  /**
   * @param {Guest} guest
   * @param {Partial<Guest>} changes Stored only if no other tab has changed guests.
   */
  async amend(guest, changes) {
    Object.assign(guest, changes);
    const stored = await this.#store.get("guest");
    if (stored?.token === guest.token) await this.#store.set("guest", { ...stored, ...changes });
  }

  /**
   * As the guest, or as whoever replaces one that is refused. `send` adds no token by itself.
   * @type {import("./http.js").Request}
   */
  request = async (method, path, body) => {
    const guest = await this.current();
    return this.send(method, path, body, guest.token).catch(async (error) => {
      // A child whose card has been signed out must not go on as an ordinary guest.
      if (error.code !== "unauthorized" || guest.has_card) throw error;
      return this.send(method, path, body, (await this.replace(guest, error.ended)).token);
    });
  };

  /**
   * Whom to go on as after a 401: the same guest after all, an earlier one, or a new one.
   * @param {Guest} stale
   * @param {boolean} [hasEnded]
   * @returns {Promise<Guest>}
   */
  replace(stale, hasEnded) {
    return this.#inTurn(async () => {
      // Another request, or another tab, may have replaced it already.
      const latest = await this.#latest();
      const stored = await this.#store.get("guest");
      const guest = latest ?? stale;
      const isStale = guest.token === stale.token;
      // Null is left by the player's own sign-out.
      const isOver = !latest || stored === null || (isStale && hasEnded);
      /** @type {Finding} */
      const present = isOver
        ? { guest, answer: "ended" }
        : await this.#probe(stored?.token ? stored : guest);
      if (isStale && present.answer === "unanswered") present.answer = "unknown";
      if (present.answer === "known" || present.answer === "unanswered") return guest;
      await this.#settle(present, await this.#probeEarlier());
      const next = await this.#latest();
      return next && next.token !== guest.token ? next : this.#succeed(present);
    });
  }

  /**
   * Asks after the earlier guests, and brings one back if that leaves nothing behind.
   * @returns {Promise<Finding[]>} Those that are still set aside.
   */
  lookBack() {
    const look = this.#inTurn(async () => {
      const found = await this.#probeEarlier();
      const guest = found.some(isKnown) && (await this.#latest());
      if (guest) await this.#settle(await this.#probe(guest), found);
      const tokens = (await this.earlier.all()).map(({ token }) => token);
      return found.filter(({ guest }) => tokens.includes(guest.token));
    });
    this.#firstLook ??= look;
    return look;
  }

  /** @param {Guest} chosen An earlier guest, with whom the present one changes places. */
  switchTo(chosen) {
    return this.#inTurn(async () => {
      const guest = await this.#latest();
      if (guest) await this.earlier.add({ ...guest, declined: true });
      await this.#bringBack(chosen);
    });
  }

  /** @param {string} name That of a new guest, for whom the present one is set aside. */
  addGuest(name) {
    return this.#inTurn(async () => {
      const guest = await this.#latest();
      const made = await this.#create(name);
      if (guest) await this.earlier.add({ ...guest, declined: true });
      return made;
    });
  }

  /** Whether the cookies hold a guest that storage lacks. Undefined until they have been asked. */
  async cookiesHoldMore() {
    return /** @type {boolean | undefined} */ (await this.#store.get("cookiesHoldMore"));
  }

  /** Takes from the cookies every guest that the server knows and storage lacks. */
  async askCookies() {
    /** @type {Api.Restored} */
    const { guest, others = [], unknown = 0 } = await this.send("POST", "/devices/restore");
    const restored = guest ? [guest, ...others] : [];
    const present = await this.known();
    const held = [...(present ? [present] : []), ...(await this.earlier.all())];
    // Another device may sign such a guest out or have it forgotten, so its name is never taken again.
    const found = without(restored, held).map((guest) => ({ ...guest, dropsName: true }));
    const first = present ? null : found.shift();
    if (first) await this.keep(first);
    for (const guest of found.reverse()) await this.earlier.add(guest);
    await this.#store.set("cookiesHoldMore", unknown > without(held, restored).length);
  }

  /** So that the next person at this device is handed nobody. */
  clearEarlier() {
    return this.#inTurn(async () => {
      await this.send("DELETE", "/devices/restore");
      const present = await this.known();
      await this.#revokeAll(without(await this.#dropEarlier(), present ? [present] : []));
    });
  }

  /**
   * For a shared computer: whoever it has been is gone from it, even if the server cannot be told.
   * @param {Guest | null} pupil Whom it is from now on.
   */
  handTo(pupil) {
    return this.#inTurn(async () => {
      const present = await this.#latest();
      const earlier = await this.#dropEarlier();
      await this.keep(pupil);
      await this.#revokeAll(present ? [present, ...earlier] : earlier);
      await this.send("DELETE", "/devices/restore").catch(() => {});
    });
  }

  /**
   * Signs one of a guest's devices out.
   * @param {Guest} guest
   * @param {string} [deviceId] By default the one whose token this is.
   */
  async revoke({ token }, deviceId) {
    const path = "/players/me/devices";
    /** @type {Api.DeviceView[]} */
    const all = deviceId ? [] : (await this.send("GET", path, undefined, token)).devices;
    const id = deviceId ?? all.find((device) => device.current)?.device_id;
    await this.send("DELETE", `${path}/${encodeURIComponent(`${id}`)}`, undefined, token);
  }

  async #dropEarlier() {
    const guests = await this.earlier.all();
    await this.earlier.clear();
    await this.#store.set("cookiesHoldMore", false);
    return guests;
  }

  /** @param {Guest[]} guests Or this device would go on being listed as a way in to them. */
  #revokeAll(guests) {
    return Promise.allSettled(guests.map((guest) => this.revoke(guest)));
  }

  /**
   * One change of guest at a time, each seeing what the last has done.
   * @template T
   * @param {() => Promise<T>} change
   */
  #inTurn(change) {
    const changed = this.#changing.then(change);
    this.#changing = changed.catch(() => {});
    return changed;
  }

  /** As `known`, but following another tab that has changed guests. */
  async #latest() {
    const stored = await this.#store.get("guest");
    if (stored?.token && stored.token !== this.#guest?.token) this.#guest = stored;
    return this.known();
  }

  /**
   * @param {Guest} guest
   * @returns {Promise<Finding>}
   */
  #probe(guest) {
    return this.send("GET", "/players/me/holdings", undefined, guest.token).then(
      (holdings) => ({ guest, answer: "known", holdings }),
      ({ code, ended }) => {
        if (code === "unauthorized") return { guest, answer: ended ? "ended" : "unknown" };
        return { guest, answer: code === "banned" ? "known" : "unanswered" };
      },
    );
  }

  async #probeEarlier() {
    if (await this.cookiesHoldMore()) await this.askCookies().catch(() => {});
    const found = await Promise.all((await this.earlier.all()).map((guest) => this.#probe(guest)));
    for (const { guest, answer } of found) if (answer === "ended") await this.earlier.drop(guest);
    return found;
  }

  /**
   * Does all that needs no choice of the player's.
   * @param {Finding} present
   * @param {Finding[]} found
   */
  async #settle(present, found) {
    const { guest, answer } = present;
    // Another tab may have settled it while the server was being asked.
    if (answer === "unanswered" || (await this.#latest())?.token !== guest.token) return;
    const others = found.filter((other) => isKnown(other) && other.guest.token !== guest.token);
    const due = others.filter(
      (other) => answer !== "known" || (isEmpty(present) && !other.guest.declined),
    );
    const next = due.find((other) => !isEmpty(other)) ?? due[0];
    if (next) {
      if (answer === "unknown") await this.#setAside(guest);
      await this.#bringBack(next.guest);
    }
    const kept = next ?? present;
    if (!isKnown(kept)) return;
    await this.earlier.drop(kept.guest);
    const isSpare = (/** @type {Finding} */ other) =>
      other !== kept && (isEmpty(other) || other.guest.player_id === kept.guest.player_id);
    for (const spare of [present, ...others].filter(isKnown).filter(isSpare)) {
      await this.earlier.drop(spare.guest);
      await this.revoke(spare.guest).catch(() => {});
    }
  }

  /** @param {Guest} guest */
  #setAside(guest) {
    return this.earlier.add({ ...guest, declined: false });
  }

  /** @param {Guest} guest */
  async #bringBack(guest) {
    await this.keep({ ...guest, declined: false, origin: "returned" });
    await this.earlier.drop(guest);
  }

  /**
   * Makes the guest who follows one that the server refuses.
   * @param {Finding} stale
   */
  async #succeed({ guest, answer }) {
    if (answer === "ended") return this.#create();
    await this.#setAside(guest);
    const name = guest.dropsName ? undefined : guest.name;
    return this.#create(name, { origin: "stand_in" }).catch((error) => {
      if (error.code === "invalid") return this.#create(undefined, { origin: "stand_in" });
      throw error;
    });
  }

  /**
   * @param {string} [name]
   * @param {Notes} [notes]
   */
  async #create(name, notes) {
    const before = this.#guest?.token;
    const made = await this.send("POST", "/players", { name, ...this.#newPlayer() });
    // If another tab was quicker, both go on as its guest.
    const latest = await this.#latest();
    /** @type {Guest} */
    const guest = latest && latest.token !== before ? latest : { ...made, ...notes };
    await this.keep(guest);
    return guest;
  }
}

/** The guests that this device has been and may be again, as it keeps them. */
class GuestList {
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
    guests.splice(MOST_EARLIER / 2, guests.length - MOST_EARLIER);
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

/** @param {Finding} finding */
function isKnown({ answer }) {
  return answer === "known";
}

/** @param {Finding} finding */
function isEmpty({ holdings }) {
  return holdings?.holds.length === 0;
}

/**
 * @param {Guest[]} guests
 * @param {Guest[]} others
 */
function without(guests, others) {
  return guests.filter(({ token }) => others.every((other) => other.token !== token));
}
