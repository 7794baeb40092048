import { Venue } from "./venue.js";

/** @import * as Api from "../types/protocol.js" */

/**
 * A race or a duel, and the lobby between its matches.
 * @extends {Venue<Api.RoomView>}
 */
export class Room extends Venue {
  /** @param {Api.RoomOptions} options */
  configure(options) {
    return this.send({ action: "configure", options });
  }

  /** @param {Api.Level} [level] */
  addBot(level) {
    return this.send({ action: "addbot", level });
  }

  /** Gives up a duel, and keeps the seat. */
  resign() {
    return this.send({ action: "resign", round_id: this.state.round_id ?? "" });
  }

  /** Asks for another match, or takes that back. */
  rematch(wanted = true) {
    return this.send({ action: "rematch", wanted });
  }

  /** A watcher is seated when the match ends, if there is room. */
  async askForSeat(wanted = true) {
    if (this.state.you !== null) return this.state;
    return this.send(this.entering({ action: "watch", wants_seat: wanted }));
  }
}
