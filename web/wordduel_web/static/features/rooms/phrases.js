// Parts of the game put into words, for both the eye and the screen reader.

import { language } from "../../core/api.js";
import { list, t } from "../../core/i18n.js";
import { spelled } from "../../game/letters.js";
import { shownName } from "../../players/names.js";
import { upper } from "../../wordduel_sdk/index.js";
import { isDuel, seatAt } from "./state.js";

/** @import { Language, Options, Player, Result, Room, Row, Statistics } from "../../protocol.js" */

/** @param {string | undefined} mark */
export function markName(mark) {
  if (mark === "G") return t("mark.placed");
  return t(mark === "A" ? "mark.elsewhere" : "mark.absent");
}

/**
 * @param {Row} row
 * @param {Language} words
 */
export function describeRow({ letters, marks }, words) {
  return [...upper(words, letters ?? "")].flatMap((tile, place) => [
    place > 0 && ", ",
    spelled(words, tile),
    ` ${markName(marks[place])}`,
  ]);
}

/** @param {Pick<Player, "name"> & Partial<Player> | undefined} player */
export function nameOf(player) {
  if (!player) return "";
  // Isolated, so that a right-to-left name cannot reorder the sentence around it.
  const name = `\u2068${shownName(player.name)}\u2069`;
  return player.bot ? `${name} (${t("seat.bot")})` : name;
}

/** @param {Options} options */
export function describeOptions(options) {
  const { mode, rounds, round_seconds: seconds } = options;
  return [
    t(`mode.${mode}`),
    language(options.language).name,
    rounds && t("count.rounds", { count: rounds }),
    seconds && t("count.seconds", { count: seconds }),
  ]
    .filter(Boolean)
    .join("\u00a0· ");
}

/** @param {Statistics} stats */
export function hasRecord({ race, duel, daily }) {
  return Boolean(race.played || duel.played || race.rating || duel.rating || Object.keys(daily)[0]);
}

/** @param {Statistics} stats */
export function describeRecord({ race, duel, daily }) {
  const matches = race.played + duel.played;
  const dailies = Object.values(daily).reduce((sum, { played }) => sum + played, 0);
  const won = t("count.wins", { count: race.won + duel.won });
  return [
    ...(matches || !dailies ? [t("count.matches", { count: matches }), won] : []),
    ...(dailies ? [t("count.dailies", { count: dailies })] : []),
  ].join("\u00a0· ");
}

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
  return t(rival?.connected ? "duel.theirTurn" : "duel.theirTurnOffline", { name: nameOf(rival) });
}

/**
 * @param {Pick<Result, "draw" | "winners"> & {standings: import("../../protocol.js").Player[]}} result
 * @param {number | undefined} you The seat you played in, if you did.
 */
export function headline({ draw, winners, standings }, you) {
  if (draw) return t("result.draw");
  const isShared = winners.length > 1;
  if (you !== undefined && winners.includes(you)) {
    return t(isShared ? "result.youShare" : "result.youWin");
  }
  const names = list(standings.filter(({ seat }) => winners.includes(seat)).map(nameOf));
  return t(isShared ? "result.theyShare" : "result.theyWin", { names });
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
