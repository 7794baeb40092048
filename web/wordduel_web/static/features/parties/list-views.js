// Preparing a host's own words: the field, the reader's doubts, and the table of what it read.

import { language } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { date, number, optionalText, t } from "../../core/i18n.js";
import { recall, remember } from "../../core/storage.js";
import { tilesNote } from "../../game/board.js";
import { inLanguage } from "../../game/letters.js";
import { button, select } from "../../ui/controls.js";
import { titleOf } from "./phrases.js";

/** @import { ListDoubt, ListLayout, ReadList, UsedList } from "../../protocol.js" */
/** @import { Line, OwnWords } from "./own-words.js" */

const WORDS_IN_A_LABEL = 4;
export const TITLE_LIMIT = 60;
const CLUE_LIMIT = 120;
const LINES_AT_ONCE = 200;
const MOST_COLUMNS_OFFERED = 30;
/** @type {ListLayout[]} */
const LAYOUTS = ["columns", "grid", "spaces", "first_word", "pairs"];
const OF_WHOLE_ROWS = ["heading", "unnumbered", "no_word"];
const FILES = ".txt,.csv,.tsv,.md,.json,.xlsx,.docx,text/*";

let linesShown = LINES_AT_ONCE;

/**
 * @param {OwnWords} words
 * @param {() => unknown} showMore Of the lists that they have used.
 * @param {boolean} [unfolds] Whether those lists are in view until there are words.
 */
export function wordsPanel(words, showMore, unfolds = false) {
  const { field, list, used } = words;
  field.setAttribute("aria-label", t("host.ownWords"));
  Object.assign(field, { lang: words.language, placeholder: t("words.how") });

  /** @param {{target: HTMLInputElement}} event */
  async function onchange({ target }) {
    if (target.files?.[0]) await words.load(target.files[0]);
    target.value = ""; // so that the same file can be chosen again, once it is mended
  }

  const picker = h("input.unseen", { type: "file", accept: FILES, onchange });
  const earlier = used.map((own) => button(usedLabel(own), () => words.reuse(own)));
  const more = words.usedCursor && button(t("matches.more"), showMore, { class: "quiet" });
  // Where the lines are only phrases, the doubt says more than that there is no word.
  const isExplained = list?.doubts.some(({ instead }) => instead[0]) && !words.taken[0];
  return h(
    "div.stack.own-words",
    {},
    h("small", {}, t("words.unprojected")),
    field,
    h("label.button", {}, t("words.file"), picker),
    earlier.length > 0 &&
      h(
        "details",
        { open: unfolds && !list },
        h("summary", {}, t("words.used")),
        h("div.stack", {}, earlier, more),
      ),
    tilesNote(words.language),
    h("p.complaint", { role: "alert" }, !isExplained && words.complaint),
    list &&
      h(
        "div.stack",
        {},
        list.doubts.map((doubt) => doubtView(words, list, doubt)),
      ),
    list && listTable(words, list),
    list && readingControls(words, list),
  );
}

/** @param {string} placeholder */
export function titleField(placeholder) {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => remember("title", target.value);
  const props = {
    value: recall("title"),
    maxlength: TITLE_LIMIT,
    placeholder,
  };
  return h(
    "label.field",
    {},
    h("span", {}, t("host.partyTitle")),
    h("input", { ...props, oninput }),
  );
}

/** @param {OwnWords} words It stays in view, wherever the list has scrolled to. */
export function tally({ list, lines, taken, unlisted }) {
  const faults = lines.filter(({ isWanted, reason }) => isWanted && reason);
  const toCheck = unlisted.length + faults.length + (list?.doubts.length ?? 0);
  const leftOut = lines.filter(({ isWanted, reason }) => !isWanted && reason !== "clue").length;
  const counts = [
    list && t("words.taken", { count: taken.length }),
    toCheck > 0 && t("words.toCheck", { count: toCheck }),
    leftOut > 0 && t("words.skipped", { count: leftOut }),
  ];
  const props = { role: "status", class: toCheck > 0 && "complaint" };
  return h("p.tally", props, counts.filter(Boolean).join("\u00a0· "));
}

/**
 * @param {OwnWords} words
 * @param {ReadList} list
 * @param {ListDoubt} doubt
 */
function doubtView(words, list, { code, message, instead }) {
  const answers = instead.map((reading) => {
    const { layout, word_column: column = 0 } = reading;
    const label = layout
      ? t(`layout.${layout}`)
      : t("list.wordsFrom", { column: columnName(list, column) });
    return button(label, () => words.readAs(reading));
  });
  return h("div.warning.doubt", {}, h("p", {}, optionalText(`doubt.${code}`) ?? message), answers);
}

/**
 * @param {OwnWords} words
 * @param {ReadList} list
 */
function readingControls(words, list) {
  const { layout, word_column, clue_column, rows } = list;
  const reading = { layout, word_column, clue_column };
  const width = layout === "columns" ? Math.max(0, ...rows.map(({ cells }) => cells.length)) : 0;
  const columns = Array.from({ length: Math.min(width, MOST_COLUMNS_OFFERED) }, (_, at) => ({
    value: `${at}`,
    label: columnName(list, at),
  }));
  const layouts = LAYOUTS.map((value) => ({ value, label: t(`layout.${value}`) }));
  const swap = () => words.readAs({ layout, word_column: clue_column, clue_column: word_column });
  return h(
    "div.stack",
    {},
    clue_column !== null && button(t("list.swap"), swap),
    h(
      "details.reading",
      {},
      h("summary", {}, t("list.otherwise")),
      select(t("list.layout"), layouts, layout, (own) =>
        words.readAs({ layout: /** @type {ListLayout} */ (own) }),
      ),
      width > 1 &&
        select(t("result.words"), columns, `${word_column}`, (own) =>
          words.readAs({ layout, word_column: Number(own) }),
        ),
      width > 1 &&
        select(
          t("list.clue"),
          [{ value: "null", label: t("list.noClues") }, ...columns],
          `${clue_column}`,
          (own) => words.readAs({ ...reading, clue_column: JSON.parse(own) }),
        ),
    ),
  );
}

/**
 * @param {ReadList} list
 * @param {number} at
 */
function columnName({ rows, layout }, at) {
  const sample =
    layout === "columns" && rows.find(({ words, cells }) => words[0] && cells[at])?.cells[at];
  const name = t("list.column", { number: at + 1 });
  return sample ? `${name} (${sample.slice(0, 20)}…)` : name;
}

/**
 * @param {OwnWords} words
 * @param {ReadList} list
 */
function listTable(words, list) {
  const doubted = new Set(list.doubts.flatMap(({ rows }) => rows));
  const shown = words.lines.filter(
    ({ row, isWanted, reason }, at) => at < linesShown || (isWanted && reason) || doubted.has(row),
  );
  function showMore() {
    linesShown += LINES_AT_ONCE;
    redraw();
  }
  const hidden = words.lines.length - shown.length;
  return h(
    "div.list-table",
    {},
    h(
      "div",
      { "aria-hidden": "true" },
      h("span"),
      h("b", {}, t("openers.word")),
      h("b", {}, t("list.clue")),
    ),
    h(
      "ul",
      {},
      shown.map((line) =>
        lineView(words, line, list.rows[line.row]?.cells ?? [], doubted.has(line.row)),
      ),
    ),
    hidden > 0 && button(`${t("matches.more")} (${number(hidden)})`, showMore, { class: "quiet" }),
  );
}

/**
 * @param {OwnWords} words
 * @param {Line} line
 * @param {string[]} cells Of its row, as they were written.
 * @param {boolean} isDoubted
 */
function lineView(words, line, cells, isDoubted) {
  const { key, word, clue, isWanted, reason } = line;
  /** @param {(field: HTMLInputElement) => import("./own-words.js").Edit} edit */
  const editing = (edit) => (/** @type {{target: HTMLInputElement}} */ event) =>
    words.edit(line, edit(event.target));
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const isUnlisted = isWanted && words.unlisted.includes(word.toLocaleLowerCase(words.language));
  const cause = reason
    ? (optionalText(`skipped.${reason}`) ?? reason)
    : isUnlisted && t("words.unlisted");
  const isOfRow = OF_WHOLE_ROWS.includes(reason ?? "");
  const written =
    isOfRow && h("bdi", { translate: "no" }, `${cells.filter(Boolean).join(" · ")} — `);
  return h(
    "li",
    {
      key,
      class: isWanted ? (reason ? "faulty" : "taken") : "left-out",
      "data-doubt": isDoubted || isUnlisted,
    },
    h("input", {
      type: "checkbox",
      checked: isWanted,
      "aria-label": t("list.take", { word }),
      onchange: editing(({ checked }) => ({ isWanted: checked })),
    }),
    h("input", {
      ...plain,
      ...inLanguage(words.language),
      value: word,
      "aria-label": t("openers.word"),
      "aria-invalid": String(Boolean(isWanted && reason)),
      oninput: editing(({ value }) => ({ word: value, isWanted: true })),
    }),
    h("input", {
      ...plain,
      value: clue,
      dir: "auto",
      maxlength: CLUE_LIMIT,
      "aria-label": t("list.clueOf", { word }),
      oninput: editing(({ value }) => ({ clue: value })),
    }),
    cause && h("small", {}, written, cause),
  );
}

/** @param {UsedList} list */
function usedLabel(list) {
  const { language: code, words, used_at: usedAt } = list;
  const first = words.slice(0, WORDS_IN_A_LABEL).join(", ");
  const about = [t("count.words", { count: words.length }), language(code).name, date(usedAt)];
  return h(
    "span",
    {},
    titleOf(list),
    h("span", inLanguage(code), words.length > WORDS_IN_A_LABEL ? `${first}…` : first),
    h("small", {}, about.join("\u00a0· ")),
  );
}
