import { t } from "../core/i18n.js";
import { FORGOTTEN_NAME } from "../game/names.js";
import { withSheet } from "../screens/lazy.js";
import { button } from "./controls.js";

/** @typedef {{player_id: string | null, name: string, bot?: unknown, rank?: number}} Listed */

/**
 * For a list of players. With nobody to report it keeps its place unseen, as a list can change.
 * @param {Listed[]} players
 * @param {string | null | undefined} ownId
 */
export function reportButton(players, ownId) {
  const others = players.filter(
    ({ player_id: id, name, bot }) => id && id !== ownId && !bot && name !== FORGOTTEN_NAME,
  );
  const open = withSheet("report", ({ showReport }) => showReport(others));
  return button(t("report.title"), open, { class: "quiet report", disabled: !others.length });
}
