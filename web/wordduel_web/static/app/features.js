// The features, joined together: their routes, their help, and what one needs of a higher one.

import { config } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import * as matches from "../features/matches/feature.js";
import * as parties from "../features/parties/feature.js";
import * as puzzles from "../features/puzzles/feature.js";
import * as ratings from "../features/ratings/feature.js";
import * as rooms from "../features/rooms/feature.js";
import { legend, tilesNote } from "../game/board.js";
import * as players from "../players/feature.js";
import { setHelp } from "../ui/page.js";
import { setRoutes } from "../ui/screens.js";
import { showSheet } from "../ui/sheet.js";

/** @import { HelpSection } from "../ui/page.js" */
/** @import { Route } from "../ui/screens.js" */

/** @type {Route[]} */
const ROUTES = [
  { page: "home", screen: lazy("home", () => import("./home-screen.js")) },
  { page: "profile", screen: lazy("profile", () => import("./profile-screen.js")) },
  { page: "matches", screen: lazy("past", () => import("./past-screen.js")) },
  ...players.routes,
  ...ratings.routes,
  ...matches.routes,
  ...rooms.routes,
  ...puzzles.routes,
  ...parties.routes,
];

/** @type {HelpSection[]} */
const HELP = [
  // In the order in which they are read.
  ...rooms.help,
  ...puzzles.help,
  { title: "help.fairTitle", text: "help.fair" },
];

export function joinFeatures() {
  setRoutes(ROUTES);
  setHelp(showHelp);
  matches.setChallenges(puzzles.challenges);
}

function showHelp() {
  showSheet("help.title", () => [
    h("p", {}, t("help.goal")),
    legend(),
    ...config.languages.map(({ code }) => tilesNote(code)),
    ...HELP.flatMap(({ title, text }) => [h("h3", {}, t(title)), h("p", {}, t(text))]),
  ]);
}
