// How the player stands with the room: connected, on the way back, or outside it.

import { h } from "../../core/dom.js";
import { explain, t } from "../../core/i18n.js";
import { button, link } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { othersKeen } from "./state.js";

/** @import { Session } from "./session.js" */
/** @import { Problem, Room } from "../../protocol.js" */

const CAN_WATCH = new Set(["match_in_progress", "room_full"]);
const SEAT_GONE = new Set([...CAN_WATCH, "not_joined"]);
const FINAL = new Set(["no_such_room", "bad_message"]);

/** @param {import("../../game/session.js").Visit<any>} visit */
export function connectionStatus({ live, problem }) {
  /** @type {import("../../wordduel_sdk/stay.js").Status} */
  const status = live?.status ?? "connecting";
  if (problem || status === "closed") return null;
  const sentence = t(status === "blocked" ? "error.blocked" : `connection.${status}`);
  const text = h("span", { class: status === "online" && "unseen" }, sentence);
  return h("p.connection", { role: "status", "data-state": status }, text);
}

/**
 * @param {Session} session
 * @param {Problem} problem
 */
export function outsideView(session, problem) {
  return page({ name: "outside", title: explain(problem) }, ...waysOn(session, problem));
}

/**
 * In place of the rematch, under a result whose seat has gone.
 * @param {Session} session
 * @param {Problem} problem
 * @param {Room} room
 */
export function outsideNote(session, problem, room) {
  const ways = satOut(problem, room) ? [homeButton()] : waysOn(session, problem);
  return h("div.stack", {}, h("p.warning", { role: "alert" }, whyOutside(problem, room)), ways);
}

/**
 * @param {Problem} problem
 * @param {Room} room As it was last seen.
 */
export function whyOutside(problem, room) {
  return satOut(problem, room) ? t("rematch.without") : explain(problem);
}

/**
 * @param {Problem} problem
 * @param {Room} room
 */
function satOut({ code }, room) {
  return room.quick && SEAT_GONE.has(code) && othersKeen(room).length > 0;
}

/**
 * @param {Session} session
 * @param {Problem} problem
 */
function waysOn(session, { code }) {
  if (FINAL.has(code)) return [homeButton()];
  if (CAN_WATCH.has(code)) {
    return [
      button(t("connection.watch"), () => session.enter("watch"), { class: "primary" }),
      button(t("connection.joinAgain"), () => session.enter("join")),
      homeButton(),
    ];
  }
  const again = session.entry === "join" ? "connection.joinAgain" : "connection.watch";
  const label = t(code === "replaced" ? "connection.continueHere" : again);
  return [button(label, () => session.enter(session.entry), { class: "primary" }), homeButton()];
}

function homeButton() {
  return link(t("nav.home"), {}, { class: "button" });
}
