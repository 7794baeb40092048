// What each mode puts on the screen in a round: its players, its banner and its board.

import { h } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { draftRows, markedRow, ownBoard, rivalBoard, tileRow } from "../../game/board.js";
import { closingBanner } from "../../game/clock.js";
import { FREE_SKIPS, isClockRunning } from "../../game/rules.js";
import { avatar, nameOf, playerName } from "../../players/names.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { confirmFirst } from "../../ui/sheet.js";
import { whoseTurn } from "./phrases.js";
import { absence } from "./seats.js";
import { firstSolver, ownRows, seatAt } from "./state.js";

/** @import { Room, Seat } from "../../protocol.js" */
/** @import { RoomContext } from "./session.js" */

const FEWEST_ROWS_SHOWN = 6;

/** @param {RoomContext} context */
export function duelBoards(context) {
  const { room } = context;
  const youFirst = [...room.seats].sort((a, b) => +(b.seat === room.you) - +(a.seat === room.you));
  return [
    h(
      "ul.duellists",
      { "aria-label": t("lobby.players") },
      youFirst.map((seat) => duellist(room, seat)),
    ),
    duelBanner(context),
    sharedBoard(context),
  ];
}

/**
 * @param {Room} room
 * @param {Seat} seat
 */
function duellist(room, seat) {
  const count = Math.max(0, FREE_SKIPS - (seat.skips ?? 0));
  const skips = count ? t("duel.skipsLeft", { count }) : t("duel.nextSkipLoses");
  return h(
    "li.duellist",
    { "aria-current": room.turn === seat.seat && "true" },
    avatar(seat, room.seats),
    h("div", {}, playerName(seat), h("small", { class: !count && "complaint" }, skips)),
    absence(seat),
  );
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
function sharedBoard({ room, language, draft }) {
  const played = ownRows(room).map((row) => {
    const player = seatAt(room, row.seat);
    const side = row.seat === (room.you ?? room.seats[0]?.seat) ? "near" : "far";
    const who = h("span.unseen", {}, nameOf(player));
    return h(
      "div.move",
      { class: side },
      player && avatar(player, room.seats),
      who,
      markedRow(row, language),
    );
  });
  const open = draftRows(draft, language);
  while (played.length + open.length < FEWEST_ROWS_SHOWN) open.push(tileRow(language));
  const rows = [...played, ...open.map((row) => h("div.move", {}, null, null, row))];
  return h(
    "section.board",
    { "aria-label": t("match.board"), tabindex: 0, class: room.turn !== room.you && "on-hold" },
    h("div.rows", {}, rows),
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
