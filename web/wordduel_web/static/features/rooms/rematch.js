// Asking for another match, and seeing who else has. What asking brings up appears under the
// button, never in its place: a second tap must not withdraw, or start the match for everyone.

import { h } from "../../core/dom.js";
import { list, t } from "../../core/i18n.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { describeOptions, nameOf } from "./phrases.js";
import { othersKeen, seatAt } from "./state.js";
import { seatRequest } from "./watchers.js";

/** @import { RoomContext } from "./match.js" */

/** @param {RoomContext} context */
export function rematch(context) {
  const { room, session } = context;
  const you = seatAt(room, room.you);
  if (!you) return seatRequest(context);
  const hasAsked = you.wants_rematch;
  const keen = othersKeen(room);
  const queue = room.watching.filter(({ wants_seat }) => wants_seat);
  const seconds = session.secondsLeft();
  const isAlone = room.seats.length < 2 && !room.quick;
  const notes = [
    keen.length > 0 && t("rematch.wantedBy", { names: list(keen.map(nameOf)) }),
    seconds !== null && t("rematch.startsIn", { count: seconds }),
    seconds === null && hasAsked && t(isAlone ? "lobby.needRival" : "rematch.waiting"),
    queue.length > 0 && t("watch.askedBy", { names: list(queue.map(nameOf)) }),
  ];
  // A countdown would be read out every second, and the narration says who has asked.
  const isSpoken = seconds === null && keen.length === 0 && queue.length === 0;
  const ask = (/** @type {boolean} */ wanted) => session.act((live) => live.rematch(wanted));
  const start = () => session.start();
  return h(
    "div.stack.rematch",
    {},
    !room.quick &&
      h("small.centred", {}, t("rematch.next", { options: describeOptions(room.options) })),
    button(
      hasAsked ? [icon("check"), t("rematch.asked")] : t("rematch.ask"),
      () => hasAsked || ask(true),
      {
        class: !hasAsked && "primary",
        "aria-disabled": hasAsked && "true",
      },
    ),
    h(
      "div.afterthoughts",
      {},
      hasAsked && button(t("rematch.withdraw"), () => ask(false), { class: "quiet" }),
      hasAsked &&
        room.hosting &&
        !isAlone &&
        button(t("rematch.startNow"), start, { class: "quiet" }),
    ),
    h("p.subtitle", { role: isSpoken && "status" }, notes.filter(Boolean).join(" · ")),
  );
}
