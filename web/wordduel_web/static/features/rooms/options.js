// The form for a room's options.

import { h } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { modeSegments } from "../../game/modes.js";
import { segments, wordLanguageSelect } from "../../ui/controls.js";

/** @import { OptionChanges, Options } from "../../protocol.js" */

export const RACE_DEFAULTS = /** @type {const} */ ({ seats: 6, rounds: 3, round_seconds: 90 });
const ROUNDS = /** @type {const} */ ([1, 3, 5]);
const CLOCKS = /** @type {const} */ ([60, 90, 120]);

/**
 * @param {Options} options
 * @param {(changes: OptionChanges) => unknown} change
 * @param {number} [occupied] Seats that the options must leave room for.
 */
export function optionsForm(options, change, occupied = 1) {
  const seats = [2, 3, 4, 5, 6].map((value) => ({ ...counted(value), disabled: value < occupied }));
  const clocks = CLOCKS.map((value) => ({
    value,
    label: t("count.seconds", { count: value }),
  }));
  return h(
    "div.stack",
    {},
    modeSegments(options.mode, (mode) => change({ mode }), occupied),
    wordLanguageSelect(options.language, (language) => change({ language })),
    options.mode === "race" && [
      segments(t("options.seats"), seats, options.seats, (seats) => change({ seats })),
      segments(t("options.rounds"), ROUNDS.map(counted), options.rounds, (rounds) =>
        change({ rounds }),
      ),
      segments(t("options.clock"), clocks, options.round_seconds, (round_seconds) =>
        change({ round_seconds }),
      ),
    ],
  );
}

/**
 * @template {number} T
 * @param {T} value
 */
function counted(value) {
  return { value, label: number(value) };
}
