// The ways from other screens to a group. What they lead to is fetched only when it is wanted.

import { t } from "../../core/i18n.js";
import { lazy } from "../../core/lazy.js";
import { button } from "../../ui/controls.js";
import { withSheet } from "../../ui/sheet.js";

const startSheet = lazy("start-group", () => import("./start-sheet.js"));

export const afterDaily = lazy("groups-after-daily", () => import("./after-daily.js"));
export const inviting = lazy("invite-group", () => import("./inviting.js"));

/** @param {string} [language] By default the player's word language. */
export function startGroup(language) {
  return withSheet(startSheet, ({ showStart }) => showStart(language));
}

/** @param {string} [language] */
export function startButton(language) {
  return button(t("group.start"), startGroup(language));
}

/** @param {string} code Of a private room, whose match has finished. */
export function matchButton(code) {
  return button(
    t("group.ofMatch"),
    withSheet(startSheet, ({ becomeGroup }) => becomeGroup(code)),
  );
}
