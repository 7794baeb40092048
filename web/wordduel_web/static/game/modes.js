// The race and the duel, for every feature that names them: choosing one, and saying who won.

import { language } from "../core/api.js";
import { list, t } from "../core/i18n.js";
import { nameOf } from "../players/names.js";
import { segments } from "../ui/controls.js";

/** @import { Mode, Options, Player, Result } from "../protocol.js" */

export const MODES = /** @type {const} */ (["race", "duel"]);

/**
 * @param {URLSearchParams} query
 * @returns {Mode | undefined}
 */
export function modeAt(query) {
  return MODES.find((mode) => mode === query.get("mode"));
}

/**
 * @param {Mode | undefined} chosen
 * @param {(mode: Mode) => unknown} choose
 */
export function modeSegments(chosen, choose, occupied = 1) {
  /** @type {{value: Mode, label: string, disabled?: boolean}[]} */
  const modes = [
    { value: "race", label: t("mode.race") },
    { value: "duel", label: t("mode.duel"), disabled: occupied > 2 },
  ];
  return segments(t("options.mode"), modes, chosen, choose);
}

/** @param {Options} options */
export function describeOptions(options) {
  const { mode, rounds, round_seconds: seconds } = options;
  return [
    t(options.turn_hours ? "slow.title" : `mode.${mode}`),
    language(options.language).name,
    rounds && t("count.rounds", { count: rounds }),
    seconds && t("count.seconds", { count: seconds }),
  ]
    .filter(Boolean)
    .join("\u00a0· ");
}

/**
 * @param {Pick<Result, "draw" | "winners"> & {standings: Player[]}} result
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
