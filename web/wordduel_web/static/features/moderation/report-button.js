import { t } from "../../core/i18n.js";
import { button } from "../../ui/controls.js";
import { withSheet } from "../../ui/screens.js";

/** @typedef {{player_id: string | null, name: string, bot?: unknown, rank?: number}} Listed */

/**
 * For a list of players. With nobody to report it keeps its place unseen, as a list can change.
 * @param {Listed[]} players
 * @param {string | null | undefined} ownId
 */
export function reportButton(players, ownId) {
  // A former player too, since anyone could take that name.
  const others = players.filter(({ player_id: id, bot }) => id && id !== ownId && !bot);
  const open = withSheet("report", ({ showReport }) => showReport(others));
  return button(t("report.title"), open, { class: "quiet report", disabled: !others.length });
}
