// The duel's two players and their one board, whether it is live or slow.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { avatar, nameOf, playerName } from "../players/names.js";
import { draftRows, markedRow, tileRow } from "./board.js";
import { FREE_SKIPS } from "./rules.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Language, Row } from "../protocol.js" */
/** @import { PlayableRow } from "./draft.js" */

/** @typedef {{seat: number, name: string, skips?: number}} Duellist */

/**
 * @template {Duellist} Seat
 * @typedef {object} Table
 * @property {Seat[]} seats
 * @property {number | null} you
 * @property {number | null} [turn]
 */

const FEWEST_ROWS_SHOWN = 6;

/**
 * @template {Duellist} Seat
 * @param {Table<Seat>} table
 * @param {(seat: Seat) => Child} [sign] Goes after a player's name.
 */
export function duellists({ seats, you, turn }, sign) {
  const youFirst = [...seats].sort((a, b) => +(b.seat === you) - +(a.seat === you));
  const items = youFirst.map((seat) => {
    const count = Math.max(0, FREE_SKIPS - (seat.skips ?? 0));
    const skips = count ? t("duel.skipsLeft", { count }) : t("duel.nextSkipLoses");
    return h(
      "li.duellist",
      { "aria-current": turn === seat.seat && "true" },
      avatar(seat, seats),
      h("div", {}, playerName(seat), h("small", { class: !count && "complaint" }, skips)),
      sign?.(seat),
    );
  });
  return h("ul.duellists", { "aria-label": t("lobby.players") }, items);
}

/**
 * @param {Table<Duellist>} table
 * @param {(Row & {seat?: number})[]} played
 * @param {PlayableRow} draft
 * @param {Language} language
 */
export function sharedBoard(table, played, draft, language) {
  const open = draftRows(draft, language);
  while (played.length + open.length < FEWEST_ROWS_SHOWN) open.push(tileRow(language));
  const rows = [
    ...moves(table, played, language),
    ...open.map((row) => h("div.move", {}, null, null, row)),
  ];
  return h(
    "section.board",
    { "aria-label": t("match.board"), tabindex: 0, class: table.turn !== table.you && "on-hold" },
    h("div.rows", {}, rows),
  );
}

/**
 * @param {Table<Duellist>} table
 * @param {(Row & {seat?: number})[]} played
 * @param {Language} language
 */
export function moves({ seats, you }, played, language) {
  return played.map((row) => {
    const player = seats.find(({ seat }) => seat === row.seat);
    return h(
      "div.move",
      { class: row.seat === (you ?? seats[0]?.seat) ? "near" : "far" },
      player && avatar(player, seats),
      h("span.unseen", {}, nameOf(player)),
      markedRow(row, language),
    );
  });
}
