// Parties: a race for up to 200 players, with a host and a big screen.

import { lazy } from "../../core/lazy.js";

/** @import { Route } from "../../ui/screens.js" */

const HERE = "features/parties";

/** @type {Route[]} */
export const routes = [
  {
    when: (query) => query.get("party") && !isForWall(query),
    screen: lazy("party", () => import("./party-screen.js")),
    forCards: true,
  },
  {
    when: (query) => query.get("party") && isForWall(query),
    screen: lazy("wall", () => import("./wall-screen.js"), HERE),
  },
  {
    when: (query) => query.get("results"),
    screen: lazy("party-results", () => import("./results-screen.js"), HERE),
  },
  {
    when: (query) => query.get("review") && query.get("of") === "party",
    screen: lazy("party-review", () => import("./review-screen.js"), "features/matches"),
    forCards: true,
  },
  { page: "host", screen: lazy("host", () => import("./host-screen.js"), HERE) },
];

/** @param {URLSearchParams} query */
function isForWall(query) {
  return query.has("host") || query.has("screen");
}
