import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { draftRows, markedRow, tileRow } from "../../game/board.js";
import { absence, avatar, playerName } from "../../players/player.js";
import { button } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/sheet.js";
import { nameOf, whoseTurn } from "./phrases.js";
import { FREE_SKIPS, ownRows, seatAt } from "./state.js";

/** @import { RoomContext } from "./match.js" */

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
    banner(context),
    sharedBoard(context),
  ];
}

/**
 * @param {import("../../protocol.js").Room} room
 * @param {import("../../protocol.js").Seat} seat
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
function banner({ room, session }) {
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
