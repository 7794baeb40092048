// A ban stops everything, so its notice takes the place of whichever screen hears of it.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { showInstead } from "../core/router.js";
import { link } from "./controls.js";
import { page } from "./page.js";

/**
 * @param {unknown} problem
 * @returns {boolean} Whether it was a ban, which then needs no other words.
 */
export function heedBan(problem) {
  const isBan = /** @type {import("../protocol.js").Problem} */ (problem).code === "banned";
  // A late reply to an earlier screen must not cover the one page that is left to them.
  if (isBan && !location.search.includes("page=privacy")) showInstead({ view });
  return isBan;
}

function view() {
  return page(
    { name: "outside", title: t("error.banned"), back: null },
    h("p", {}, t("privacy.banned")),
    link(t("privacy.title"), { page: "privacy" }, { class: "button" }),
  );
}
