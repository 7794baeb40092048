// The home page: one tap to a race, what is waiting for this player, and the other ways to play.
// All of it is drawn from the profile, by the entries that the features offer.

import { api, wordLanguage } from "../core/api.js";
import { brand } from "../core/brand.js";
import { h, redraw } from "../core/dom.js";
import { explain, t } from "../core/i18n.js";
import { onPush } from "../core/service-worker.js";
import * as classes from "../features/classes/home-entries.js";
import * as groups from "../features/groups/home-entries.js";
import * as parties from "../features/parties/home-entries.js";
import * as puzzles from "../features/puzzles/home-entries.js";
import * as ratings from "../features/ratings/home-entries.js";
import * as rooms from "../features/rooms/home-entries.js";
import * as slowDuels from "../features/slow-duels/home-entries.js";
import { tile } from "../game/board.js";
import {
  cardHolder,
  choiceWarning,
  forgottenNote,
  lookBack,
  ownProfile,
  replacedWarning,
} from "../players/guest.js";
import { hasRecord } from "../players/holdings.js";
import { nameButton } from "../players/name-form.js";
import { chooseWordLanguage } from "../players/word-language.js";
import { wordLanguageSelect } from "../ui/controls.js";
import { entryItem, URGENCIES } from "../ui/home-entries.js";
import { navigation } from "../ui/navigation.js";
import { storageWarning, topBar } from "../ui/page.js";
import { heedBan, RequestRunner } from "../ui/requests.js";
import { codeBox } from "./code-box.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Screen } from "../core/router.js" */
/** @import { Problem, Profile } from "../protocol.js" */
/** @import { Entry } from "../ui/home-entries.js" */

/**
 * @typedef {object} HomeEntries What a feature's home-entries.js exports.
 * @property {(profile: Profile | null) => Entry[]} entries Null until it has come, or without a guest.
 * @property {(requests: RequestRunner) => Child[]} ways
 */

/** @type {HomeEntries[]} */
const FEATURES = [classes, rooms, parties, slowDuels, puzzles, groups];

/** @type {HomeEntries[]} */
const WAYS = [rooms, slowDuels, parties, puzzles, groups, classes];

const RETRY_MS = 3000;
// A held room can start or end a match at any time, but each request costs the operator money.
const FOLLOW_EVERY_MS = 10_000;
const FOLLOW_OTHERS_EVERY_MS = 30_000;
const FOLLOW_FOR_MS = 15 * 60_000;
// Not one long timer, which would stand still while the device sleeps.
const WATCH_CLOCK_EVERY_MS = 5000;
const OUTAGES = ["offline", "try_again"];

/** @returns {Screen} */
export function openScreen() {
  const requests = new RequestRunner();
  /** @type {string | undefined} */
  let name;
  /** @type {Profile | null} */
  let profile = null;
  /** @type {Problem | null} */
  let outage = null;
  let isOpen = true;
  let timer = 0;
  let shownAt = 0;
  let hasLookedBack = false;
  let changesAt = Number.POSITIVE_INFINITY;
  const clock = setInterval(() => Date.now() >= changesAt && refresh(), WATCH_CLOCK_EVERY_MS);
  document.addEventListener("visibilitychange", shown);
  const stopListening = onPush(shown);
  shown();

  function shown() {
    shownAt = performance.now();
    hasLookedBack = false;
    refresh();
  }

  async function refresh() {
    if (document.hidden || !isOpen) return;
    await showName();
    try {
      if (!hasLookedBack) await lookBack();
      profile = await ownProfile();
      [hasLookedBack, outage] = [true, null];
      if (performance.now() - shownAt < FOLLOW_FOR_MS) follow(entries());
    } catch (error) {
      const problem = /** @type {Problem} */ (error);
      outage = OUTAGES.includes(problem.code) ? problem : null;
      // A match's clock may be running meanwhile.
      if (outage) refreshIn(RETRY_MS);
      else heedBan(error);
    }
    await showName();
  }

  /** @param {Entry[]} all */
  function follow(all) {
    if (all.some((entry) => entry.isLive)) refreshIn(FOLLOW_EVERY_MS);
    else if (all.some((entry) => entry.isShared)) refreshIn(FOLLOW_OTHERS_EVERY_MS);
  }

  /** @param {number} ms */
  function refreshIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(refresh, ms);
  }

  async function showName() {
    name = (await api.knownGuest())?.name;
    redraw();
  }

  function entries() {
    const rank = (/** @type {Entry} */ entry) => URGENCIES.indexOf(entry.urgency);
    return FEATURES.flatMap((own) => own.entries(profile)).sort((a, b) => rank(a) - rank(b));
  }

  function agenda() {
    const all = entries();
    changesAt = Math.min(...all.map((entry) => entry.changesAt ?? Number.POSITIVE_INFINITY));
    const waiting = all.filter(({ urgency }) => urgency !== "done");
    const done = all.filter(({ urgency }) => urgency === "done");
    return h(
      "div.agenda",
      {},
      outage && h("p.warning", { role: "status" }, explain(outage)),
      waiting.length > 0 && [
        h("h2", { id: "agenda" }, t("home.waiting")),
        h("ul", { "aria-labelledby": "agenda" }, waiting.map(entryItem)),
      ],
      done.length > 0 && h("ul", {}, done.map(entryItem)),
    );
  }

  /** It takes the tagline's place, so that nothing moves when it arrives. */
  function record() {
    if (profile && hasRecord(profile.stats)) return ratings.recordLink(profile.stats);
    return h("p.subtitle", {}, t("home.tagline"));
  }

  function close() {
    isOpen = false;
    requests.stop();
    clearInterval(clock);
    stopListening();
    document.removeEventListener("visibilitychange", shown);
  }

  const view = () => [
    topBar(!cardHolder && nameButton(name, refresh)),
    h(
      "main.page.home",
      { key: "home", "aria-busy": String(requests.isRunning) },
      h(
        "div.welcome",
        {},
        brand.isOwn ? ownHeading() : lettering(),
        h("div.tagline", {}, record()),
        storageWarning(),
        choiceWarning() || replacedWarning() || forgottenNote(),
        !cardHolder && rooms.raceButton(requests),
      ),
      agenda(),
      h(
        "section.ways",
        {},
        h("h2", {}, t("home.ways")),
        h("ul", {}, ...(cardHolder ? [puzzles, slowDuels] : WAYS).map((own) => own.ways(requests))),
        codeBox(requests),
        wordLanguageSelect(wordLanguage(), chooseWordLanguage),
        !cardHolder && classes.teachersLink(),
      ),
    ),
    navigation(),
  ];
  return { view, close };
}

function ownHeading() {
  // The name says it all, so one that cannot be fetched leaves no gap.
  const onerror = (/** @type {{target: HTMLElement}} */ { target }) => (target.hidden = true);
  const logo = brand.logo && h("img", { src: brand.logo, alt: "", onerror });
  return h("h1.own", { tabindex: -1, translate: "no" }, logo, h("span", {}, brand.name));
}

function lettering() {
  const tiles = Array.from("WORDDUEL", (letter, place) => tile(letter, "G-A-AGGG"[place]));
  const name = h("span.unseen", {}, brand.name);
  return h("h1", { tabindex: -1 }, name, h("span.logo", { "aria-hidden": "true" }, tiles));
}
