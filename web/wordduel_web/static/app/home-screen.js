import { chooseWordLanguage, game, wordLanguage } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { go } from "../core/router.js";
import { ratingText } from "../features/ratings/rating.js";
import { goToNewRoom } from "../features/rooms/new-room.js";
import { tile } from "../game/board.js";
import { MODES } from "../game/modes.js";
import { choiceWarning, lookBack, ownProfile, replacedWarning } from "../players/guest.js";
import { describeRecord, hasRecord } from "../players/holdings.js";
import { showRename } from "../players/name-form.js";
import { button, link, textForm, wordLanguageSelect } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { storageWarning, topBar } from "../ui/page.js";
import { Errand, heedBan } from "../ui/requests.js";
import { dailyId, puzzleId } from "../wordduel_sdk/puzzles.js";
import { showHelp } from "./help.js";

const RETRY_MS = 3000;
// A held room can start or end a match at any time, but each request costs the operator money.
const FOLLOW_EVERY_MS = 10_000;
const FOLLOW_FOR_MS = 15 * 60_000;
const OUTAGES = ["offline", "try_again"];

/** @returns {import("../core/router.js").Screen} */
export function openScreen() {
  const errand = new Errand();
  /** @type {string | undefined} */
  let name;
  /** @type {import("../protocol.js").Profile | null} */
  let profile = null;
  /** @type {Awaited<ReturnType<typeof lookUp>> | null} Where they still have a seat. */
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
      const { code } = /** @type {import("../protocol.js").Problem} */ (error);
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
    name = (await game.knownGuest())?.name;
    redraw();
  }

  /** It takes the tagline's place, so that nothing moves when it arrives. */
  function wayBack() {
    if (!held && profile && hasRecord(profile.stats)) return recordLink(profile.stats);
    if (!held) return h("p.subtitle", {}, t("home.tagline"));
    if ("players" in held) {
      return link([t("home.backToParty"), icon("next")], { party: held.code }, { class: "button" });
    }
    const isRunning = held.phase !== "lobby" && held.phase !== "finished";
    const label = isRunning ? t("home.backToMatch") : t("home.backToRoom", { code: held.code });
    return link([label, icon("next")], { room: held.code }, { class: "button" });
  }

  function nameButton() {
    const label = [h("bdi", {}, name ?? t("name.choose")), icon("edit", name && t("name.change"))];
    return button(label, () => showRename(name, refresh), { class: "quiet name" });
  }

  function close() {
    isOpen = false;
    errand.stop();
    document.removeEventListener("visibilitychange", shown);
  }

  /** @param {import("../protocol.js").Mode} mode */
  function quickButton(mode) {
    const wish = { mode, language: wordLanguage() };
    const play = () => errand.run((signal) => goToNewRoom(() => game.quickMatch(wish, { signal })));
    const label = h(
      "span",
      {},
      h("b", {}, t(`home.${mode}`)),
      h("small", {}, t(`mode.${mode}Pitch`)),
    );
    return button([label, icon("next")], play, { class: `play play-${mode}` });
  }

  function dailyLink() {
    const language = wordLanguage();
    const { streak = 0, latest } = profile?.stats.daily[language] ?? {};
    const isDone = latest && dailyId(language).endsWith(latest);
    const note = streak > 0 && h("small", {}, t("home.streak", { count: streak }));
    const label = [isDone && icon("check", t("home.done")), h("span", {}, t("daily.title"), note)];
    return link(label, { page: "daily" }, { class: "button" });
  }

  /** @param {string} text A code, or a whole link. */
  function join(text) {
    const puzzle = puzzleId(text);
    if (puzzle) return go({ puzzle });
    errand.run(async (signal) => {
      const found = await lookUp(text);
      if (!signal.aborted) go({ ["players" in found ? "party" : "room"]: found.code });
    });
  }

  const view = () => [
    topBar(nameButton()),
    h(
      "main.page.home",
      { key: "home", "aria-busy": String(errand.isRunning) },
      logo(),
      h("div.way-back", { "aria-live": "polite" }, wayBack()),
      storageWarning(),
      choiceWarning() || replacedWarning(),
      quickButton("race"),
      quickButton("duel"),
      h(
        "div.two-ways",
        {},
        dailyLink(),
        link(t("practice.title"), { page: "practice" }, { class: "button" }),
      ),
      wordLanguageSelect(wordLanguage(), (code) => {
        chooseWordLanguage(code);
        redraw();
      }),
      h(
        "div.two-ways",
        {},
        link(t("create.title"), { page: "create" }, { class: "button" }),
        link(t("host.title"), { page: "host" }, { class: "button" }),
      ),
      textForm(join, codeField(), h("button.button", {}, t("home.join"))),
      h(
        "nav",
        {},
        button(t("help.title"), showHelp, { class: "quiet" }),
        link(t("profile.title"), { page: "profile" }),
        link(t("matches.title"), { page: "matches" }),
        link(t("challenge.list"), { page: "challenges" }),
        link(t("leaders.title"), { page: "leaderboards" }),
        link(t("openers.title"), { page: "openers" }),
        link(t("privacy.title"), { page: "privacy" }),
      ),
    ),
  ];
  return { view, close };
}

/** @param {string} code A room's or a party's. */
async function lookUp(code) {
  return game.lookUp(code).catch(async (problem) => {
    if (problem.code !== "no_such_room") throw problem;
    return (await import("../wordduel_sdk/parties.js")).lookUpParty(game, code);
  });
}

/** @param {import("../protocol.js").Statistics} stats */
function recordLink(stats) {
  const ratings = MODES.flatMap((mode) => {
    const { rating } = stats[mode];
    return rating ? `${t(`mode.${mode}`)} ${ratingText(rating)}` : [];
  });
  const rated = ratings.length > 0 && t("home.ratings", { ratings: ratings.join("\u00a0· ") });
  // One line of it, so that nothing moves.
  const record = describeRecord(
    stats.race.played + stats.duel.played ? { ...stats, daily: {} } : stats,
  );
  const lines = h("span", {}, h("b", {}, record), h("small", {}, rated));
  return link([lines, icon("next")], { page: "profile" }, { class: "record" });
}

function logo() {
  const tiles = Array.from("WORDDUEL", (letter, place) => tile(letter, "G-A-AGGG"[place]));
  const name = h("span.unseen", {}, "Word Duel");
  return h("h1", { tabindex: -1 }, name, h("span.logo", { "aria-hidden": "true" }, tiles));
}

function codeField() {
  return h("input", {
    name: "text",
    "aria-label": t("home.code"),
    placeholder: t("home.code"),
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
    pattern: ".*[A-Za-z0-9].*",
    required: true,
  });
}
