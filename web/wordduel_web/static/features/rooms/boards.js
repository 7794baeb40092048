// What each mode puts on the screen in a round: its players, its banner and its board.

import { h } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { ownBoard, rivalBoard } from "../../game/board.js";
import { closingBanner } from "../../game/clock.js";
import { duellists, sharedBoard } from "../../game/duel.js";
import { isClockRunning } from "../../game/rules.js";
import { nameOf, playerName } from "../../players/names.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { confirmFirst } from "../../ui/sheet.js";
import { whoseTurn } from "./phrases.js";
import { absence } from "./seats.js";
import { firstSolver, ownRows, seatAt } from "./state.js";

/** @import { Seat } from "../../protocol.js" */
/** @import { RoomContext } from "./session.js" */

/** @param {RoomContext} context */
export function duelBoards(context) {
  const { room, draft, language } = context;
  return [
    duellists(room, absence),
    duelBanner(context),
    sharedBoard(room, ownRows(room), draft, language),
  ];
}

/** @param {RoomContext} context */
function duelBanner({ room, session }) {
  const isSeated = room.you !== null;
  const canResign = () => !session.problem && session.room?.phase === "playing";
  const resign = () =>
    confirmFirst(
      "duel.resign",
      "duel.resignWarning",
      () => session.act((live) => live.resign()),
      canResign,
    );
  return h(
    "div.banner",
    { class: isSeated && room.turn === room.you && "your-turn" },
    !isSeated && h("b", {}, t("match.watching")),
    h("span", {}, whoseTurn(room)),
    isSeated && room.phase === "playing" && button(t("duel.resign"), resign, { class: "quiet" }),
  );
}

/** @param {RoomContext} context */
export function raceBoards(context) {
  const { room, draft, language } = context;
  const rivals = room.seats.filter(({ seat }) => seat !== room.you);
  return [
    h("ul.rivals", { "aria-label": t("lobby.players") }, rivals.map(rival)),
    raceBanner(context),
    room.you !== null && ownBoard(ownRows(room), draft, language),
  ];
}

/** @param {Seat} seat */
function rival(seat) {
  const sign = seat.solve_order ? icon("check", t("race.solved")) : absence(seat);
  return rivalBoard(seat, seat.rows ?? [], sign, number(seat.total ?? 0));
}

/** @param {RoomContext} context */
function raceBanner({ room, session, draft }) {
  const you = seatAt(room, room.you);
  if (room.phase === "closing") {
    const solver = firstSolver(room);
    const news = solver === you ? t("race.youFirst") : t("race.first", { name: nameOf(solver) });
    return closingBanner(news, session.secondsLeft());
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
