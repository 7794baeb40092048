// What a match counts for, and why not, in words.

import { list, t } from "../../core/i18n.js";
import { nameOf } from "../../players/names.js";

/** @import { Player, Stakes } from "../../protocol.js" */

/**
 * @typedef {object} Table
 * @property {Player[]} players
 * @property {number | null | undefined} you The viewer's seat.
 * @property {boolean} [isPrivate]
 */

/**
 * Nothing for an ordinary rated match.
 * @param {Stakes} stakes
 * @param {Table} table
 */
export function stakesNotes(stakes, { players, you, isPrivate }) {
  const { why_unrated: why, same_rivals: same, absent, forfeited } = stakes;
  const names = (/** @type {number[]} */ seats) => ({
    names: list(players.filter(({ seat }) => seats.includes(seat)).map(nameOf)),
  });
  if (you != null && absent.includes(you)) return [t("stakes.youAbsent")];
  if (you != null && absent.length > 0 && !stakes.in_history) return [t("stakes.unplayed")];
  if (why === "by_code" && isPrivate) return [t("stakes.private")];
  if (why) return [t(`stakes.${why}`)];
  const hasForfeited = you != null && forfeited.includes(you);
  return [
    same.length > 0 && t("stakes.notAgainst", names(same)),
    hasForfeited && t("stakes.youForfeited"),
    !hasForfeited && forfeited.length > 0 && t("stakes.forfeitedBy", names(forfeited)),
  ].filter((note) => note !== false);
}

/**
 * Before a match is agreed to, and as it begins.
 * @param {Stakes} stakes
 * @param {Table} table
 */
export function whetherRated(stakes, table) {
  const rated = stakes.why_unrated ? [] : [t("rating.rated")];
  return [...rated, ...stakesNotes(stakes, table)].join(" · ");
}
