// Groups: the same people, playing the daily word and each other.

import { lazy } from "../../core/lazy.js";

/** @import { HelpSection } from "../../ui/page.js" */
/** @import { Route } from "../../ui/screens.js" */

/** @type {Route[]} */
export const routes = [
  { when: (query) => query.get("group"), screen: lazy("group", () => import("./group-screen.js")) },
  { page: "groups", screen: lazy("groups", () => import("./groups-screen.js")) },
  { page: "join", screen: lazy("join", () => import("./join-screen.js")) },
];

/** @type {HelpSection[]} */
export const help = [{ title: "groups.title", text: "help.groups" }];
