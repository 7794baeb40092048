// The frame around every screen.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { isStorageBlocked } from "../core/storage.js";
import { iconButton, link } from "./controls.js";
import { icon } from "./icons.js";
import { isAtSection, navigation } from "./navigation.js";
import { showSettings } from "./settings.js";

/** @import { Child } from "../core/dom.js" */
/** @import { TextKey } from "../core/i18n.js" */

/** @typedef {{title: TextKey, text: TextKey}} HelpSection A feature's part of "How to play". */

let showHelp = () => {};

/** @param {() => void} show What the top bar's help button does: only the app knows every game. */
export function setHelp(show) {
  showHelp = show;
}

/**
 * @param {Child} start
 * @param {Child[]} middle
 */
export function topBar(start, ...middle) {
  return h(
    "header.top-bar",
    {},
    start,
    h("div.top-bar-middle", {}, middle),
    iconButton("help", t("help.title"), showHelp),
    iconButton("settings", t("settings.title"), showSettings),
  );
}

/** @param {string} title */
export function heading(title) {
  return h("h1", { tabindex: -1, "data-title": title }, title);
}

export function storageWarning() {
  return isStorageBlocked && h("p.warning", {}, t("storage.blocked"));
}

export function homeLink() {
  const label = t("nav.home");
  return link(icon("home"), {}, { class: "icon-button", "aria-label": label, title: label });
}

/**
 * @param {{name: string, title: string, back?: Child, status?: Child}} frame `name` tells pages
 *   apart, and is the class of this one. Without `back`, a section has the navigation, and any
 *   other page a link home.
 * @param {(Child | Child[])[]} content
 */
export function page({ name, title, back, status }, ...content) {
  const isSection = back === undefined && isAtSection();
  return [
    topBar(back === undefined && !isSection ? homeLink() : back, status),
    h(`main.page.${name}`, { key: name }, heading(title), ...content),
    isSection && navigation(),
  ];
}

export function homeButton() {
  return link(t("nav.home"), {}, { class: "button" });
}
