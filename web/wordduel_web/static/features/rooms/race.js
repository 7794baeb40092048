import { h } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { ownBoard, rivalBoard } from "../../game/boards.js";
import { absence, playerName } from "../../players/player.js";
import { icon } from "../../ui/icons.js";
import { nameOf } from "./phrases.js";
import { firstSolver, isClockRunning, ownRows, seatAt } from "./state.js";

/** @import { RoomContext } from "./match.js" */

/** @param {RoomContext} context */
export function raceBoards(context) {
  const { room, draft, language } = context;
  const rivals = room.seats.filter(({ seat }) => seat !== room.you);
  return [
    h("ul.rivals", { "aria-label": t("lobby.players") }, rivals.map(rival)),
    banner(context),
    room.you !== null && ownBoard(ownRows(room), draft, language),
  ];
}

/** @param {import("../../protocol.js").Seat} seat */
function rival(seat) {
  const sign = seat.solve_order ? icon("check", t("race.solved")) : absence(seat);
  return rivalBoard(seat, seat.rows ?? [], sign, number(seat.total ?? 0));
}

/** @param {RoomContext} context */
function banner({ room, session, draft }) {
  const you = seatAt(room, room.you);
  if (room.phase === "closing") {
    const solver = firstSolver(room);
    const news = solver === you ? t("race.youFirst") : t("race.first", { name: nameOf(solver) });
    const left = t("count.seconds", { count: session.secondsLeft() ?? 0 });
    return h("p.banner.closing", {}, h("span", {}, news), h("b", {}, left));
  }
  if (!you) return h("p.banner", {}, t("match.watching"));
  if (isClockRunning(room) && !draft.isOpen) return h("p.banner", {}, t("race.outOfRows"));
  return h(
    "p.banner",
    {},
    playerName(you),
    h("b", {}, t("count.points", { count: you.total ?? 0 })),
  );
}
