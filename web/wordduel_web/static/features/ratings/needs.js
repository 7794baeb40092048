// What stands between a player and a mode's leaderboard.

import { h } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";

/** @import { Mode, Profile } from "../../protocol.js" */

const COUNTED = /** @type {const} */ (["matches", "against_people", "days", "rivals"]);

/**
 * Null if they have played enough.
 * @param {Profile} profile
 * @param {Mode} mode
 */
export function needsPanel(profile, mode) {
  const needs = profile.leaderboard_needs[mode];
  const lacking = COUNTED.filter((what) => needs[what] > 0);
  if (lacking.length === 0)
    return needs.recent_match ? h("p.warning", {}, t("leaders.idle")) : null;
  const lines = lacking.map((what) =>
    h("div", {}, h("dt", {}, t(`needs.${what}`)), h("dd", {}, number(needs[what]))),
  );
  return h(
    "section.panel",
    {},
    h("h2", {}, t("needs.title")),
    h("dl.needs", {}, lines),
    h("small", {}, t("needs.forfeits")),
  );
}

/** @param {Profile} profile */
export function holdWarning({ held_off }) {
  return held_off && h("p.warning", {}, t("leaders.held"));
}
