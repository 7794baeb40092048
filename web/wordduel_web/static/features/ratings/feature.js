// Ratings, and the leaderboards.

import { lazy } from "../../core/lazy.js";

/** @import { Route } from "../../ui/screens.js" */

/** @type {Route[]} */
export const routes = [
  {
    page: "leaderboards",
    screen: lazy("leaderboards", () => import("./leaderboards-screen.js"), "features/ratings"),
  },
];
