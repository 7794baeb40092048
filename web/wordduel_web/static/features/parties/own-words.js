// A host's own words: what they wrote, what the server reads in it, and their changes to that. All
// three outlive a reload.

import { api } from "../../core/api.js";
import { redraw } from "../../core/dom.js";
import { asBase64 } from "../../core/files.js";
import { explain, t } from "../../core/i18n.js";
import { toast } from "../../core/notifications.js";
import { recall, remember } from "../../core/storage.js";
import { heedBan } from "../../ui/requests.js";
import { readList, usedLists } from "../../wordduel_sdk/parties.js";

/** @import { Problem, ReadList, SkipReason, UsedList, WrittenList } from "../../protocol.js" */

/**
 * @typedef {Pick<WrittenList, "layout" | "word_column" | "clue_column">} Reading
 * @typedef {{word?: string, clue?: string | null, isWanted?: boolean}} Edit
 *
 * @typedef {object} Line Of the table: one word that a row offers.
 * @property {string} key The word and clue as they were read, so that an edit outlives changes to
 *   the rest of the text.
 * @property {number} row
 * @property {string} word
 * @property {string | null} clue
 * @property {boolean} isWanted
 * @property {SkipReason | null} reason Why it is not taken, unless the host has left it out.
 */

const MOST_WORDS = 500;
const MOST_BYTES = 2 ** 20;
const LENGTHS = [3, 12];
const READ_AFTER_MS = 500;

export class OwnWords {
  /** Made once, so that no redraw disturbs the typing. */
  field = Object.assign(document.createElement("textarea"), { rows: 6, spellcheck: false });
  /** @type {ReadList | null} */
  list = null;
  /** @type {Line[]} */
  lines = [];
  /** @type {string[]} Of five tiles, and not in the dictionary. */
  unlisted = [];
  /** @type {UsedList[]} */
  used = [];
  /** @type {string | null} Where the older lists begin, if there are more. */
  usedCursor = null;
  #complaint = "";
  /** @type {Reading} */
  #reading = {};
  /** @type {Record<string, Edit>} */
  #edits = {};
  #text = "";
  /** The request that `list` answers, and the words that `lines` were last checked with. */
  #readFrom = "";
  #checked = "";
  #timer = 0;

  /** @param {string} language */
  constructor(language, most = MOST_WORDS) {
    this.most = most;
    const saved = recall("list");
    this.language = saved?.language ?? language;
    this.field.addEventListener("input", () => this.#typed());
    if (saved) this.#begin(saved.text, saved.reading, saved.edits);
  }

  get taken() {
    const lines = this.lines.filter(({ isWanted, reason }) => isWanted && !reason);
    return lines.map(({ word, clue }) => ({ word, clue }));
  }

  get complaint() {
    return this.#complaint || (this.list ? faultIn(this.taken, this.most) : "");
  }

  /** @param {string} language */
  chooseLanguage(language) {
    this.language = language;
    this.#update();
  }

  /** @param {Reading} reading */
  readAs(reading) {
    this.#reading = reading;
    this.#update();
  }

  /**
   * @param {Line} line
   * @param {Edit} edit
   */
  edit(line, edit) {
    this.#edits[line.key] = { ...this.#edits[line.key], ...edit };
    Object.assign(line, edit);
    if (!("clue" in edit)) [line.reason, this.#checked] = [null, ""];
    this.#updateSoon();
    redraw();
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

  /** @param {Pick<UsedList, "language" | "entries">} list */
  async reuse({ language, entries }) {
    const quoted = (/** @type {string} */ text) =>
      text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
    const text = entries
      .map(({ word, clue }) => (clue ? `${word}\t${quoted(clue)}` : word))
      .join("\n");
    this.language = language;
    if (!(await this.#begin(text, { layout: "columns", word_column: 0 }, {}))) return;
    // Whatever the reader makes of them this time, each is taken as it was then.
    for (const line of this.lines) {
      const entry = entries[line.row];
      const isSame = line.isWanted && line.word === entry?.word && line.clue === entry.clue;
      if (entry && !isSame) this.edit(line, { ...entry, isWanted: true });
    }
  }

  /** @param {File} file Its text goes into the field, where it can be corrected. */
  async load(file) {
    try {
      if (file.size > MOST_BYTES) throw { code: "too_large" };
      const { language } = this;
      this.field.value = (await readList(api, { language, file: await asBase64(file) })).text;
      this.#typed();
      await this.#update();
    } catch (error) {
      this.#complain(/** @type {Problem} */ (error), file.name);
    }
  }

  /** The words, or null if there is something that the host has yet to see or mend. */
  async confirmed() {
    const wasShown = this.#readFrom === JSON.stringify(this.#request);
    const isCurrent = await this.#update();
    const { doubts = [], skipped = [] } = this.list ?? {};
    const isNews = !wasShown && doubts.length + skipped.length + this.unlisted.length > 0;
    const hasFaults = this.lines.some(({ isWanted, reason }) => isWanted && reason);
    const fault =
      this.#complaint || faultIn(this.taken, this.most) || (hasFaults && t("words.mend"));
    if (isCurrent && !fault && !isNews) return this.taken;
    toast(fault || t("words.look"));
    (document.querySelector(".list-table .faulty") ?? this.field).scrollIntoView({
      block: "center",
    });
    return null;
  }

  /** Once a party or an assignment has it, since this screen may next be on a projector. */
  discard() {
    this.close();
    remember("list", null);
  }

  close() {
    clearTimeout(this.#timer);
  }

  get #request() {
    return { language: this.language, text: this.#text, lengths: LENGTHS, ...this.#reading };
  }

  /**
   * @param {string} text
   * @param {Reading} reading
   * @param {Record<string, Edit>} edits
   */
  #begin(text, reading, edits) {
    this.field.value = text;
    [this.#text, this.#reading, this.#edits] = [this.field.value, reading, edits];
    [this.#readFrom, this.lines] = ["", []];
    return this.#update();
  }

  #typed() {
    const [before, now] = [wordsIn(this.#text), wordsIn(this.field.value)];
    // What the host chose for one list must not misread the next.
    const isAnother = 2 * [...before].filter((word) => now.has(word)).length <= before.size;
    if (isAnother) [this.#reading, this.#edits, this.#readFrom] = [{}, {}, ""];
    this.#text = this.field.value;
    this.#updateSoon();
  }

  #updateSoon() {
    this.#save();
    this.#timer = setTimeout(() => this.#update(), READ_AFTER_MS);
  }

  #save() {
    clearTimeout(this.#timer);
    const [text, reading, edits] = [this.#text, this.#reading, this.#edits];
    remember("list", text.trim() ? { language: this.language, text, reading, edits } : null);
  }

  /** @returns {Promise<boolean>} False if it failed, or the host has since changed something. */
  async #update() {
    this.#save();
    this.#complaint = "";
    try {
      return (await this.#read()) && (await this.#check());
    } catch (error) {
      this.#complain(/** @type {Problem} */ (error));
      return false;
    } finally {
      redraw();
    }
  }

  async #read() {
    const request = this.#request;
    const source = JSON.stringify(request);
    if (source === this.#readFrom) return true;
    if (new Blob([request.text]).size > MOST_BYTES) throw { code: "too_large" };
    const list = request.text.trim() ? await readList(api, request) : null;
    if (source !== JSON.stringify(this.#request)) return false;
    const read = linesOf(list);
    this.lines = read.map((line) => ({ ...line, ...this.#edits[line.key] }));
    [this.list, this.unlisted, this.#readFrom] = [list, list?.unlisted ?? [], source];
    this.#checked = read.some(({ key }) => this.#edits[key]) ? "" : wantedIn(read);
    return true;
  }

  /** Only the server knows whether an edited word can be played. */
  async #check() {
    const { lines, language } = this;
    const words = wantedIn(lines);
    if (words === this.#checked) return true;
    const wanted = lines.filter(({ isWanted }) => isWanted);
    const entries = wanted.map(({ word }) => ({ word }));
    const { rows, unlisted } = await readList(api, { language, entries, lengths: LENGTHS });
    if (lines !== this.lines || words !== wantedIn(lines)) return false;
    wanted.forEach((line, at) => {
      line.reason = rows[at]?.reason ?? null;
    });
    [this.unlisted, this.#checked] = [unlisted, words];
    return true;
  }

  /**
   * @param {Problem} problem
   * @param {string} [name] Of the file that it is about.
   */
  #complain(problem, name) {
    if (heedBan(problem)) return;
    if (problem.code === "too_large") this.#complaint = t("words.tooLarge");
    else if (problem.code === "invalid" && name) this.#complaint = t("words.unreadable", { name });
    else this.#complaint = explain(problem);
    redraw();
  }
}

/**
 * @param {ReadList | null} list
 * @returns {Line[]}
 */
function linesOf(list) {
  const seen = new Map();
  return (list?.rows ?? []).flatMap(({ entries }, row) =>
    entries.map(({ word, clue, reason }) => {
      seen.set(word, (seen.get(word) ?? 0) + 1);
      return {
        key: `${word} ${seen.get(word)} ${clue}`,
        row,
        word,
        clue,
        reason,
        isWanted: !reason,
      };
    }),
  );
}

/** @param {string} text */
function wordsIn(text) {
  return new Set(text.match(/\p{L}+/gu));
}

/** @param {Line[]} lines */
function wantedIn(lines) {
  return JSON.stringify(lines.map(({ isWanted, word }) => isWanted && word));
}

/** @param {UsedList} list */
function contentOf({ language, entries }) {
  return `${language} ${entries.map(({ word, clue }) => `${word} ${clue}`).sort()}`;
}

/**
 * @param {unknown[]} words
 * @param {number} most
 */
function faultIn({ length }, most) {
  if (length > most) return t("words.tooMany", { count: length, most });
  return length ? "" : t("words.none");
}
