// Finished matches: their reviews, and sharing them.

import { lazy } from "../../core/lazy.js";

/** @import { Route } from "../../ui/screens.js" */

export { setChallenges } from "./challenges.js";

const HERE = "features/matches"; // for its late texts

/** @type {Route[]} */
export const routes = [
  {
    // A room shows its own match's review, and `of` names something else to review.
    when: (query) => query.get("review") && !query.get("room") && !query.get("of"),
    screen: lazy("review", () => import("./review-screen.js"), HERE),
    forCards: true,
  },
  { page: "openers", screen: lazy("openers", () => import("./openers-screen.js"), HERE) },
];

export const shareSheet = lazy("share", () => import("./share-sheet.js"), HERE);
