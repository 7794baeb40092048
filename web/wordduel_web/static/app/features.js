// The features, joined together: their routes, sections and help, and what one needs of a higher one.

import { config } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import * as classes from "../features/classes/feature.js";
import * as groups from "../features/groups/feature.js";
import * as matches from "../features/matches/feature.js";
import * as notifications from "../features/notifications/feature.js";
import * as parties from "../features/parties/feature.js";
import * as puzzles from "../features/puzzles/feature.js";
import * as ratings from "../features/ratings/feature.js";
import * as rooms from "../features/rooms/feature.js";
import * as slowDuels from "../features/slow-duels/feature.js";
import { legend, tilesNote } from "../game/board.js";
import * as players from "../players/feature.js";
import { cardHolder } from "../players/guest.js";
import { setSections } from "../ui/navigation.js";
import { setHelp } from "../ui/page.js";
import { isForCards, screenNameAt, setRoutes } from "../ui/screens.js";
import { showSheet } from "../ui/sheet.js";

/** @import { Section } from "../ui/navigation.js" */
/** @import { HelpSection } from "../ui/page.js" */
/** @import { Route } from "../ui/screens.js" */

/** @type {Route[]} */
const ROUTES = [
  { page: "home", screen: lazy("home", () => import("./home-screen.js")), forCards: true },
  {
    page: "profile",
    screen: lazy("profile", () => import("./profile-screen.js"), "players", "features/ratings"),
    forCards: true,
  },
  {
    page: "matches",
    screen: lazy("past", () => import("./past-screen.js"), "features/matches"),
    forCards: true,
  },
  ...players.routes,
  ...ratings.routes,
  ...notifications.routes,
  ...slowDuels.routes,
  ...matches.routes,
  ...groups.routes,
  ...rooms.routes,
  ...puzzles.routes,
  ...parties.routes,
  ...classes.routes,
];

/** @type {Section[]} */
const SECTIONS = [
  { page: "home", label: "nav.home", icon: "home" },
  { page: "days", label: "daily.earlier", icon: "calendar" },
  { page: "matches", label: "matches.title", icon: "list" },
  { page: "profile", label: "profile.title", icon: "person" },
  { page: "duels", label: "slow.titles", icon: "clock" },
  { page: "groups", label: "groups.title", icon: "people" },
  { page: "classes", label: "classes.title", icon: "book" },
  { page: "challenges", label: "challenge.list", icon: "send" },
  { page: "leaderboards", label: "leaders.title", icon: "crown" },
  { page: "openers", label: "openers.title", icon: "chart" },
  { page: "notifications", label: "push.title", icon: "bell" },
  { page: "privacy", label: "privacy.title", icon: "lock" },
];

/** @type {HelpSection[]} */
const HELP = [
  // In the order in which they are read.
  ...rooms.help,
  ...slowDuels.help,
  ...puzzles.help,
  ...groups.help,
  { title: "help.fairTitle", text: "help.fair" },
];

export function joinFeatures() {
  setRoutes(ROUTES);
  setSections(() =>
    SECTIONS.filter(
      ({ page }) => !cardHolder || isForCards(screenNameAt(new URLSearchParams({ page }))),
    ),
  );
  setHelp(showHelp);
  matches.setChallenges(puzzles.challenges);
  notifications.keepSubscribed();
}

function showHelp() {
  showSheet("help.title", () => [
    h("p", {}, t("help.goal")),
    legend(),
    ...config.languages.map(({ code }) => tilesNote(code)),
    ...HELP.flatMap(({ title, text }) => [h("h3", {}, t(title)), h("p", {}, t(text))]),
  ]);
}
