// Puzzles, on the home page.

import { wordLanguage } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { link } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { dailyId, puzzleId } from "../../wordduel_sdk/puzzles.js";

/** @import { Place } from "../../core/router.js" */
/** @import { Profile } from "../../protocol.js" */

/** @param {Profile | null} profile */
export function playLinks(profile) {
  const practice = link(t("practice.title"), { page: "practice" }, { class: "button" });
  return h("div.two-ways", {}, dailyLink(profile), practice);
}

export function navLink() {
  return link(t("challenge.list"), { page: "challenges" });
}

/**
 * @param {string} text
 * @returns {Place | null} Null unless it is a puzzle's link or id.
 */
export function placeOfLink(text) {
  const puzzle = puzzleId(text);
  return puzzle ? { puzzle } : null;
}

/** @param {Profile | null} profile */
function dailyLink(profile) {
  const language = wordLanguage();
  const { streak = 0, latest } = profile?.stats.daily[language] ?? {};
  const isDone = latest && dailyId(language).endsWith(latest);
  const note = streak > 0 && h("small", {}, t("home.streak", { count: streak }));
  const label = [isDone && icon("check", t("home.done")), h("span", {}, t("daily.title"), note)];
  return link(label, { page: "daily" }, { class: "button" });
}
