// A room put into words, for both the eye and the screen reader.

import { t } from "../../core/i18n.js";
import { headline } from "../../game/modes.js";
import { nameOf } from "../../players/names.js";
import { isDuel, seatAt } from "./state.js";

/** @import { Result, Room } from "../../protocol.js" */

/** @param {Room} room */
export function roundTitle(room) {
  const { rounds = 1, mode } = room.options;
  if (isDuel(room) || rounds === 1) return t(`mode.${mode}`);
  return t("match.round", { round: room.round ?? 1, rounds });
}

/** @param {Room} room */
export function whoseTurn(room) {
  if (room.turn == null) return "";
  if (room.turn === room.you) return t("duel.yourTurn");
  const rival = seatAt(room, room.turn);
  return t(rival?.connected ? "duel.theirTurn" : "seat.isOffline", { name: nameOf(rival) });
}

/** @param {Room} room */
export function offlineNotes({ seats }) {
  const offline = seats.filter(({ connected }) => !connected);
  return offline.map((seat) => t("seat.isOffline", { name: nameOf(seat) }));
}

/** @param {Room} room */
export function duelOutcome({ ending, seats, you }) {
  if (!ending) return null;
  const winners = ending.winner === null ? [] : [ending.winner];
  const who = headline({ draw: !winners.length, winners, standings: seats }, you ?? undefined);
  return { who, why: t(`reason.${ending.reason}`) };
}

/**
 * Seats change hands after a match, so a player is found in its result by their id.
 * @param {Result} result
 * @param {string | null | undefined} playerId
 */
export function seatInResult(result, playerId) {
  return result.standings.find((player) => !player.bot && player.player_id === playerId)?.seat;
}
