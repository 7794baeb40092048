// Copying and sharing. A plain-http page has neither `navigator.clipboard` nor `navigator.share`.

import { byId, h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "./controls.js";

const NOTE_MS = 2500;
/** @type {{id: string, key: "share.copied" | "share.selected"} | null} */
let note = null;

/** @param {string} text */
export function textToShare(text) {
  const shown = h("pre.panel", { id: "emoji-grid", tabindex: 0 }, text);
  return h("div.stack", {}, shown, shareButtons("emoji-grid", t("share.copy"), { text }));
}

/**
 * @param {string} url
 * @param {string} text What the device's share sheet sends with it.
 */
export function linkToShare(url, text) {
  const shown = h("p.room-link", { id: "shared-link" }, url);
  return h("div.stack", {}, shown, shareButtons("shared-link", t("share.copyLink"), { url, text }));
}

/**
 * @param {string} id The element that shows the text.
 * @param {string} copyLabel
 * @param {ShareData} data
 */
export function shareButtons(id, copyLabel, data) {
  const label = h("span", { "aria-live": "polite" }, note?.id === id ? t(note.key) : copyLabel);
  const copyIt = () => copy(id, data.url ?? data.text ?? "");
  // Closing the device's share sheet rejects too, and needs no answer. A frame may not open one.
  const share = () =>
    navigator.share(data).catch(({ name }) => (name === "NotAllowedError" ? copyIt() : undefined));
  return h(
    "div.buttons",
    {},
    button(label, copyIt),
    "share" in navigator && button(t("share.share"), share),
  );
}

/**
 * @param {string} id
 * @param {string} text
 */
async function copy(id, text) {
  const shown = byId(id); // Its sheet may have closed by the time the clipboard refuses.
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    getSelection()?.selectAllChildren(shown);
    isCopied = document.execCommand("copy");
  }
  note = { id, key: isCopied ? "share.copied" : "share.selected" };
  redraw();
  setTimeout(() => {
    note = null;
    redraw();
  }, NOTE_MS);
}
