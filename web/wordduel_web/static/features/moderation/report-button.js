// The way to report a player, which any list of players can have.

import { t } from "../../core/i18n.js";
import { lazy } from "../../core/lazy.js";
import { button } from "../../ui/controls.js";
import { withSheet } from "../../ui/sheet.js";

/** @import { Listed } from "./report-sheet.js" */

const reportSheet = lazy("report", () => import("./report-sheet.js"));

/**
 * For a list of players. With nobody to report it keeps its place unseen, as a list can change.
 * @param {Listed[]} players
 * @param {string | null | undefined} ownId
 */
export function reportButton(players, ownId) {
  // A former player too, since anyone could take that name.
  const others = players.filter(({ player_id: id, bot }) => id && id !== ownId && !bot);
  const open = withSheet(reportSheet, ({ showReport }) => showReport(others));
  return button(t("report.title"), open, { class: "quiet report", disabled: !others.length });
}
