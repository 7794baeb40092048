// Asking for another match, and seeing who else has.

import { h } from "../core/dom.js";
import { list, t } from "../core/i18n.js";
import { nameOf } from "../game/phrases.js";
import { othersKeen, seatAt } from "../game/room.js";
import { button } from "./controls.js";
import { takeSeatButton } from "./lobby.js";

/** @import { RoomContext } from "./match.js" */

/** @param {RoomContext} context */
export function rematch(context) {
  const { room, session, act } = context;
  const you = seatAt(room, room.you);
  if (!you) return takeSeatButton(context);
  const wanted = !you.wants_rematch;
  const keen = othersKeen(room);
  const seconds = session.secondsLeft();
  const isAlone = room.seats.length < 2 && !room.quick;
  const notes = [
    keen.length > 0 && t("rematch.wantedBy", { names: list(keen.map(nameOf)) }),
    seconds !== null && t("rematch.startsIn", { count: seconds }),
    seconds === null && !wanted && t(isAlone ? "lobby.needRival" : "rematch.waiting"),
  ];
  // A countdown would be read out every second, and the narration says who has asked.
  const isSpoken = seconds === null && keen.length === 0;
  return h(
    "div.stack.rematch",
    {},
    h(
      "div.buttons",
      {},
      button(t(wanted ? "rematch.ask" : "rematch.withdraw"), () => act("rematch", { wanted }), {
        class: wanted && "primary",
      }),
      room.hosting && !wanted && !isAlone && button(t("lobby.start"), () => act("start")),
    ),
    h("p.subtitle", { role: isSpoken && "status" }, notes.filter(Boolean).join(" · ")),
  );
}
