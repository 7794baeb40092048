// The player's one attempt at a puzzle, as the server last told it.

import { api, language } from "../../core/api.js";
import { redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { announce } from "../../core/notifications.js";
import { recall, remember } from "../../core/storage.js";
import { Draft } from "../../game/draft.js";
import { Typing } from "../../game/keyboard.js";
import { describeRow } from "../../game/letters.js";
import { noticePlayer } from "../../players/guest.js";
import { heedBan } from "../../ui/requests.js";
import { guess, openPuzzle, verdict } from "../../wordduel_sdk/puzzles.js";

/** @import { Problem, Puzzle } from "../../protocol.js" */

/**
 * @typedef {object} Seen What this device saw of a puzzle before it was finished.
 * @property {string} id
 * @property {string} commitment
 * @property {number | null} startedAt By the server's clock.
 * @property {number} since The same, by this device's.
 */

/** The last row has its moment before the outcome takes its place. */
const LAST_ROW_MS = 1500;
const BOARD_MOVED = ["stale_round", "seat_finished"];
const MAY_HAVE_LANDED = ["offline", "try_again"];

export class Attempt {
  ownName = "";
  /** @type {Seen | null} */
  #seen;

  #onGone;

  /**
   * @param {Puzzle} puzzle
   * @param {() => unknown} [onGone] In place of a toast, if a guess finds that it is no longer theirs.
   */
  constructor(puzzle, onGone) {
    this.#onGone = onGone;
    this.puzzle = puzzle;
    this.isOver = puzzle.finished;
    this.language = language(puzzle.language);
    this.#seen = seenOf(puzzle, recall("puzzle"));
    this.draft = new Draft(() => ({
      id: this.puzzle.puzzle_id,
      language: this.puzzle.language,
      length: this.puzzle.word_length,
      rows: this.puzzle.rows,
      isOpen: !this.puzzle.finished,
      send: (word) => this.#send(word),
    }));
    this.draft.follow();
    this.typing = new Typing(this.draft, () => this.language);
  }

  /** How long they have been at it, and so how far to replay the others. */
  get elapsedMs() {
    return Date.now() - (this.#seen?.since ?? 0);
  }

  get verdict() {
    return this.#seen && verdict(this.#seen.commitment, this.puzzle);
  }

  /** Another device may have played a row, or a friend have finished. */
  async refresh() {
    const before = this.puzzle;
    const fresh = await openPuzzle(api, before.puzzle_id);
    if (this.puzzle === before) this.#show(fresh);
    await this.noticeGuest();
  }

  /** Any request may have made one, or replaced one that the server no longer knows. */
  async noticeGuest() {
    const guest = await api.knownGuest();
    if (guest) await noticePlayer(guest.player_id);
    this.ownName = guest?.name ?? "";
    redraw();
  }

  /**
   * @param {string} word
   * @returns {Promise<Problem | null>}
   */
  async #send(word) {
    try {
      this.#show(await guess(api, this.puzzle, word));
      this.noticeGuest();
      return null;
    } catch (error) {
      if (heedBan(error)) return null;
      const problem = /** @type {Problem} */ (error);
      if (problem.code === "not_found" && this.#onGone) {
        this.#onGone();
        return null;
      }
      const hasMoved = BOARD_MOVED.includes(problem.code);
      if (hasMoved || MAY_HAVE_LANDED.includes(problem.code)) await this.refresh().catch(() => {});
      const { finished, rows } = this.puzzle;
      if (finished || rows.some(({ letters }) => letters === word)) return null;
      return hasMoved ? { code: "", message: t("puzzle.moved") } : problem;
    }
  }

  /** @param {Puzzle} puzzle */
  #show(puzzle) {
    const before = this.puzzle;
    this.puzzle = puzzle;
    this.#seen = seenOf(puzzle, this.#seen);
    for (const row of puzzle.rows.slice(before.rows.length)) {
      announce(...describeRow(row, this.language));
    }
    if (puzzle.finished && !before.finished) setTimeout(() => this.#settle(), LAST_ROW_MS);
    else if (!puzzle.finished) this.isOver = false;
    redraw();
  }

  #settle() {
    this.isOver = this.puzzle.finished;
    redraw();
  }
}

/**
 * The server starts a board again if it was opened and put off, and so does the replay.
 * @param {Puzzle} puzzle
 * @param {Seen | null} last
 * @returns {Seen | null}
 */
function seenOf({ puzzle_id: id, started_at: startedAt, commitment, finished, pace }, last) {
  const earlier = last?.id === id ? last : null;
  if (finished || earlier?.startedAt === startedAt) return earlier;
  const since = Date.now() - (pace.at(-1) ?? 0);
  const seen = { id, commitment: earlier?.commitment ?? commitment, startedAt, since };
  remember("puzzle", seen);
  return seen;
}
