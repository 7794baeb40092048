// Groups: the same people, playing the daily word and each other.

import { lazy } from "../../core/lazy.js";

/** @import { HelpSection } from "../../ui/page.js" */
/** @import { Route } from "../../ui/screens.js" */

// The folders whose late texts a screen needs.
const HERE = "features/groups";
const NOTIFICATIONS = "features/notifications";

/** @type {Route[]} */
export const routes = [
  {
    when: (query) => query.get("group"),
    screen: lazy("group", () => import("./group-screen.js"), HERE, NOTIFICATIONS),
  },
  { page: "groups", screen: lazy("groups", () => import("./groups-screen.js"), HERE) },
  { page: "join", screen: lazy("join", () => import("./join-screen.js"), HERE) },
];

/** @type {HelpSection[]} */
export const help = [{ title: "groups.title", text: "help.groups" }];
