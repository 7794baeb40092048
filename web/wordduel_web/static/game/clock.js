// A round's clock, and the warnings as it runs out.

import { cue } from "../core/cues.js";
import { h } from "../core/dom.js";
import { number, t } from "../core/i18n.js";
import { announce } from "../core/notifications.js";
import { CLOSING_SECONDS, isClockRunning } from "./rules.js";

/** @import { Props } from "../core/dom.js" */

const HURRY_SECONDS = 10;
const TICKING_SECONDS = 5;

/**
 * @param {{phase: string}} state
 * @param {number} full What it shows before it starts.
 * @param {number | null} secondsLeft
 */
export function clock(state, full, secondsLeft) {
  if (state.phase === "reveal") return null;
  const seconds = isClockRunning(state) ? Math.min(secondsLeft ?? 0, full) : full;
  const span = state.phase === "closing" ? CLOSING_SECONDS : full;
  return h(
    "div.clock",
    {
      role: "timer",
      "aria-label": t("match.timeLeft", { count: seconds }),
      class: seconds <= HURRY_SECONDS && "hurry",
      style: { "--left": seconds / span },
    },
    number(seconds),
  );
}

/** @param {number} secondsLeft */
export function warnOfTime(secondsLeft) {
  if (secondsLeft === HURRY_SECONDS) announce(t("match.timeLeft", { count: secondsLeft }));
  if (secondsLeft > 0 && secondsLeft <= TICKING_SECONDS) cue("tick");
}

/**
 * The count before a round, which never shows nought.
 * @param {number | null} secondsLeft
 * @param {Props} [props]
 */
export function countdown(secondsLeft, props = { "aria-hidden": "true" }) {
  return h("p.countdown", props, number(Math.max(1, secondsLeft ?? 1)));
}

/**
 * @param {string} news Why the round is closing.
 * @param {number | null} secondsLeft
 */
export function closingBanner(news, secondsLeft) {
  const left = t("count.seconds", { count: secondsLeft ?? 0 });
  return h("p.banner.closing", {}, h("span", {}, news), h("b", {}, left));
}
