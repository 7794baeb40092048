// Which screen an address leads to, and what is shown while its modules are on their way.

import { brand } from "../core/brand.js";
import { redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { homeButton, page } from "./page.js";
import { failure, waiting } from "./requests.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Lazy } from "../core/lazy.js" */
/** @import { Screen } from "../core/router.js" */
/** @import { Problem } from "../protocol.js" */

/**
 * @typedef {(query: URLSearchParams, news?: () => Child) => Screen} ScreenOpener
 *
 * @typedef {object} Route It has a `page` or a `when`.
 * @property {Lazy<{openScreen: ScreenOpener}>} screen
 * @property {string} [page] For the address `?page=NAME`.
 * @property {(query: URLSearchParams) => unknown} [when] For any other. It outranks a `page`.
 * @property {boolean} [forCards] Whether it is of any use to a pupil with a card.
 */

/** @type {Route[]} */
let routes = [];

/** @param {Route[]} all One of them is the page "home". */
export function setRoutes(all) {
  routes = all;
}

/** @param {URLSearchParams} query */
export function screenNameAt(query) {
  const route =
    routes.find(({ when }) => when?.(query)) ??
    routes.find(({ page }) => page === query.get("page"));
  return route?.screen.name ?? "home";
}

/** @param {string} name */
export function isForCards(name) {
  return routes.some(({ screen, forCards }) => screen.name === name && forCards);
}

/** @returns {Screen} */
export function notForCards() {
  return { view: () => page({ name: "outside", title: t("error.class_only") }, homeButton()) };
}

/**
 * By name, so that a screen can fetch another without importing it.
 * @param {string} name
 */
export function loadScreen(name) {
  return screenNamed(name).load();
}

/**
 * @param {string} name
 * @param {Parameters<ScreenOpener>} opening
 * @returns {Screen}
 */
export function lazyScreen(name, ...opening) {
  const { loaded } = screenNamed(name);
  if (loaded) return loaded.openScreen(...opening);
  /** @type {Screen} */
  let screen = { view: () => page({ name: "notice", title: t("nav.loading") }, waiting()) };
  let isClosed = false;
  loadScreen(name)
    .catch((problem) => ({ openScreen: () => unreachableScreen(problem) }))
    .then(({ openScreen }) => {
      if (!isClosed) screen = openScreen(...opening);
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
 * @param {Problem} problem Why the page, or a screen, could not start.
 * @returns {Screen}
 */
export function unreachableScreen(problem) {
  const retry = () => location.reload();
  // The address says where they were going.
  if (problem.code === "outdated") retry();
  addEventListener("online", retry);
  return {
    view: () => page({ name: "notice", title: brand.name }, failure(problem, retry)),
    close: () => removeEventListener("online", retry),
  };
}

/** @param {string} name */
function screenNamed(name) {
  const route = routes.find(({ screen }) => screen.name === name);
  if (!route) throw new TypeError(`No such screen: ${name}`);
  return route.screen;
}
