// A screen's connection to a room.

import { api } from "../../core/api.js";
import { redirect } from "../../core/router.js";
import { Session } from "../../game/session.js";
import { takeOver } from "./new-room.js";
import { asksForSeat, canType, isDuel, ownRows } from "./state.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Draft, Target } from "../../game/draft.js" */
/** @import { Typing } from "../../game/keyboard.js" */
/** @import { Listener } from "../../game/session.js" */
/** @import { Language, Room } from "../../protocol.js" */

/** @typedef {"join" | "watch" | "queue"} Entry To queue is to watch, and ask for a seat. */

/**
 * What the views of a room are drawn from.
 * @typedef {object} RoomContext
 * @property {Room} room
 * @property {Language} language
 * @property {RoomSession} session
 * @property {Draft} draft
 * @property {Typing} typing
 * @property {Child} back
 * @property {Child} status
 */

/** @extends {Session<import("../../wordduel_sdk/index.js").Room>} */
export class RoomSession extends Session {
  /** @type {Entry} The way to come in again: a watcher must not turn into a player. */
  entry = "join";

  /**
   * @param {string} code
   * @param {Listener<Room>} listener
   */
  constructor(code, listener) {
    super(listener);
    this.code = code;
  }

  get room() {
    return this.state;
  }

  /** @override */
  get place() {
    const { room, code } = this;
    return room && room.you !== null ? { code, kind: "room", phase: room.phase } : null;
  }

  /** @returns {Target | null} */
  target() {
    const { room, problem } = this;
    if (!room) return null;
    return {
      id: room.round_id,
      language: room.options.language,
      rows: ownRows(room),
      isOpen: !problem && canType(room),
      isRivalsTurn: isDuel(room) && room.turn !== room.you,
      send: (word) => this.attempt((live) => live.guess(word)),
    };
  }

  /** @param {Entry} entry */
  enter(entry) {
    this.entry = entry;
    const action = entry === "join" ? entry : "watch";
    const wantsSeat = entry === "queue";
    return this.begin((signal) => takeOver() ?? api[action](this.code, { signal, wantsSeat }));
  }

  /** A second tap, a countdown or a newcomer may overtake it. */
  start() {
    return this.act((live) => live.start(), [this.room?.quick ? "not_host" : "match_in_progress"]);
  }

  /**
   * @override
   * @param {Room} room
   */
  show(room) {
    // Rooms and parties share their codes.
    if ("top" in room)
      return redirect({ party: this.code, ...(this.entry !== "join" && { screen: "1" }) });
    if (room.you !== null) this.entry = "join";
    else this.entry = asksForSeat(room, this.live?.playerId) ? "queue" : "watch";
    super.show(room);
  }
}
