// The best first guesses.

import { api, config, language, wordLanguage } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { number, percent, t } from "../../core/i18n.js";
import { amendAddress } from "../../core/router.js";
import { inLanguage } from "../../game/letters.js";
import { modeAt, modeSegments } from "../../game/modes.js";
import { table } from "../../ui/charts.js";
import { wordLanguageSelect } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { remote } from "../../ui/requests.js";
import { upper } from "../../wordduel_sdk/index.js";

/** @import { Screen } from "../../core/router.js" */
/** @import { Mode, Opener } from "../../protocol.js" */

/**
 * @param {URLSearchParams} query
 * @returns {Screen}
 */
export function openScreen(query) {
  const linked = config.languages.find(({ code }) => code === query.get("language"));
  /** @type {{mode: Mode, code: string}} */
  let choice = {
    mode: modeAt(query) ?? "race",
    code: linked?.code ?? wordLanguage(),
  };
  let content = ranking(choice);

  /** @param {Partial<typeof choice>} changes */
  function choose(changes) {
    choice = { ...choice, ...changes };
    content = ranking(choice);
    amendAddress({ page: "openers", mode: choice.mode, language: choice.code });
  }

  const view = () =>
    page(
      { name: "openers", title: t("openers.title") },
      modeSegments(choice.mode, (mode) => choose({ mode })),
      wordLanguageSelect(choice.code, (code) => choose({ code })),
      h("p.subtitle", {}, t(`openers.${choice.mode}`)),
      content(),
    );
  return { view };
}

/** @param {{mode: Mode, code: string}} choice */
function ranking({ mode, code }) {
  return remote(
    () => api.openers(code, mode),
    ({ openers }) => openersPanel(openers, code, mode === "duel"),
  );
}

/**
 * @param {Opener[]} openers
 * @param {string} code
 * @param {boolean} isDuel
 */
function openersPanel(openers, code, isDuel) {
  const titles = ["#", t("openers.word"), t("openers.bits"), isDuel && t("openers.chance")];
  const rows = openers.map(({ word, letters, expected_bits, perfect = 0 }, index) =>
    h(
      "tr",
      {},
      h("td", {}, number(index + 1)),
      h(
        "th",
        { scope: "row", ...inLanguage(code) },
        upper(language(code), letters),
        word !== letters && h("small", {}, word),
      ),
      h("td", {}, number(expected_bits, 2)),
      isDuel && h("td", {}, percent(perfect, 2)),
    ),
  );
  return h("div.panel", {}, table(titles, rows));
}
