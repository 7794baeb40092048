// The row being typed.

import { api, language } from "../core/api.js";
import { redraw } from "../core/dom.js";
import { explain, t } from "../core/i18n.js";
import { clearToast, offerInToast, toast } from "../core/notifications.js";
import { recall, remember } from "../core/storage.js";
import { upper } from "../wordduel_sdk/index.js";
import { spelled } from "./letters.js";
import { WORD_LENGTH } from "./rules.js";

/** @import { Problem, Row } from "../protocol.js" */

/**
 * What a draft is played into: a room's round, or a puzzle.
 * @typedef {object} Target
 * @property {string | null} id
 * @property {string} language
 * @property {number | null} [length] In tiles, if it may not be five.
 * @property {Row[]} rows Those whose letters the player sees.
 * @property {boolean} isOpen
 * @property {boolean} [isRivalsTurn]
 * @property {(word: string) => Promise<Problem | null>} send
 */

/** @typedef {TypedRow & {isOpen: boolean, sent: string | null, submit: () => unknown}} PlayableRow */

/** The connection was closed first. The screen shows why, so this needs no words. */
export const UNANSWERED = { code: "closed", message: "" };
const DRAFTS_KEPT = 10;

/** A row that the keyboards type into. What playing it means is up to each kind. */
export class TypedRow {
  /** @type {string[]} */
  tiles = [];
  /** Refusals since the last edit; each shakes the row. */
  refusals = 0;

  /** How many tiles it has when it is full. */
  get length() {
    return WORD_LENGTH;
  }

  /** @param {string} tiles One key's worth, typed whole or not at all. */
  type(tiles) {
    const longer = [...this.tiles, ...tiles];
    if (longer.length <= this.length) this.replace(longer);
    else if (this.tiles.length < this.length) this.refuse({ code: "", message: t("key.twoTiles") });
  }

  erase() {
    this.replace(this.tiles.slice(0, -1));
  }

  /** @param {Iterable<string>} tiles */
  replace(tiles) {
    this.tiles = [...tiles].slice(0, this.length);
    this.refusals = 0;
    redraw();
  }

  /** @param {Problem} problem */
  refuse(problem) {
    this.refusals++;
    toast(explain(problem));
    redraw();
  }
}

/**
 * A guess being typed. It outlives a lost connection, a reload and other games, but not its round.
 */
export class Draft extends TypedRow {
  /** @type {string | null} */
  #sent = null;
  /** Enter was pressed on this row while the one before was on its way. */
  #isQueued = false;
  /** @type {string | null} */
  #targetId = null;
  /** The toast offers to vouch for the word in the row. */
  #isOffering = false;
  #target;

  /** @param {() => Target | null} target */
  constructor(target) {
    super();
    this.#target = target;
  }

  get length() {
    return this.#target()?.length ?? WORD_LENGTH;
  }

  get isOpen() {
    return this.#target()?.isOpen ?? false;
  }

  /** The guess on its way to the server, until the board shows it. */
  get sent() {
    return this.#sent && !this.#isOnBoard(this.#sent) ? this.#sent : null;
  }

  follow() {
    const id = this.#target()?.id ?? null;
    if (id === this.#targetId) return;
    const saved = savedDrafts().find(({ roundId }) => roundId === id);
    const isCurrent = saved && !this.#isOnBoard(saved.word);
    this.#withdrawOffer();
    this.#targetId = id;
    this.#sent = null;
    this.#isQueued = false;
    this.refusals = 0;
    this.tiles = isCurrent ? [...saved.word] : [];
  }

  /** @param {Iterable<string>} tiles */
  replace(tiles) {
    this.#isQueued = false;
    if (this.isOpen) this.#set([...tiles].slice(0, this.length));
    redraw();
  }

  async submit() {
    const target = this.#target();
    if (!target?.isOpen || this.tiles.length === 0) return;
    this.#isQueued = this.#sent !== null;
    if (this.#isQueued) return;
    const word = this.tiles.join("");
    const code = this.#foreseenRefusal(target, word);
    if (code === "wrong_length" && this.length !== WORD_LENGTH) {
      return this.refuse({ code: "", message: t("key.fillRow", { count: this.length }) });
    }
    if (code) return this.refuse({ code, message: "" });

    // The next row can be typed while this one is on its way.
    this.#sent = word;
    this.#set([]);
    clearToast();
    const problem = await target.send(word);
    if (target.id !== this.#targetId) return;
    if (problem === UNANSWERED) return this.#takeBack(word);
    this.#sent = null;
    const isNextDue = this.#isQueued && !problem;
    this.#isQueued = false;
    this.#set(this.tiles);
    if (problem) this.#giveBack(target, word, problem);
    if (isNextDue) this.submit();
  }

  /** @param {string} word It may never have arrived, so it is there to send again. */
  #takeBack(word) {
    const tiles = this.#isOnBoard(word) ? this.tiles : [...word];
    [this.#sent, this.#isQueued] = [null, false];
    this.#set(tiles);
  }

  /**
   * A refused word returns to the row, unless the next has been begun there.
   * @param {Target} target
   * @param {string} word
   * @param {Problem} problem
   */
  #giveBack(target, word, problem) {
    const words = language(target.language);
    if (this.tiles.length === 0) {
      this.#set([...word]);
      this.refuse(problem);
    } else toast(spelled(words, upper(words, word)), ` · ${explain(problem)}`);
    if (problem.code !== "not_a_word") return;
    offerInToast(t("word.isReal"), t("word.hint"), () => vouchFor(target.language, word));
    this.#isOffering = this.tiles.join("") === word;
  }

  /** It would cover part of the game while they go on. */
  #withdrawOffer() {
    if (this.#isOffering) clearToast();
    this.#isOffering = false;
  }

  /**
   * What the server would say, where the client can tell without asking.
   * @param {Target} target
   * @param {string} word
   */
  #foreseenRefusal(target, word) {
    if (target.isRivalsTurn) return "not_your_turn";
    if (this.tiles.length < this.length) return "wrong_length";
    return this.#isOnBoard(word) ? "already_played" : null;
  }

  /** @param {string} word */
  #isOnBoard(word) {
    return this.#target()?.rows.some(({ letters }) => letters === word) ?? false;
  }

  /** @param {string[]} tiles */
  #set(tiles) {
    this.#withdrawOffer();
    this.tiles = tiles;
    this.refusals = 0;
    const own = { roundId: this.#targetId, word: this.#sent ?? tiles.join("") };
    const others = savedDrafts().filter(({ roundId }) => roundId !== own.roundId);
    remember("draft", [own, ...others].filter(({ word }) => word).slice(0, DRAFTS_KEPT));
    redraw();
  }
}

/**
 * @param {string} code The language's.
 * @param {string} word
 */
function vouchFor(code, word) {
  clearToast();
  api.suggest(code, word).then(
    () => toast(t("word.suggested")),
    (problem) => toast(problem.code === "invalid" ? t("word.notSuggested") : explain(problem)),
  );
}

/** @returns {{roundId: string | null, word: string}[]} The latest first. Release 1.1 kept one. */
function savedDrafts() {
  return [recall("draft") ?? []].flat();
}
