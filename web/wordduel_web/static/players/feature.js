// Who someone is: their name, their devices and their data.

import { lazy } from "../core/lazy.js";

/** @import { Route } from "../ui/screens.js" */

/** @type {Route[]} */
export const routes = [
  { page: "link", screen: lazy("link", () => import("./link-screen.js")) },
  { page: "privacy", screen: lazy("privacy", () => import("./privacy-screen.js")) },
];
