// Who someone is: their name, their devices and their data.

import { lazy } from "../core/lazy.js";

/** @import { Route } from "../ui/screens.js" */

/** @type {Route[]} */
export const routes = [
  {
    when: (query) => ["link", "card"].includes(query.get("page") ?? ""),
    screen: lazy("link", () => import("./link-screen.js"), "players"),
    forCards: true,
  },
  {
    page: "privacy",
    screen: lazy("privacy", () => import("./privacy-screen.js"), "players"),
    forCards: true,
  },
];
