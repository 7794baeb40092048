// What goes with a revealed word.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../ui/icons.js";
import { inLanguage } from "./letters.js";

/**
 * A word that leads to its entry in its own language's Wiktionary, in another tab.
 * @param {string} code
 * @param {string} word
 */
export function dictionaryLink(code, word) {
  const href = `https://${code}.wiktionary.org/wiki/${encodeURIComponent(word)}`;
  const props = { href, target: "_blank", rel: "noreferrer", title: t("reveal.lookUp") };
  return h("a.entry", props, h("b", inLanguage(code), word));
}

/** @param {"held" | "broken" | null | undefined} verdict On a word's commitment. */
export function verdictNote(verdict) {
  if (!verdict) return null;
  const sign = icon(verdict === "held" ? "check" : "close");
  return h("p.verdict", { class: verdict }, sign, t(`reveal.${verdict}`));
}
