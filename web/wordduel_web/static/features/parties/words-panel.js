// The field for a host's own words, and what was taken from it and left out.

import { tilesNote } from "../../app/help.js";
import { language } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { date, optionalText, t } from "../../core/i18n.js";
import { button } from "../../ui/controls.js";

/** @import { ReadList, UsedList } from "../../protocol.js" */
/** @import { OwnWords } from "./own-words.js" */

const WORDS_IN_A_LABEL = 4;
const MOST_SKIPPED_SHOWN = 200;

/**
 * @param {OwnWords} words
 * @param {() => unknown} showMore Of the lists that they have used.
 */
export function wordsPanel(words, showMore) {
  const { field, list, used } = words;
  field.setAttribute("aria-label", t("host.ownWords"));
  Object.assign(field, { lang: words.language, placeholder: t("words.how") });

  /** @param {{target: HTMLInputElement}} event */
  async function onchange({ target }) {
    if (target.files?.[0]) await words.load(target.files[0]);
    target.value = ""; // so that the same file can be chosen again, once it is mended
  }

  const picker = h("input.unseen", { type: "file", accept: ".txt,.csv,.tsv,text/*", onchange });
  const earlier = used.map((own) => button(usedLabel(own), () => words.reuse(own)));
  const more = words.usedCursor && button(t("matches.more"), showMore, { class: "quiet" });
  return h(
    "div.stack.own-words",
    {},
    h("small", {}, t("words.unprojected")),
    field,
    h("label.button", {}, t("words.file"), picker),
    earlier.length > 0 &&
      h("details", {}, h("summary", {}, t("words.used")), h("div.stack", {}, earlier, more)),
    tilesNote(words.language),
    h("p.complaint", { role: "alert" }, words.complaint),
    list && found(list, words.language),
  );
}

/** @param {OwnWords} words It stays in view, wherever the list has scrolled to. */
export function tally({ list }) {
  const { words = [], skipped = [], unlisted = [] } = list ?? {};
  const counts = [
    list && t("words.taken", { count: words.length }),
    unlisted.length > 0 && t("words.toCheck", { count: unlisted.length }),
    skipped.length > 0 && t("words.skipped", { count: skipped.length }),
  ];
  const props = { role: "status", class: skipped.length + unlisted.length > 0 && "complaint" };
  return h("p.tally", props, counts.filter(Boolean).join("\u00a0· "));
}

/**
 * @param {ReadList} list
 * @param {string} lang
 */
function found({ words, skipped, unlisted, ignored_columns: hasOtherColumns }, lang) {
  /** @param {string[]} those */
  const chips = (those) =>
    h("ul.words", { lang, tabindex: 0 }, ...those.map((word) => h("li", {}, word)));
  const reasons = skipped
    .slice(0, MOST_SKIPPED_SHOWN)
    .map(({ entry, reason, message }) =>
      h(
        "li",
        {},
        h("bdi", { lang }, entry),
        h("small", {}, optionalText(`skipped.${reason}`) ?? message),
      ),
    );
  return [
    hasOtherColumns && h("small", {}, t("words.otherColumns")),
    ...(unlisted[0] ? [h("b", {}, t("words.unlisted")), chips(unlisted)] : []),
    ...(skipped[0]
      ? [
          h("b", {}, t("words.skipped", { count: skipped.length })),
          h("ul.skipped", { tabindex: 0 }, reasons),
        ]
      : []),
    ...(words[0] ? [h("b", {}, t("words.taken", { count: words.length })), chips(words)] : []),
  ];
}

/** @param {UsedList} list */
function usedLabel({ language: code, words, used_at: usedAt }) {
  const first = words.slice(0, WORDS_IN_A_LABEL).join(", ");
  const about = [t("count.words", { count: words.length }), language(code).name, date(usedAt)];
  return h(
    "span",
    {},
    h("span", { lang: code }, words.length > WORDS_IN_A_LABEL ? `${first}…` : first),
    h("small", {}, about.join("\u00a0· ")),
  );
}
