// What a guest has, and so could lose, put into words.

import { t } from "../core/i18n.js";

/** @import { Device, Holdings, Profile, Statistics } from "../protocol.js" */

const THINGS = /** @type {const} */ ([
  "matches",
  "daily_words",
  "unfinished_words",
  "challenges",
  "joined_parties",
  "hosted_parties",
  "word_lists",
  "groups",
  "classes",
  "homework",
  "slow_duels",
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

/**
 * Whether the player could be reached without this device. One that was never used may be a link
 * whose reply was lost, so that nobody has its token.
 * @param {Profile} profile
 * @param {Device[]} devices
 */
export function hasOtherWayIn(profile, devices) {
  return profile.has_recovery_code || devices.some((one) => !one.current && one.used_at !== null);
}
