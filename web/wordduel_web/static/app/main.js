// Starts the page.

import { api, loadConfig } from "../core/api.js";
import { startGuardingTaps } from "../core/double-tap.js";
import { chooseLocale } from "../core/i18n.js";
import { leaveForPublicAddress } from "../core/public-address.js";
import { startRouter } from "../core/router.js";
import { installWorker } from "../core/service-worker.js";
import { applyTheme } from "../core/theme.js";
import { cardHolder, noticeCard } from "../players/guest.js";
import { showPupilBar } from "../players/pupil-bar.js";
import {
  isForCards,
  lazyScreen,
  loadScreen,
  notForCards,
  screenNameAt,
  unreachableScreen,
} from "../ui/screens.js";
import { restore } from "../wordduel_sdk/player.js";
import { joinFeatures } from "./features.js";

async function start() {
  joinFeatures();
  applyTheme();
  startGuardingTaps();
  const texts = chooseLocale(); // before the first screen, which may add texts of its own
  const first = loadScreen(screenNameAt(new URLSearchParams(location.search)));
  // Going on without the cookie's answer would make a new guest, whose cookie replaces it.
  const asked = Promise.all([loadConfig(), restore(api).then(noticeCard)]);
  const [server, words] = await Promise.allSettled([asked, texts, first]);
  if (server.status === "fulfilled" && (await leaveForPublicAddress())) return;
  // Without texts there is nothing to say it in, but guard.js has its own.
  if (words.status === "rejected") dispatchEvent(new Event("error"));
  else if (server.status === "rejected") startRouter(() => unreachableScreen(server.reason));
  else startRouter(screenAt);
  if (words.status === "fulfilled") showPupilBar();
  installWorker();
}

/** @param {URLSearchParams} query */
function screenAt(query) {
  const name = screenNameAt(query);
  return cardHolder && !isForCards(name) ? notForCards() : lazyScreen(name, query);
}

if (!document.documentElement.dataset.failure) start();
