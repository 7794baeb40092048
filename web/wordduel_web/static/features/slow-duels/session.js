// One slow duel as the server last told it, and what the player can do in it.

import { api, language } from "../../core/api.js";
import { cue } from "../../core/cues.js";
import { redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { announce, toast } from "../../core/notifications.js";
import { closeNotifications } from "../../core/service-worker.js";
import { recall, remember } from "../../core/storage.js";
import { Draft } from "../../game/draft.js";
import { Typing } from "../../game/keyboard.js";
import { describeRow } from "../../game/letters.js";
import { FREE_SKIPS } from "../../game/rules.js";
import { nameOf } from "../../players/names.js";
import { heedBan, RequestRunner } from "../../ui/requests.js";
import { duels, guess, openDuel, verdict } from "../../wordduel_sdk/slow-duels.js";
import { Following } from "./following.js";
import { rivalName } from "./phrases.js";

/** @import { Identity, Problem, SlowDuel } from "../../protocol.js" */

/** The last row has its moment before the result takes its place. */
const LAST_ROW_MS = 1500;
/** For so long after the end, the rival may well be there to ask for a rematch. */
const REMATCH_LIKELY_MS = 2 * 60_000;
const DUELS_REMEMBERED = 100;
const BOARD_MOVED = ["stale_round", "seat_finished", "not_your_turn", "wrong_phase"];
const MAY_HAVE_LANDED = ["offline", "try_again"];

export class Session {
  requests = new RequestRunner();
  /** @type {SlowDuel | null} Another that waits for the player. */
  next = null;
  /** @type {SlowDuel | null} */
  rematch = null;
  /** It is no longer theirs to see, as when someone else has taken the link. */
  isGone = false;
  /** @type {string | undefined} As this device saw it before the end. */
  #commitment;
  #endSeenAt = Number.NEGATIVE_INFINITY;

  /**
   * @param {SlowDuel} duel
   * @param {Pick<Identity, "player_id" | "name">} own
   */
  constructor(duel, own) {
    this.duel = duel;
    this.own = own;
    this.showsResult = duel.status === "finished";
    this.language = language(duel.language);
    this.draft = new Draft(() => ({
      id: this.duel.duel_id,
      language: this.duel.language,
      rows: this.duel.board,
      isOpen: this.isOwnTurn,
      send: (word) => this.#send(word),
    }));
    this.draft.follow();
    this.typing = new Typing(this.draft, () => this.language);
    this.following = new Following(
      () => this.refresh(),
      () => this.#mayChange(),
    );
    this.#noteSeen();
    this.#lookAround();
  }

  get isOwnTurn() {
    return this.duel.turn === this.own.player_id;
  }

  get verdict() {
    return this.#commitment ? verdict(this.#commitment, this.duel) : null;
  }

  /** The players and rows by seat, as a live duel has them. */
  get table() {
    const { players, board, turn } = this.duel;
    const seatOf = (/** @type {string | null} */ id) =>
      players.findIndex((p) => p.player_id === id);
    return {
      seats: players.map((player, seat) => ({ ...player, seat })),
      you: seatOf(this.own.player_id),
      turn: seatOf(turn),
      rows: board.map((row) => ({ ...row, seat: seatOf(row.player_id) })),
    };
  }

  async refresh() {
    const before = this.duel;
    try {
      const fresh = await openDuel(api, before.duel_id);
      if (this.duel === before) this.#show(fresh);
    } catch (error) {
      this.isGone ||= /** @type {Problem} */ (error).code === "not_found";
      heedBan(error); // Anything else is worth another try later.
      redraw();
    }
  }

  /** @param {() => Promise<SlowDuel>} request */
  act(request) {
    return this.requests.run(async () => {
      try {
        this.#show(await request());
      } catch (error) {
        await this.refresh();
        // The screen now says what has become of it.
        if (/** @type {Problem} */ (error).code !== "wrong_phase") throw error;
      }
    });
  }

  close() {
    this.requests.stop();
    this.following.stop();
    this.typing.stop();
  }

  get #ownSkips() {
    return this.duel.players.find(({ player_id: id }) => id === this.own.player_id)?.skips ?? 0;
  }

  #mayChange() {
    const { status, waits_for_you: isWaiting, turn_ends_at: ends, rematch_id: rematch } = this.duel;
    if (this.isGone || status === "withdrawn") return false;
    if (status === "finished")
      return !rematch && performance.now() - this.#endSeenAt < REMATCH_LIKELY_MS;
    return !isWaiting || Date.now() >= (ends ?? Number.POSITIVE_INFINITY);
  }

  /**
   * @param {string} word
   * @returns {Promise<Problem | null>}
   */
  async #send(word) {
    const skipsBefore = this.#ownSkips;
    try {
      this.#show(await guess(api, this.duel, word));
      return null;
    } catch (error) {
      if (heedBan(error)) return null;
      const problem = /** @type {Problem} */ (error);
      const hasMoved = BOARD_MOVED.includes(problem.code);
      if (hasMoved || MAY_HAVE_LANDED.includes(problem.code)) await this.refresh();
      const { status, board } = this.duel;
      if (status !== "playing" || board.some(({ letters }) => letters === word)) return null;
      if (this.#ownSkips > skipsBefore) return { code: "", message: ownSkipNote(this.#ownSkips) };
      return hasMoved ? { code: "", message: t("slow.moved") } : problem;
    }
  }

  /** @param {SlowDuel} duel */
  #show(duel) {
    const [before, wasOwnTurn] = [this.duel, this.isOwnTurn];
    this.duel = duel;
    this.#narrate(before);
    if (this.isOwnTurn && !wasOwnTurn) {
      announce(t("duel.yourTurn"));
      cue("turn");
    }
    if (duel.outcome && !before.outcome) {
      this.#endSeenAt = performance.now();
      setTimeout(
        () => this.#showResult(),
        duel.board.length > before.board.length ? LAST_ROW_MS : 0,
      );
    }
    const hasChanged = duel.status !== before.status || duel.rematch_id !== before.rematch_id;
    if (hasChanged || (wasOwnTurn && !this.isOwnTurn)) this.#lookAround();
    this.#noteSeen();
    redraw();
  }

  /** @param {SlowDuel} before */
  #narrate(before) {
    const { board, players, status } = this.duel;
    for (const row of board.slice(before.board.length)) {
      const isRivals = row.player_id !== this.own.player_id;
      announce(isRivals && `${rivalName(this.duel)}: `, ...describeRow(row, this.language));
    }
    const skipper = players.find(({ skips }, seat) => skips > (before.players[seat]?.skips ?? 0));
    if (!skipper || status !== "playing") return;
    if (skipper.player_id !== this.own.player_id)
      toast(t("duel.theySkipped", { name: nameOf(skipper) }));
    else toast(ownSkipNote(skipper.skips));
  }

  #showResult() {
    this.showsResult = true;
    redraw();
  }

  /** For where to go from here. The page is whole without it. */
  async #lookAround() {
    const { duel_id: id, rematch_id: rematchId, waits_for_you: isWaiting, status } = this.duel;
    if (isWaiting || status === "open") return;
    const all = await duels(api).then(
      (own) => own.duels,
      () => [],
    );
    this.rematch = all.find((own) => own.duel_id === rematchId && !own.ended_at) ?? null;
    this.next =
      all.find((own) => own.waits_for_you && ![id, rematchId].includes(own.duel_id)) ?? null;
    redraw();
  }

  #noteSeen() {
    const { duel_id: id, commitment, outcome, ended_at: ended } = this.duel;
    const { [id]: earlier, ...others } = recall("duels") ?? {};
    this.#commitment = earlier?.commitment ?? (outcome ? undefined : commitment);
    const own = [id, { commitment: this.#commitment, isOver: ended !== null }];
    remember(
      "duels",
      Object.fromEntries([...Object.entries(others), own].slice(-DUELS_REMEMBERED)),
    );
    if (!document.hidden) closeNotifications(id);
  }
}

/** @param {number} skips */
function ownSkipNote(skips) {
  return t(skips < FREE_SKIPS ? "duel.youSkipped" : "duel.youSkippedLast");
}
