// Finished matches: their reviews, and sharing them.

import { lazy } from "../../core/lazy.js";

/** @import { Route } from "../../ui/screens.js" */

export { setChallenges } from "./challenges.js";

/** @type {Route[]} */
export const routes = [
  {
    // A room shows its own match's review, and `of` names something else to review.
    when: (query) => query.get("review") && !query.get("room") && !query.get("of"),
    screen: lazy("review", () => import("./review-screen.js")),
  },
  { page: "openers", screen: lazy("openers", () => import("./openers-screen.js")) },
];

export const shareSheet = lazy("share", () => import("./share-sheet.js"));
