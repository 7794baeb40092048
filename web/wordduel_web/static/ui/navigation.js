// The way between the site's sections: a bar under a phone's page, and a column beside a wide one.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { link } from "./controls.js";
import { icon } from "./icons.js";
import { showSheet } from "./sheet.js";

/** @import { TextKey } from "../core/i18n.js" */
/** @import { IconName } from "./icons.js" */

/** @typedef {{page: string, label: TextKey, icon: IconName}} Section */

/** A phone has room for so many, and has the rest under "More". */
const IN_THE_BAR = 4;

/** @type {() => Section[]} */
let sections = () => [];

/** @param {() => Section[]} all Those that this player has, the most used first. */
export function setSections(all) {
  sections = all;
}

/** Whether the address is a section's own, and not that of something to play or to read. */
export function isAtSection() {
  return sections().some(({ page }) => page === new URLSearchParams(location.search).get("page"));
}

export function navigation() {
  const current = new URLSearchParams(location.search).get("page") ?? "home";
  const [main, rest] = [sections().slice(0, IN_THE_BAR), sections().slice(IN_THE_BAR)];

  /**
   * @param {Section[]} some
   * @param {string} look
   */
  const links = (some, look) =>
    some.map(({ page, label, icon: name }) => {
      const props = { class: look, "aria-current": page === current && "page" };
      return link([icon(name), h("span", {}, t(label))], page === "home" ? {} : { page }, props);
    });

  const showRest = () => showSheet("nav.more", () => links(rest, "button"));
  const hasCurrent = rest.some(({ page }) => page === current);
  const more = h(
    "button.more",
    {
      type: "button",
      class: hasCurrent && "current",
      "aria-haspopup": "dialog",
      onclick: showRest,
    },
    icon("more"),
    h("span", {}, t("nav.more")),
  );
  return h("nav.sections", { key: "sections" }, links(main, ""), links(rest, "further"), more);
}
