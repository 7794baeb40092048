// Going home from a room, when giving up the seat would cost something.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { choices, showSheet } from "../../ui/sheet.js";
import { isLastHuman, isPlaying } from "./state.js";

/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @returns {import("../../core/i18n.js").TextKey | null}
 */
export function costOfLeaving({ room, problem }) {
  if (!room || problem) return null;
  if (!isLastHuman(room)) return isPlaying(room) ? `leave.${room.options.mode}` : null;
  if (isPlaying(room)) return room.rated ? "leave.lastRated" : "leave.last";
  if (room.watchers > 0) return "leave.closeWatched";
  // Friends may be on their way.
  return room.phase === "lobby" && !room.quick ? "leave.close" : null;
}

/**
 * @param {Session} session
 * @param {(seat: "keep" | "leave") => void} goHome
 */
export function askBeforeGoing(session, goHome) {
  const cost = costOfLeaving(session);
  if (!cost) return;
  const isMatch = !cost.startsWith("leave.close");
  const content = () => [
    h("p", {}, t(session.room?.phase_ends_at ? "leave.keepInMatch" : "leave.keepInRoom")),
    h("p", {}, t(cost)),
    isMatch && session.room?.rated && h("p", {}, h("b", {}, t("leave.rated"))),
    choices([
      [t("leave.keep"), () => goHome("keep"), "primary"],
      [t(isMatch ? "leave.title" : "leave.closeTitle"), () => goHome("leave"), "danger"],
    ]),
  ];
  showSheet("leave.question", content, () => costOfLeaving(session) === cost);
}
