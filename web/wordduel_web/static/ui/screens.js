// Each screen's modules are fetched when it is first opened, and so are the larger sheets'.

import { byId, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { toast } from "../core/notifications.js";
import { page } from "./page.js";
import { failure, waiting } from "./requests.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Screen } from "../core/router.js" */

/**
 * @typedef {(query: URLSearchParams, news?: () => Child) => Screen} Opener
 * @typedef {keyof typeof SCREENS} ScreenName
 */

/** @satisfies {Record<string, () => Promise<{openScreen: Opener}>>} */
const SCREENS = {
  challenges: () => import("../features/puzzles/challenges-screen.js"),
  create: () => import("../features/rooms/create-screen.js"),
  days: () => import("../features/puzzles/days-screen.js"),
  home: () => import("../app/home-screen.js"),
  host: () => import("../features/parties/host-screen.js"),
  leaderboards: () => import("../features/ratings/leaderboards-screen.js"),
  link: () => import("../players/link-screen.js"),
  matches: () => import("../app/past-screen.js"),
  openers: () => import("../features/matches/openers-screen.js"),
  party: () => import("../features/parties/party-screen.js"),
  privacy: () => import("../players/privacy-screen.js"),
  profile: () => import("../app/profile-screen.js"),
  puzzle: () => import("../features/puzzles/puzzle-screen.js"),
  results: () => import("../features/parties/results-screen.js"),
  review: () => import("../features/matches/review-screen.js"),
  room: () => import("../features/rooms/room-screen.js"),
  wall: () => import("../features/parties/wall-screen.js"),
};
const SHEETS = {
  "race-sharing": () => import("../features/matches/share-sheet.js"),
  report: () => import("../features/moderation/report-sheet.js"),
};
const NOT_LOADED = { code: "not_loaded", message: "" };

/** @type {Map<ScreenName, Opener>} */
const loaded = new Map();

/**
 * @param {ScreenName} name
 * @returns {Promise<Opener>}
 */
export async function loadScreen(name) {
  const styled = preload(name);
  const loads = Promise.all([SCREENS[name](), styled]);
  const [{ openScreen }] = await loads.catch(() => Promise.reject(NOT_LOADED));
  loaded.set(name, openScreen);
  return openScreen;
}

/**
 * What a button does that opens a sheet.
 * @template {keyof typeof SHEETS} N
 * @param {N} name
 * @param {(module: Awaited<ReturnType<(typeof SHEETS)[N]>>) => void} show
 * @returns {(event: Event) => unknown}
 */
export function withSheet(name, show) {
  return ({ target }) =>
    Promise.all([preload(name), SHEETS[name]()]).then(
      // A match may have begun meanwhile.
      ([, module]) => /** @type {Node} */ (target).isConnected && show(/** @type {any} */ (module)),
      () => toast(t("error.not_loaded")),
    );
}

/** @param {string} name The page lists what it imports, so that it all comes in one round trip. */
function preload(name) {
  const { content } = /** @type {HTMLTemplateElement} */ (byId(`preload-${name}`));
  const style = content.querySelector("link[rel=stylesheet]");
  document.head.append(content);
  return style && new Promise((onload, onerror) => Object.assign(style, { onload, onerror }));
}

/**
 * @param {ScreenName} name
 * @param {Parameters<Opener>} opening
 * @returns {Screen}
 */
export function lazyScreen(name, ...opening) {
  const openScreen = loaded.get(name);
  if (openScreen) return openScreen(...opening);
  /** @type {Screen} */
  let screen = { view: () => page({ name: "notice", title: t("nav.loading") }, waiting()) };
  let isClosed = false;
  loadScreen(name)
    .catch((problem) => () => unreachableScreen(problem))
    .then((open) => {
      if (!isClosed) screen = open(...opening);
      redraw();
    });
  return {
    view: () => screen.view(),
    keeps: (query) => screen.keeps?.(query) ?? false,
    close() {
      isClosed = true;
      screen.close?.();
    },
  };
}

/**
 * @param {import("../protocol.js").Problem} problem Why the page, or a screen, could not start.
 * @returns {import("../core/router.js").Screen}
 */
export function unreachableScreen(problem) {
  const retry = () => location.reload();
  addEventListener("online", retry);
  return {
    view: () => page({ name: "notice", title: "Word Duel" }, failure(problem, retry)),
    close: () => removeEventListener("online", retry),
  };
}
