// Words to play on one's own: the daily word, practice and challenges.

import { t } from "../../core/i18n.js";
import { lazy } from "../../core/lazy.js";
import { link } from "../../ui/controls.js";

/** @import { HelpSection } from "../../ui/page.js" */
/** @import { Route } from "../../ui/screens.js" */
/** @import { Challenges } from "../matches/challenges.js" */

const PLAYING_PAGES = ["daily", "practice"];

/** @type {Route[]} */
export const routes = [
  {
    when: (query) => query.get("puzzle") || PLAYING_PAGES.includes(query.get("page") ?? ""),
    screen: lazy("puzzle", () => import("./puzzle-screen.js")),
    forCards: true,
  },
  {
    when: (query) => query.get("review") && query.get("of") === "puzzle",
    screen: lazy("puzzle-review", () => import("./review-screen.js"), "features/matches"),
    forCards: true,
  },
  { page: "days", screen: lazy("days", () => import("./days-screen.js")), forCards: true },
  { page: "challenges", screen: lazy("challenges", () => import("./challenges-screen.js")) },
];

/** @type {HelpSection[]} */
export const help = [
  { title: "help.puzzlesTitle", text: "help.puzzles" },
  { title: "help.streaksTitle", text: "help.streaks" },
];

/** @type {Challenges} */
export const challenges = {
  sheet: lazy("challenge", () => import("./challenge-sheet.js"), "features/matches"),
  ownWordLink: () => link(t("challenge.own"), { page: "challenges" }, { class: "centred" }),
};
