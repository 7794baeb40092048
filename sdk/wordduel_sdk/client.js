import { witnessIn } from "./commitment.js";
import { newId } from "./connection.js";
import { Guests, guestsOf } from "./guests.js";
import { requester, WordDuelError } from "./http.js";
import { Room } from "./room.js";
import { storeIn } from "./store.js";
import { roomCode } from "./text.js";

/** @import * as Api from "../types/protocol.js" */
/** @typedef {{signal?: AbortSignal}} Stoppable */

const SEAT_LAPSED = ["match_in_progress", "room_full", "no_such_room"];
const QUICK_MATCH_TRIES = 3;

export class WordDuel {
  /** @type {string | undefined} For a made-up name. */
  language;
  /** @type {Promise<Api.Config> | null} */
  #config = null;
  #api;
  #request;
  #guests;
  #means;

  /**
   * @param {string} [url] The site's address; by default the page's own.
   * @param {{storage?: import("./store.js").Storage, fetch?: typeof globalThis.fetch, WebSocket?: new (url: string) => any}} [platform]
   */
  constructor(url = "", platform = {}) {
    const { storage, fetch = globalThis.fetch, WebSocket = globalThis.WebSocket } = platform;
    const site = url.replace(/\/+$/, "");
    const store = storeIn(storage, site);
    this.#api = `${site}/api/v1`;
    this.#request = requester(this.#api, fetch);
    this.#guests = new Guests(this.#request, store, () => this.language);
    guestsOf.set(this, this.#guests);
    this.#means = { WebSocket, store, guests: this.#guests, client: newId() };
  }

  /** @returns {Promise<Api.Config>} */
  config() {
    this.#config ??= this.#request("GET", "/config").catch((error) => {
      this.#config = null;
      throw error;
    });
    return this.#config;
  }

  knownGuest() {
    return this.#guests.known();
  }

  async me() {
    return this.#noted(await this.#guests.request("GET", "/players/me"));
  }

  /** @param {string} name */
  async rename(name) {
    return this.#noted(await this.#guests.request("PATCH", "/players/me", { name }));
  }

  /**
   * @param {string | null} [cursor]
   * @returns {Promise<Api.MatchPage>}
   */
  matches(cursor) {
    const query = cursor ? `?cursor=${encodeURIComponent(cursor)}` : "";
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
   * @template {import("./venue.js").Stay<any>} T
   * @param {new (...args: ConstructorParameters<typeof Room>) => T} Stay
   * @param {string} path
   * @param {string} text
   * @param {import("./venue.js").Entry} entry
   * @param {AbortSignal} [signal]
   * @returns {Promise<T>}
   */
  async enter(Stay, path, text, entry, signal) {
    const code = checked(text);
    const { store, guests, WebSocket } = this.#means;
    if (!WebSocket) throw new TypeError("There is no WebSocket here: pass one to WordDuel.");
    const loads = Promise.all([this.config(), guests.current(), witnessIn(store)]);
    const [{ socket_url: url }, guest, witness] = await loads;
    const probe = () => this.#request("GET", `/${path}/${code}`);
    const means = { ...this.#means, url, guest, witness, probe };
    return new Promise((resolve, reject) => {
      const stop = () => room.close();
      const room = new Stay(code, entry, means, (problem) => {
        signal?.removeEventListener("abort", stop);
        problem ? reject(problem) : resolve(room);
      });
      signal?.aborted ? stop() : signal?.addEventListener("abort", stop);
    });
  }

  /** @param {Api.Profile} profile */
  async #noted(profile) {
    const guest = await this.#guests.current();
    const isRenamed = guest.player_id === profile.player_id && guest.name !== profile.name;
    if (isRenamed) await this.#guests.amend(guest, { name: profile.name });
    return profile;
  }
}

/** @param {string} text */
export function checked(text) {
  const code = roomCode(text);
  if (code) return code;
  throw new WordDuelError({ code: "no_such_room", message: "A code has six letters and digits." });
}
