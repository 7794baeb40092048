// The cards that open and close a round.

import { h } from "../core/dom.js";
import { number, t } from "../core/i18n.js";
import { upper } from "../game/letters.js";
import { describeOptions, headline, roundTitle } from "../game/phrases.js";
import { isDuel, ownRows, SOLVED } from "../game/room.js";
import { icon } from "./icons.js";
import { playerName } from "./player.js";
import { tileRow } from "./tiles.js";

/** @import { RoomContext } from "./match.js" */

/** @param {RoomContext} context */
export function roundCard({ room, session }) {
  return h(
    "section.card.round-card",
    {},
    h("h2", {}, roundTitle(room)),
    h("p.countdown", { "aria-hidden": "true" }, number(Math.max(1, session.secondsLeft() ?? 1))),
    h("p", {}, t(`mode.${room.options.mode}Pitch`)),
    h("small", {}, describeOptions(room.options)),
  );
}

/** @param {RoomContext} context */
export function revealCard({ room, language, witness }) {
  const { word = "", letters = "" } = room.reveal ?? {};
  const seats = [...room.seats].sort((a, b) => (b.points ?? 0) - (a.points ?? 0));
  return h(
    "section.card.reveal-card",
    {},
    duelOutcome(room),
    h("h2", {}, `${t("reveal.title")} `, h("b", { lang: language.code }, word)),
    tileRow(upper(language, letters), SOLVED, { "aria-hidden": "true" }),
    h(
      "ul.scores",
      {},
      seats.map((seat) => roundScore(room, seat)),
    ),
    verdict(witness),
  );
}

/** @param {import("../protocol.js").Room} room */
function duelOutcome({ ending, seats, you }) {
  if (!ending) return null;
  const winners = ending.winner === null ? [] : [ending.winner];
  const who = headline({ draw: !winners.length, winners, standings: seats }, you ?? undefined);
  return h("p.outcome", {}, h("b", {}, who), " ", t(`reason.${ending.reason}`));
}

/** @param {import("../game/commitment.js").Witness} witness */
export function verdict({ verdict }) {
  if (!verdict) return null;
  const sign = icon(verdict === "held" ? "check" : "close");
  return h("p.verdict", { class: verdict }, sign, t(`reveal.${verdict}`));
}

/**
 * @param {import("../protocol.js").Room} room
 * @param {import("../protocol.js").Seat} seat
 */
function roundScore(room, seat) {
  const rows = seat.rows ?? ownRows(room).filter((row) => row.seat === seat.seat);
  const hasSolved = rows.at(-1)?.marks === SOLVED;
  return h(
    "li",
    { class: seat.seat === room.you && "you" },
    playerName(seat),
    h(
      "small",
      {},
      hasSolved && icon("check", t("race.solved")),
      t("count.guesses", { count: rows.length }),
    ),
    !isDuel(room) && h("b", {}, `+${number(seat.points ?? 0)}`),
  );
}
