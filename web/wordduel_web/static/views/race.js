import { h } from "../core/dom.js";
import { number, t } from "../core/i18n.js";
import { markName, nameOf } from "../game/phrases.js";
import { firstSolver, isClockRunning, ownRows, RACE_ROWS, seatAt } from "../game/room.js";
import { icon } from "./icons.js";
import { absence, playerName } from "./player.js";
import { draftRows, markedRow, miniature, tileRow } from "./tiles.js";

/** @import { RoomContext } from "./match.js" */

/** @param {RoomContext} context */
export function raceBoards(context) {
  const { room } = context;
  const rivals = room.seats.filter(({ seat }) => seat !== room.you);
  return [
    h("ul.rivals", { "aria-label": t("lobby.players") }, rivals.map(rival)),
    banner(context),
    room.you !== null && ownBoard(context),
  ];
}

/** @param {RoomContext} context */
function ownBoard({ room, language, draft }) {
  const rows = [
    ...ownRows(room).map((row) => markedRow(row, language)),
    ...draftRows(draft, language),
  ];
  const six = Array.from({ length: RACE_ROWS }, (_, index) => rows[index] ?? tileRow(language));
  return h("section.board", { "aria-label": t("match.board") }, h("div.rows", {}, six));
}

/** @param {import("../protocol.js").Seat} seat */
function rival(seat) {
  const rows = seat.rows ?? [];
  const last = rows.at(-1);
  const guesses = t("count.guesses", { count: rows.length });
  return h(
    "li.rival",
    { class: seat.solve_order && "has-solved" },
    playerName(seat),
    miniature(rows, last ? `${guesses}: ${Array.from(last.marks, markName).join(", ")}` : guesses),
    h(
      "span.score",
      {},
      seat.solve_order ? icon("check", t("race.solved")) : absence(seat),
      number(seat.total ?? 0),
    ),
  );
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
