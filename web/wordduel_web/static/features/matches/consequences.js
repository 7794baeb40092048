// The picture of a duel's move: the words that were possible, by what the move would have led to.

import { h } from "../../core/dom.js";
import { number, pieces, t } from "../../core/i18n.js";
import { inLanguage } from "../../game/letters.js";
import { showSheet } from "../../ui/sheet.js";
import { betterWord, hasBetter } from "./story.js";
import { inCapitals, label } from "./wording.js";

/** @import { BestMove, Match, WordGroup } from "../../protocol.js" */
/** @import { MoveStep } from "./story.js" */

/** @typedef {[title: string, word: BestMove]} Column */

const GROUPS = /** @type {const} */ (["wins", "hands_over", "goes_on"]);
// Up to so many possible words are spelled out, then each is a dot, and then a group is a bar.
const MOST_SPELLED = 4;
const MOST_DOTS = 40;

/**
 * Beside the reader's own move stands the better word, if there was one.
 * @param {Match} match
 * @param {MoveStep} step
 */
export function movePicture(match, step) {
  const { move, seat } = step;
  if (seat !== match.you) return picture(match, [[label(match, seat), move]]);
  /** @type {Column[]} */
  const better = hasBetter(step) ? [[t("picture.better"), betterWord(move)]] : [];
  return picture(match, [[t("picture.yours"), move], ...better]);
}

/**
 * @param {Match} match
 * @param {Column[]} columns Words for one turn. A race's have no picture, nor have a 30th row's.
 */
export function picture(match, columns) {
  const groups = columns[0]?.[1].consequences;
  if (!groups) return null;
  const total = GROUPS.reduce((sum, name) => sum + groups[name].count, 0);
  const heads = columns.map(([title, { word }]) =>
    h("th", { scope: "col" }, h("small", {}, title), inCapitals(match, word)),
  );
  const rows = GROUPS.map((name) =>
    h(
      "tr",
      { "data-group": name },
      h("th", { scope: "row" }, t(`picture.${name}`)),
      columns.map(([, word]) => h("td", {}, cell(match, word, name, total))),
    ),
  );
  const hidden = inCapitals(match, match.words[0]);
  return h(
    "figure.consequences",
    {},
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, h("td", {}, t("picture.possible", { count: total })), heads)),
      h("tbody", {}, rows),
    ),
    h("figcaption", {}, pieces("picture.how", { hidden })),
  );
}

/**
 * @param {Match} match
 * @param {BestMove} word
 * @param {typeof GROUPS[number]} name
 * @param {number} total
 */
function cell(match, word, name, total) {
  const group = word.consequences?.[name];
  if (!group?.count) return h("span.none", {}, number(0));
  const isReal = group.words.includes(match.words[0] ?? "");
  const show = () => showSheet(`picture.${name}`, () => wordList(match, word, group));
  return h(
    "button",
    { type: "button", class: isReal && "real", "aria-haspopup": "dialog", onclick: show },
    h("b", {}, number(group.count)),
    drawn(match, group, total),
    isReal && h("span.unseen", {}, t("picture.real")),
  );
}

/**
 * @param {Match} match
 * @param {WordGroup} group
 * @param {number} total
 */
function drawn({ options }, { count, words }, total) {
  if (total > MOST_DOTS) return h("span.portion", { style: { "--portion": count / total } });
  const isSpelled = total <= MOST_SPELLED;
  const marks = words.map((word) => h("i", {}, isSpelled && word));
  return h(isSpelled ? "span.spelled" : "span.dots", inLanguage(options.language), marks);
}

/**
 * @param {Match} match
 * @param {BestMove} move
 * @param {WordGroup} group
 */
function wordList(match, move, { count, words }) {
  const items = words.map((word) => h("li", { class: word === match.words[0] && "real" }, word));
  return [
    h("p", {}, pieces("picture.listed", { word: inCapitals(match, move.word) })),
    h("ul.words.grouped", { ...inLanguage(match.options.language), tabindex: 0 }, items),
    count > words.length && h("p.subtitle", {}, t("picture.more", { count: count - words.length })),
  ];
}
