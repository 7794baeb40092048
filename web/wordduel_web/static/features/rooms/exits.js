// The ways out of a room: being refused or put out, and going home when that would cost something.

import { h } from "../../core/dom.js";
import { explain, t } from "../../core/i18n.js";
import { button } from "../../ui/controls.js";
import { homeButton, page } from "../../ui/page.js";
import { choices, showSheet } from "../../ui/sheet.js";
import { isLastHuman, isPlaying, othersKeen } from "./state.js";

/** @import { TextKey } from "../../core/i18n.js" */
/** @import { Problem, Room } from "../../protocol.js" */
/** @import { RoomSession } from "./session.js" */

const CAN_WATCH = new Set(["match_in_progress", "room_full"]);
const SEAT_GONE = new Set([...CAN_WATCH, "not_joined"]);
const FINAL = new Set(["no_such_room", "bad_message"]);

/**
 * @param {RoomSession} session
 * @param {Problem} problem
 */
export function outsideView(session, problem) {
  return page({ name: "outside", title: explain(problem) }, ...waysOn(session, problem));
}

/**
 * In place of the rematch, under a result whose seat has gone.
 * @param {RoomSession} session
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
 * @param {RoomSession} session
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

/**
 * @param {RoomSession} session
 * @returns {TextKey | null}
 */
export function costOfLeaving({ room, problem }) {
  if (!room || problem) return null;
  if (!isLastHuman(room)) {
    if (isPlaying(room)) return `leave.${room.options.mode}`;
    return room.hosting && !room.quick ? "leave.host" : null;
  }
  if (isPlaying(room)) return room.stakes.why_unrated ? "leave.last" : "leave.lastRated";
  if (room.watchers > 0) return "leave.closeWatched";
  // Friends may be on their way.
  return room.quick ? null : "leave.close";
}

/**
 * @param {RoomSession} session
 * @param {(seat: "keep" | "leave") => void} goHome
 */
export function askBeforeGoing(session, goHome) {
  const cost = costOfLeaving(session);
  const { room } = session;
  if (!cost || !room) return;
  const isMatch = isPlaying(room);
  const leaving = isMatch ? "leave.title" : isLastHuman(room) ? "leave.closeTitle" : "leave.room";
  const content = () => [
    h("p", {}, t(session.room?.phase_ends_at ? "leave.keepInMatch" : "leave.keepInRoom")),
    h("p", {}, t(cost)),
    isMatch && !session.room?.stakes.why_unrated && h("p", {}, h("b", {}, t("leave.rated"))),
    choices([
      [t("leave.keep"), () => goHome("keep"), "primary"],
      [t(leaving), () => goHome("leave"), "danger"],
    ]),
  ];
  showSheet("leave.question", content, () => costOfLeaving(session) === cost);
}
