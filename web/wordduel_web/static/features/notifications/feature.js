// Notifications: news that finds a player who has asked for it.

import { onRedraw } from "../../core/dom.js";
import { locale } from "../../core/i18n.js";
import { lazy } from "../../core/lazy.js";
import { recall } from "../../core/storage.js";

/** @import { Route } from "../../ui/screens.js" */

const HERE = "features/notifications"; // for its late texts
const subscription = lazy("subscription", () => import("./subscription.js"));

/** @type {Route[]} */
export const routes = [
  { page: "notifications", screen: lazy("notifications", () => import("./screen.js"), HERE) },
];

/** On each visit, and whenever the interface changes its language. */
export function keepSubscribed() {
  let renewedIn = "";
  onRedraw(() => {
    if (renewedIn === locale) return;
    renewedIn = locale;
    // The next visit tries again.
    if (recall("push")?.endpoint)
      subscription
        .load()
        .then(({ renew }) => renew())
        .catch(() => {});
  });
}
