import { Stay } from "./venue.js";

/** @import * as Api from "../types/protocol.js" */

/** @extends {Stay<Api.RoomView>} */
export class Room extends Stay {
  /** @param {Api.RoomOptions} options */
  configure(options) {
    return this.send({ action: "configure", options });
  }

  /** @param {Api.Level} [level] */
  addBot(level) {
    return this.send({ action: "addbot", level });
  }

  resign() {
    return this.send({ action: "resign", round_id: this.state.round_id ?? "" });
  }

  rematch(wanted = true) {
    return this.send({ action: "rematch", wanted });
  }

  async askForSeat(wanted = true) {
    if (this.state.you !== null) return this.state;
    return this.send(this.entering({ action: "watch", wants_seat: wanted }));
  }
}
