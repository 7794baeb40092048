// A host's own words: the field that they write in, and what the server reads in it.

import { api, language } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { asBase64 } from "../../core/files.js";
import { date, explain, optionalText, t } from "../../core/i18n.js";
import { toast } from "../../core/notifications.js";
import { tilesNote } from "../../game/board.js";
import { inLanguage } from "../../game/letters.js";
import { button } from "../../ui/controls.js";
import { heedBan } from "../../ui/requests.js";
import { readList, usedLists } from "../../wordduel_sdk/parties.js";

/** @import { Problem, ReadList, UsedList } from "../../protocol.js" */

const MOST_WORDS = 500;
const MOST_BYTES = 64 * 1024;
const READ_AFTER_MS = 500;
const WORDS_IN_A_LABEL = 4;
const MOST_SKIPPED_SHOWN = 200;

export class OwnWords {
  /** Made once, so that no redraw disturbs the typing. */
  field = Object.assign(document.createElement("textarea"), { rows: 6, spellcheck: false });
  /** @type {ReadList | null} */
  list = null;
  /** @type {UsedList[]} */
  used = [];
  /** @type {string | null} Where the older lists begin, if there are more. */
  usedCursor = null;
  complaint = "";
  /** The language and text that `list` was read from. */
  #readFrom = "";
  #timer = 0;

  /** @param {string} language */
  constructor(language) {
    this.language = language;
    this.field.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#read(), READ_AFTER_MS);
    });
  }

  /** @param {string} language */
  chooseLanguage(language) {
    this.language = language;
    this.#read();
  }

  async offerUsed() {
    if (this.used.length > 0 || !(await api.knownGuest())) return;
    await this.offerMoreUsed().catch(() => {});
  }

  /** A list that was used again is on several pages, and a page may have nothing else. */
  async offerMoreUsed() {
    const shown = this.used.length;
    do {
      const { lists, cursor } = await usedLists(api, this.usedCursor);
      const known = new Set(this.used.map(contentOf));
      this.used.push(...lists.filter((list) => !known.has(contentOf(list))));
      this.usedCursor = cursor;
    } while (this.usedCursor && this.used.length === shown);
    redraw();
  }

  /** @param {UsedList} list */
  reuse({ language, words }) {
    this.field.value = words.join("\n");
    this.chooseLanguage(language);
  }

  /** @param {File} file Its text goes into the field, where it can be corrected. */
  async load(file) {
    try {
      if (file.size > MOST_BYTES) throw { code: "too_large" };
      const { language } = this;
      this.field.value = (await readList(api, { language, file: await asBase64(file) })).text;
      await this.#read();
    } catch (error) {
      this.#complain(/** @type {Problem} */ (error));
    }
  }

  /** The words, or null if there is something that the host has yet to see or mend. */
  async confirmed() {
    const wasShown = this.#readFrom === this.#source;
    if (!wasShown) await this.#read();
    const { words = [], skipped = [], unlisted = [] } = this.list ?? {};
    const isNews = !wasShown && skipped.length + unlisted.length > 0;
    const fault = this.#readFrom === this.#source ? faultIn(words) : this.complaint;
    if (!fault && !isNews) return words;
    toast(fault || t("words.look"));
    this.field.scrollIntoView();
    return null;
  }

  close() {
    clearTimeout(this.#timer);
  }

  get #source() {
    return `${this.language} ${this.field.value}`;
  }

  async #read() {
    clearTimeout(this.#timer);
    const [source, text, { language }] = [this.#source, this.field.value, this];
    try {
      if (new Blob([text]).size > MOST_BYTES) throw { code: "too_large" };
      const list = text.trim() ? await readList(api, { language, text }) : null;
      if (source !== this.#source) return;
      [this.list, this.#readFrom] = [list, source];
      this.complaint = list ? faultIn(list.words) : "";
      redraw();
    } catch (error) {
      this.list = null;
      this.#readFrom = "";
      this.#complain(/** @type {Problem} */ (error));
    }
  }

  /** @param {Problem} problem */
  #complain(problem) {
    if (heedBan(problem)) return;
    if (problem.code === "too_large") this.complaint = t("words.tooLarge");
    else this.complaint = problem.code === "invalid" ? t("words.notText") : explain(problem);
    redraw();
  }
}

/** @param {UsedList} list */
function contentOf({ language, words }) {
  return `${language} ${[...words].sort()}`;
}

/** @param {string[]} words */
function faultIn({ length }) {
  if (length > MOST_WORDS) return t("words.tooMany", { count: length, most: MOST_WORDS });
  return length ? "" : t("words.none");
}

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
    h("ul.words", { ...inLanguage(lang), tabindex: 0 }, ...those.map((word) => h("li", {}, word)));
  const reasons = skipped
    .slice(0, MOST_SKIPPED_SHOWN)
    .map(({ entry, reason, message }) =>
      h(
        "li",
        {},
        h("bdi", inLanguage(lang), entry),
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
    h("span", inLanguage(code), words.length > WORDS_IN_A_LABEL ? `${first}…` : first),
    h("small", {}, about.join("\u00a0· ")),
  );
}
