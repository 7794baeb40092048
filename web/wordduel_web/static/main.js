import { startGuardingTaps } from "./core/double-tap.js";
import { chooseLocale } from "./core/i18n.js";
import { installOfflinePage } from "./core/offline.js";
import { startRouter } from "./core/router.js";
import { applyTheme } from "./core/theme.js";
import { loadConfig } from "./net/config.js";
import { lazyScreen, loadScreen } from "./screens/lazy.js";
import { unreachableScreen } from "./screens/unreachable.js";

const PAGES = /** @type {const} */ (["create", "matches", "openers"]);

/** @param {URLSearchParams} query */
function screenName(query) {
  if (query.get("room")) return "room";
  if (query.get("review")) return "review";
  return PAGES.find((name) => name === query.get("page")) ?? "home";
}

async function start() {
  applyTheme();
  startGuardingTaps();
  const first = loadScreen(screenName(new URLSearchParams(location.search)));
  const [config, texts] = await Promise.allSettled([loadConfig(), chooseLocale(), first]);
  // Without texts there is nothing to say it in, but guard.js has its own.
  if (texts.status === "rejected") dispatchEvent(new Event("error"));
  else if (config.status === "rejected") startRouter(() => unreachableScreen(config.reason));
  else startRouter((query) => lazyScreen(screenName(query), query));
  installOfflinePage();
}

if (!document.documentElement.dataset.failure) start();
