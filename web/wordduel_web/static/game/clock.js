import { h } from "../core/dom.js";
import { number, t } from "../core/i18n.js";
import { CLOSING_SECONDS, HURRY_SECONDS, isClockRunning } from "../features/rooms/state.js";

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
