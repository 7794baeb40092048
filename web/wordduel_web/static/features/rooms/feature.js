// Live races and duels.

import { lazy } from "../../core/lazy.js";

/** @import { HelpSection } from "../../ui/page.js" */
/** @import { Route } from "../../ui/screens.js" */

/** @type {Route[]} */
export const routes = [
  { when: (query) => query.get("room"), screen: lazy("room", () => import("./room-screen.js")) },
  { page: "create", screen: lazy("create", () => import("./create-screen.js")) },
];

/** @type {HelpSection[]} */
export const help = [
  { title: "mode.race", text: "help.race" },
  { title: "mode.duel", text: "help.duel" },
];
