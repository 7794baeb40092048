// How the player stands with the room: connected, on the way back, or outside it.

import { h } from "../core/dom.js";
import { explain, t } from "../core/i18n.js";
import { button, link } from "./controls.js";
import { page } from "./page.js";

/** @import { Session } from "../net/session.js" */

const CAN_WATCH = new Set(["match_in_progress", "room_full"]);
const FINAL = new Set(["kicked", "no_such_room", "bad_message"]);

/** @param {Session} session */
export function connectionStatus({ connection: { status }, isResting }) {
  const state = isResting ? "resting" : status === "closed" ? "connecting" : status;
  const text = h("span", { class: state === "online" && "unseen" }, t(`connection.${state}`));
  return h("p.connection", { role: "status", "data-state": state }, text);
}

/**
 * @param {Session} session
 * @param {import("../protocol.js").Problem} problem
 */
export function outsideView(session, problem) {
  const canWatch = CAN_WATCH.has(problem.code);
  const label = t(problem.code === "replaced" ? "connection.playHere" : "connection.joinAgain");
  return page(
    { name: "outside", title: explain(problem) },
    canWatch && button(t("connection.watch"), () => session.enter("watch"), { class: "primary" }),
    !FINAL.has(problem.code) &&
      button(label, () => session.enter("join"), { class: !canWatch && "primary" }),
    link(t("nav.home"), {}, { class: "button" }),
  );
}
