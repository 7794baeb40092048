// The row being typed. It outlives a lost connection and a reload, but not its round.

import { explain } from "../core/i18n.js";
import { clearToast, toast } from "../core/notify.js";
import { redraw } from "../core/redraw.js";
import { recall, remember } from "../core/storage.js";
import { language } from "../net/config.js";
import { upper } from "../wordduel_sdk/index.js";
import { spelled } from "./letters.js";
import { canType, isDuel, ownRows, WORD_LENGTH } from "./room.js";
import { TypedRow } from "./typed-row.js";

/** @import { Problem, Room } from "../protocol.js" */

export class Draft extends TypedRow {
  /** @type {string | null} */
  #sent = null;
  /** Enter was pressed on this row while the one before was on its way. */
  #isQueued = false;
  /** @type {string | null} */
  #roundId = null;
  #session;

  /** @param {import("../net/session.js").Session} session */
  constructor(session) {
    super();
    this.#session = session;
  }

  get isOpen() {
    const { room, problem } = this.#session;
    return room !== null && !problem && canType(room);
  }

  /** The guess on its way to the server, until the board shows it. */
  get sent() {
    return this.#sent && !this.#isOnBoard(this.#sent) ? this.#sent : null;
  }

  /** @param {Room} room */
  follow(room) {
    if (room.round_id === this.#roundId) return;
    const saved = recall("draft");
    const isCurrent = saved?.roundId === room.round_id && !this.#isOnBoard(saved.word);
    this.#roundId = room.round_id;
    this.#sent = null;
    this.#isQueued = false;
    this.refusals = 0;
    this.tiles = isCurrent ? [...saved.word] : [];
  }

  /** @param {Iterable<string>} tiles */
  replace(tiles) {
    this.#isQueued = false;
    if (this.isOpen) this.#set([...tiles].slice(0, WORD_LENGTH));
    redraw();
  }

  async submit() {
    const { room } = this.#session;
    if (!room || !this.isOpen || this.tiles.length === 0) return;
    this.#isQueued = this.#sent !== null;
    if (this.#isQueued) return;
    const word = this.tiles.join("");
    const code = this.#foreseenRefusal(room, word);
    if (code) return this.refuse({ code, message: "" });

    // The next row can be typed while this one is on its way.
    this.#sent = word;
    this.#set([]);
    clearToast();
    const problem = await this.#session.attempt((live) => live.guess(word));
    if (room.round_id !== this.#roundId) return;
    this.#sent = null;
    const isNextDue = this.#isQueued && !problem;
    this.#isQueued = false;
    this.#set(this.tiles);
    if (problem) this.#giveBack(room, word, problem);
    if (isNextDue) this.submit();
  }

  /**
   * A refused word returns to the row, unless the next has been begun there.
   * @param {Room} room
   * @param {string} word
   * @param {Problem} problem
   */
  #giveBack(room, word, problem) {
    const words = language(room.options.language);
    if (this.tiles.length === 0) {
      this.#set([...word]);
      this.refuse(problem);
    } else toast(spelled(words, upper(words, word)), ` · ${explain(problem)}`);
  }

  /**
   * What the server would say, where the client can tell without asking.
   * @param {Room} room
   * @param {string} word
   */
  #foreseenRefusal(room, word) {
    if (isDuel(room) && room.turn !== room.you) return "not_your_turn";
    if (this.tiles.length < WORD_LENGTH) return "wrong_length";
    return this.#isOnBoard(word) ? "already_played" : null;
  }

  /** @param {string} word */
  #isOnBoard(word) {
    const { room } = this.#session;
    return room !== null && ownRows(room).some(({ letters }) => letters === word);
  }

  /** @param {string[]} tiles */
  #set(tiles) {
    this.tiles = tiles;
    this.refusals = 0;
    remember("draft", { roundId: this.#roundId, word: this.#sent ?? tiles.join("") });
    redraw();
  }
}
