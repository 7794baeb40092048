import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";

/**
 * A word that leads to its entry in its own language's Wiktionary, in another tab.
 * @param {string} code
 * @param {string} word
 */
export function dictionaryLink(code, word) {
  const href = `https://${code}.wiktionary.org/wiki/${encodeURIComponent(word)}`;
  const props = { href, target: "_blank", rel: "noreferrer", title: t("reveal.lookUp") };
  return h("a.entry", props, h("b", { lang: code }, word));
}
