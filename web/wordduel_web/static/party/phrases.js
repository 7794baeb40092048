// A party put into words.

import { explain, t } from "../core/i18n.js";
import { SOLVED } from "../game/room.js";
import { language } from "../net/config.js";

/** @import { Party, PartyOptions, PartyRecord, Problem } from "../protocol.js" */

/** @param {PartyOptions} options */
export function describeParty({ language: code, rounds, round_seconds: seconds }) {
  return [
    t("party.title"),
    language(code).name,
    t("count.rounds", { count: rounds }),
    t("count.seconds", { count: seconds }),
  ].join("\u00a0· ");
}

/** @param {Party} party */
export function roundTitle({ round, options }) {
  return t("match.round", { round: round ?? 1, rounds: options.rounds });
}

/**
 * @param {number} rank
 * @param {number} players Those who have left are not counted, though they keep their places.
 */
export function describePlace(rank, players) {
  return rank > players ? t("party.place", { rank }) : t("party.placeOf", { rank, players });
}

/** @param {PartyRecord} party */
export function describeStanding({ standing, players, phase }) {
  if (!standing) return t("party.title");
  const points = t("count.points", { count: standing.total });
  const place = standing.total > 0 && describePlace(standing.rank, players);
  return [place, points, phase !== "finished" && t("party.unfinished")]
    .filter(Boolean)
    .join("\u00a0· ");
}

/** @param {{marks: string}[]} rows */
export function describeBoard(rows) {
  if (rows.at(-1)?.marks === SOLVED) return t("puzzle.solved", { count: rows.length });
  return t(rows.length ? "puzzle.failed" : "puzzle.unplayed");
}

/**
 * What the reveal is waiting for.
 * @param {Party} party
 * @param {number | null} secondsLeft
 */
export function whatNext({ round, options }, secondsLeft) {
  if (secondsLeft === null) return t("lobby.waiting");
  return t(round === options.rounds ? "party.endsIn" : "party.nextIn", { count: secondsLeft });
}

/** @param {Problem} problem */
export function whyOutside(problem) {
  const { code } = problem;
  const isOwn = code === "kicked" || code === "locked" || code === "replaced";
  if (isOwn || code === "no_such_room" || code === "not_joined" || code === "room_full") {
    return t(`partyError.${code}`);
  }
  return explain(problem);
}
