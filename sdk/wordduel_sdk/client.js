import { witnessIn } from "./commitment.js";
import { newId } from "./connection.js";
import { Guests } from "./guests.js";
import { cursorQuery, requester, WordDuelError } from "./http.js";
import { Room } from "./room.js";
import { storeIn } from "./store.js";
import { roomCode } from "./text.js";

/** @import * as Api from "../types/protocol.js" */
/** @typedef {{signal?: AbortSignal}} Stoppable */

const SEAT_LAPSED = ["match_in_progress", "room_full", "no_such_room"];
const QUICK_MATCH_TRIES = 3;

/** What the other entries need of each `WordDuel`, kept off its public surface. */
const internals = new WeakMap();

/** One server, and the guest as whom this device plays there. */
export class WordDuel {
  /** @type {string | undefined} The code of the language in which a new guest's name is made up. */
  language;
  /** @type {Promise<Api.Config> | null} */
  #config = null;
  #api;
  #request;
  #guests;
  #dependencies;

  /**
   * @param {string} [url] The site's address; by default the page's own.
   * @param {{storage?: import("./store.js").Storage, fetch?: typeof globalThis.fetch, WebSocket?: new (url: string) => any, program?: boolean}} [options]
   *   With `program`, a new guest declares for good that no person plays it.
   */
  constructor(url = "", options = {}) {
    const {
      storage,
      program,
      fetch = globalThis.fetch,
      WebSocket = globalThis.WebSocket,
    } = options;
    const site = url.replace(/\/+$/, "");
    const store = storeIn(storage, site);
    this.#api = `${site}/api/v1`;
    this.#request = requester(this.#api, fetch);
    this.#guests = new Guests(this.#request, store, () => ({ language: this.language, program }));
    internals.set(this, { api: this.#api, guests: this.#guests });
    this.#dependencies = { WebSocket, store, guests: this.#guests, client: newId() };
  }

  /**
   * The server's addresses and languages. It is asked once.
   * @returns {Promise<Api.Config>}
   */
  config() {
    this.#config ??= this.#request("GET", "/config").then(
      (config) => {
        if (config.push_public_key === null) this.#config = null; // It will have one soon.
        return config;
      },
      (error) => {
        this.#config = null;
        throw error;
      },
    );
    return this.#config;
  }

  /** The remembered guest, or null. Makes no request. */
  knownGuest() {
    return this.#guests.known();
  }

  /** The guest's profile. Its `rooms` are the rooms and parties to offer a way back to. */
  async me() {
    return this.#noted(await this.#guests.request("GET", "/players/me"));
  }

  /** @param {string} name */
  async rename(name) {
    return this.#noted(await this.#guests.request("PATCH", "/players/me", { name }));
  }

  /**
   * A page of the guest's finished matches, the latest first.
   * @param {string | null} [cursor]
   * @returns {Promise<Api.MatchPage>}
   */
  matches(cursor) {
    const query = cursor ? cursorQuery(cursor) : "";
    return this.#guests.request("GET", `/players/me/matches${query}`);
  }

  /**
   * @param {string} id
   * @returns {Promise<Api.MatchRecord>}
   */
  match(id) {
    return this.#guests.request("GET", `/matches/${encodeURIComponent(id)}`);
  }

  /**
   * @param {string} id
   * @returns {Promise<Api.Analysis>}
   */
  analysis(id) {
    return this.#guests.request("GET", `/matches/${encodeURIComponent(id)}/analysis`);
  }

  /**
   * Values another word in the place of one that was played.
   * @param {string} id
   * @param {Api.TriedWord} tried
   * @returns {Promise<Api.AnalysedMove>}
   */
  tryWord(id, tried) {
    return this.#guests.request("POST", `/matches/${encodeURIComponent(id)}/tries`, tried);
  }

  /**
   * @param {string} language
   * @param {Api.Mode} [mode]
   * @returns {Promise<Api.Openers>}
   */
  openers(language, mode = "race") {
    return this.#request("GET", `/languages/${encodeURIComponent(language)}/openers?mode=${mode}`);
  }

  /**
   * Every word that can be hidden, and every one that is accepted.
   * @param {string} language
   * @returns {Promise<Api.Words>}
   */
  words(language) {
    return this.#request("GET", `/languages/${encodeURIComponent(language)}/words`);
  }

  /**
   * Tells the operator that a refused word is real.
   * @param {string} language
   * @param {string} word
   * @returns {Promise<Api.Suggestion>}
   */
  suggest(language, word) {
    const path = `/languages/${encodeURIComponent(language)}/suggestions`;
    return this.#guests.request("POST", path, { word });
  }

  /**
   * A room's summary, without entering it.
   * @param {string} code
   * @returns {Promise<Api.RoomSummary>}
   */
  async lookUp(code) {
    return this.#request("GET", `/rooms/${checked(code)}`);
  }

  /** @param {string} code */
  qrUrl(code) {
    return `${this.#api}/rooms/${checked(code)}/qr.svg`;
  }

  /**
   * Makes a room, and joins it as its host.
   * @param {Api.RoomOptions} [options]
   * @param {Stoppable} [how]
   */
  async createRoom(options = {}, how = {}) {
    return this.join((await this.#guests.request("POST", "/rooms", options)).code, how);
  }

  /**
   * A seat is held only briefly, so a slow arrival asks for another.
   * @param {Pick<Api.RoomOptions, "mode" | "language">} [wish]
   * @param {Stoppable} [how]
   */
  async quickMatch(wish = {}, how = {}) {
    for (let tries = 1; ; tries++) {
      const { code } = await this.#guests.request("POST", "/quick-match", wish);
      const room = await this.join(code, how).catch((error) => {
        if (tries === QUICK_MATCH_TRIES || !SEAT_LAPSED.includes(error.code)) throw error;
      });
      if (room) return room;
    }
  }

  /**
   * @param {string} code Or a link.
   * @param {Stoppable} [how]
   */
  join(code, { signal } = {}) {
    return this.enter(Room, "rooms", code, { action: "join" }, signal);
  }

  /**
   * @param {string} code Or a link.
   * @param {Stoppable & {wantsSeat?: boolean}} [how]
   */
  watch(code, { signal, wantsSeat } = {}) {
    return this.enter(Room, "rooms", code, { action: "watch", wants_seat: wantsSeat }, signal);
  }

  /**
   * For the SDK's own entries: enters a venue, and gives it once it has its first state.
   * @template {import("./venue.js").Venue<any>} T
   * @param {new (...args: ConstructorParameters<typeof Room>) => T} Kind
   * @param {string} path Where the REST API has that kind.
   * @param {string} text A code, or a link.
   * @param {import("./venue.js").Entry} entry
   * @param {AbortSignal} [signal]
   * @returns {Promise<T>}
   */
  async enter(Kind, path, text, entry, signal) {
    const code = checked(text);
    const { store, guests, WebSocket } = this.#dependencies;
    if (!WebSocket) throw new TypeError("There is no WebSocket here: pass one to WordDuel.");
    const loads = Promise.all([this.config(), guests.current(), witnessIn(store)]);
    const [{ socket_url: url }, guest, witness] = await loads;
    const probe = () => this.#request("GET", `/${path}/${code}`);
    const dependencies = { ...this.#dependencies, url, guest, witness, probe };
    return new Promise((resolve, reject) => {
      const stop = () => venue.close();
      const venue = new Kind(code, entry, dependencies, (problem) => {
        signal?.removeEventListener("abort", stop);
        problem ? reject(problem) : resolve(venue);
      });
      signal?.aborted ? stop() : signal?.addEventListener("abort", stop);
    });
  }

  /**
   * Keeps the remembered guest's name in step with the server's.
   * @param {Api.Profile} profile
   */
  async #noted(profile) {
    const guest = await this.#guests.current();
    const isRenamed = guest.player_id === profile.player_id && guest.name !== profile.name;
    if (isRenamed) await this.#guests.amend(guest, { name: profile.name });
    return profile;
  }
}

/**
 * The code in a text, which must have one.
 * @param {string} text
 */
export function checked(text) {
  const code = roomCode(text);
  if (code) return code;
  throw new WordDuelError({ code: "no_such_room", message: "A code has six letters and digits." });
}

/**
 * @param {WordDuel} game
 * @returns {Guests}
 */
export function guestsOf(game) {
  return internals.get(game).guests;
}

/**
 * @param {WordDuel} game
 * @returns {string}
 */
export function apiUrlOf(game) {
  return internals.get(game).api;
}
