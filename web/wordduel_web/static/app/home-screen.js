// The home page, laid out from the entries that the features offer.

import { api, chooseWordLanguage, wordLanguage } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { go } from "../core/router.js";
import * as parties from "../features/parties/home-entries.js";
import * as puzzles from "../features/puzzles/home-entries.js";
import * as ratings from "../features/ratings/home-entries.js";
import * as rooms from "../features/rooms/home-entries.js";
import { tile } from "../game/board.js";
import { choiceWarning, lookBack, ownProfile, replacedWarning } from "../players/guest.js";
import { hasRecord } from "../players/holdings.js";
import { nameButton } from "../players/name-form.js";
import { button, link, plainField, textForm, wordLanguageSelect } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { showHelp, storageWarning, topBar } from "../ui/page.js";
import { heedBan, RequestRunner } from "../ui/requests.js";

/** @import { Place, Screen } from "../core/router.js" */
/** @import { FoundVenue } from "../game/session.js" */
/** @import { Problem, Profile } from "../protocol.js" */

const RETRY_MS = 3000;
// A held room can start or end a match at any time, but each request costs the operator money.
const FOLLOW_EVERY_MS = 10_000;
const FOLLOW_FOR_MS = 15 * 60_000;
const OUTAGES = ["offline", "try_again"];
/** @type {((text: string) => Place | null)[]} */
const LINK_READERS = [
  // For links that need no look-up.
  puzzles.placeOfLink,
];

/** @returns {Screen} */
export function openScreen() {
  const requests = new RequestRunner();
  /** @type {string | undefined} */
  let name;
  /** @type {Profile | null} */
  let profile = null;
  /** @type {FoundVenue | null} Where they still have a seat. */
  let held = null;
  let isOpen = true;
  let timer = 0;
  let shownAt = 0;
  let hasLookedBack = false;
  document.addEventListener("visibilitychange", shown);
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
      const fresh = await ownProfile();
      hasLookedBack = true;
      held = fresh?.room ? await lookUp(fresh.room) : null;
      profile = fresh;
      if (held && performance.now() - shownAt < FOLLOW_FOR_MS) refreshIn(FOLLOW_EVERY_MS);
    } catch (error) {
      // A match's clock may be running meanwhile.
      const { code } = /** @type {Problem} */ (error);
      if (OUTAGES.includes(code)) refreshIn(RETRY_MS);
      else heedBan(error);
    }
    await showName();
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

  /** It takes the tagline's place, so that nothing moves when it arrives. */
  function wayBack() {
    if (!held && profile && hasRecord(profile.stats)) return ratings.recordLink(profile.stats);
    if (!held) return h("p.subtitle", {}, t("home.tagline"));
    return link([held.wayBack(), icon("next")], held.place, { class: "button" });
  }

  function close() {
    isOpen = false;
    requests.stop();
    document.removeEventListener("visibilitychange", shown);
  }

  /** @param {string} text A code, or a whole link. */
  function join(text) {
    const place = LINK_READERS.map((read) => read(text)).find(Boolean);
    if (place) return go(place);
    requests.run(async (signal) => {
      const found = await lookUp(text);
      if (!signal.aborted) go(found.place);
    });
  }

  const view = () => [
    topBar(nameButton(name, refresh)),
    h(
      "main.page.home",
      { key: "home", "aria-busy": String(requests.isRunning) },
      logo(),
      h("div.way-back", { "aria-live": "polite" }, wayBack()),
      storageWarning(),
      choiceWarning() || replacedWarning(),
      rooms.quickButtons(requests),
      puzzles.playLinks(profile),
      wordLanguageSelect(wordLanguage(), (code) => {
        chooseWordLanguage(code);
        redraw();
      }),
      h("div.two-ways", {}, rooms.createLink(), parties.hostLink()),
      textForm(join, codeField(), h("button.button", {}, t("home.join"))),
      h(
        "nav",
        {},
        button(t("help.title"), showHelp, { class: "quiet" }),
        link(t("profile.title"), { page: "profile" }),
        link(t("matches.title"), { page: "matches" }),
        puzzles.navLink(),
        ratings.navLink(),
        link(t("openers.title"), { page: "openers" }),
        link(t("privacy.title"), { page: "privacy" }),
      ),
    ),
  ];
  return { view, close };
}

/** @param {string} code A room's or a party's. */
function lookUp(code) {
  return rooms.lookUp(code).catch((problem) => {
    if (problem.code !== "no_such_room") throw problem;
    return parties.lookUp(code);
  });
}

function logo() {
  const tiles = Array.from("WORDDUEL", (letter, place) => tile(letter, "G-A-AGGG"[place]));
  const name = h("span.unseen", {}, "Word Duel");
  return h("h1", { tabindex: -1 }, name, h("span.logo", { "aria-hidden": "true" }, tiles));
}

function codeField() {
  const label = t("home.code");
  return plainField(label, { placeholder: label, pattern: ".*[A-Za-z0-9].*" });
}
