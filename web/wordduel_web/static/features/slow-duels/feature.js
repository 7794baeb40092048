// Slow duels: the duel with a day or three for each move.

import { lazy } from "../../core/lazy.js";

/** @import { HelpSection } from "../../ui/page.js" */
/** @import { Route } from "../../ui/screens.js" */

// The folders whose late texts a screen needs.
const HERE = "features/slow-duels";
const NOTIFICATIONS = "features/notifications";

/** @type {Route[]} */
export const routes = [
  {
    when: (query) => query.get("duel") && !query.get("review"),
    screen: lazy("slow-duel", () => import("./duel-screen.js"), HERE, NOTIFICATIONS),
    forCards: true,
  },
  {
    page: "duels",
    screen: lazy("slow-duels", () => import("./duels-screen.js"), HERE),
    forCards: true,
  },
];

/** @type {HelpSection[]} */
export const help = [{ title: "slow.title", text: "help.slow" }];
