// A host's list as they write it, and what the server reads in it.

import { asBase64 } from "../../core/files.js";
import { explain, t } from "../../core/i18n.js";
import { toast } from "../../core/notifications.js";
import { redraw } from "../../core/redraw.js";
import { game } from "../../players/guest.js";
import { heedBan } from "../../ui/ban.js";
import { readList, usedLists } from "../../wordduel_sdk/parties.js";

/** @import { Problem, ReadList, UsedList } from "../../protocol.js" */

const MOST_WORDS = 500;
const MOST_BYTES = 64 * 1024;
const READ_AFTER_MS = 500;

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
    if (this.used.length > 0 || !(await game.knownGuest())) return;
    await this.offerMoreUsed().catch(() => {});
  }

  /** A list that was used again is on several pages, and a page may have nothing else. */
  async offerMoreUsed() {
    const shown = this.used.length;
    do {
      const { lists, cursor } = await usedLists(game, this.usedCursor);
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
      this.field.value = (await readList(game, { language, file: await asBase64(file) })).text;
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
      const list = text.trim() ? await readList(game, { language, text }) : null;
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
