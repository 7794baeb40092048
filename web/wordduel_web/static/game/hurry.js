import { cue } from "../core/cues.js";
import { t } from "../core/i18n.js";
import { announce } from "../core/notifications.js";
import { HURRY_SECONDS } from "../features/rooms/state.js";

const TICKING_SECONDS = 5;

/** @param {number} secondsLeft */
export function warnOfTime(secondsLeft) {
  if (secondsLeft === HURRY_SECONDS) announce(t("match.timeLeft", { count: secondsLeft }));
  if (secondsLeft > 0 && secondsLeft <= TICKING_SECONDS) cue("tick");
}
