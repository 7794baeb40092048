// What a guest has, put into words for someone who must choose between two.

import { t } from "../core/i18n.js";
import { describeRecord } from "../features/rooms/phrases.js";

/** @import { Holdings } from "../protocol.js" */

const THINGS = /** @type {const} */ ([
  "matches",
  "daily_words",
  "unfinished_words",
  "challenges",
  "joined_parties",
  "hosted_parties",
  "word_lists",
  "seat",
]);

/** @param {Holdings} holdings */
export function describeHoldings({ stats, holds }) {
  const counted = {
    matches: stats.race.played + stats.duel.played > 0,
    daily_words: Object.values(stats.daily).some(({ played }) => played > 0),
  };
  const others = THINGS.filter((thing) => holds.includes(thing) && !Reflect.get(counted, thing));
  const parts = [
    ...(counted.matches || counted.daily_words ? [describeRecord(stats)] : []),
    ...others.map((thing) => t(`holds.${thing}`)),
  ];
  return parts.join("\u00a0· ") || t("holds.nothing");
}

/** @param {Holdings} holdings Ways to sign in are nothing to lose by themselves. */
export function hasSomethingToLose({ holds }) {
  return holds.some((thing) => thing !== "recovery_code" && thing !== "other_devices");
}
