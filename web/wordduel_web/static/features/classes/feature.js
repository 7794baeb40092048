// Classes: the same pupils every week, their cards, homework and a gradebook.

import { lazy } from "../../core/lazy.js";

/** @import { Route } from "../../ui/screens.js" */

// The folders whose late texts a screen needs.
const HERE = "features/classes";
const GROUPS = "features/groups";
const NOTIFICATIONS = "features/notifications";
const RECOVERY = "players";
const WORD_LISTS = "features/parties";

/** @type {Route[]} */
export const routes = [
  { page: "classes", screen: lazy("classes", () => import("./classes-screen.js"), HERE) },
  {
    when: (query) => query.get("class") && !query.get("page"),
    screen: lazy("class", () => import("./class-screen.js"), HERE, GROUPS, RECOVERY, NOTIFICATIONS),
    forCards: true,
  },
  { page: "pupils", screen: lazy("pupils", () => import("./register-screen.js"), HERE) },
  { page: "gradebook", screen: lazy("gradebook", () => import("./gradebook-screen.js"), HERE) },
  {
    page: "set-homework",
    screen: lazy("set-homework", () => import("./set-screen.js"), HERE, WORD_LISTS),
  },
  {
    when: (query) => query.get("homework") && !query.get("page"),
    screen: lazy("homework", () => import("./homework-screen.js"), HERE),
    forCards: true,
  },
  {
    page: "work",
    screen: lazy("work", () => import("./results-screen.js"), HERE, RECOVERY, WORD_LISTS),
  },
];
