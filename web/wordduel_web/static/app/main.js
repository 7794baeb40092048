import { game, loadConfig } from "../core/api.js";
import { startGuardingTaps } from "../core/double-tap.js";
import { chooseLocale } from "../core/i18n.js";
import { installOfflinePage } from "../core/offline-page.js";
import { startRouter } from "../core/router.js";
import { applyTheme } from "../core/theme.js";
import { lazyScreen, loadScreen, unreachableScreen } from "../ui/screens.js";
import { restore } from "../wordduel_sdk/player.js";

const PAGES = /** @type {const} */ ([
  "challenges",
  "create",
  "days",
  "host",
  "leaderboards",
  "link",
  "matches",
  "openers",
  "privacy",
  "profile",
]);

/** @param {URLSearchParams} query */
function screenName(query) {
  if (query.get("room")) return "room";
  if (query.get("party")) return query.has("host") || query.has("screen") ? "wall" : "party";
  if (query.get("results")) return "results";
  if (query.get("review")) return "review";
  const page = query.get("page");
  if (query.get("puzzle") || page === "daily" || page === "practice") return "puzzle";
  return PAGES.find((name) => name === page) ?? "home";
}

async function start() {
  applyTheme();
  startGuardingTaps();
  const first = loadScreen(screenName(new URLSearchParams(location.search)));
  // Going on without the cookie's answer would make a new guest, whose cookie replaces it.
  const asked = Promise.all([loadConfig(), restore(game)]);
  const [server, texts] = await Promise.allSettled([asked, chooseLocale(), first]);
  // Without texts there is nothing to say it in, but guard.js has its own.
  if (texts.status === "rejected") dispatchEvent(new Event("error"));
  else if (server.status === "rejected") startRouter(() => unreachableScreen(server.reason));
  else startRouter((query) => lazyScreen(screenName(query), query));
  installOfflinePage();
}

if (!document.documentElement.dataset.failure) start();
