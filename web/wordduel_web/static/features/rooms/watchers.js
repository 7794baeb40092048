// A watcher's way to a seat.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { button, toggle } from "../../ui/controls.js";
import { asksForSeat, isRunning } from "./state.js";

/** @param {import("./match.js").RoomContext} context */
export function seatRequest({ room, session }) {
  if (!isRunning(room) && room.seats.length < room.options.seats) {
    return button(t("lobby.takeSeat"), () => session.act((live) => live.join()), {
      class: "primary",
    });
  }
  const isAsked = asksForSeat(room, session.live?.playerId);
  return h(
    "div.seat-request",
    {},
    toggle(t("watch.ask"), isAsked, (isOn) => session.act((live) => live.askForSeat(isOn))),
    h("small", {}, t("watch.how")),
  );
}
