// Daily words, in the profile.

import { language } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { guessBars, withUnsolved } from "../../game/scores.js";
import { figureList } from "../../ui/charts.js";
import { link } from "../../ui/controls.js";
import { streakNotes } from "./streak.js";

/** @import { RecordTab } from "../../players/profile-entries.js" */
/** @import { Profile } from "../../protocol.js" */

/** @type {RecordTab} */
export const dailyTab = {
  name: "daily",
  label: "daily.title",
  isUsual: ({ race, duel, daily }) =>
    Object.values(daily).some(({ played }) => played > race.played + duel.played),
  panels: ({ profile }) => dailyPanels(profile),
};

/** @param {Profile} profile */
function dailyPanels({ stats, daily_words: standings }) {
  const panels = Object.entries(stats.daily).flatMap(([code, own]) => [
    h(
      "section.panel",
      {},
      h("h2.centred", { lang: code }, language(code).name),
      figureList("totals", [
        [t("daily.streak"), number(own.streak)],
        [t("daily.best"), number(own.best_streak)],
        [t("daily.played"), number(own.played)],
      ]),
      streakNotes(code, standings[code]),
      link(t("daily.earlier"), { page: "days", language: code }, { class: "button" }),
    ),
    guessBars(t("daily.guesses"), withUnsolved(own.solved_in, own.played)),
  ]);
  return panels.length ? panels : [link(t("daily.today"), { page: "daily" }, { class: "button" })];
}
