// A finished puzzle: its word, how everyone did, and what to do next.

import { daysOn, duration, midnightOf } from "../../core/dates.js";
import { h } from "../../core/dom.js";
import { date, number, t } from "../../core/i18n.js";
import { markedRow, rivalBoard } from "../../game/board.js";
import { dictionaryLink, verdictNote } from "../../game/reveal.js";
import { RACE_ROWS } from "../../game/rules.js";
import { guessBars, score } from "../../game/scores.js";
import { cardHolder, replacedWarning } from "../../players/guest.js";
import { nameButton } from "../../players/name-form.js";
import { youTag } from "../../players/names.js";
import { figureList } from "../../ui/charts.js";
import { button, link } from "../../ui/controls.js";
import { page, storageWarning } from "../../ui/page.js";
import { linkToShare, textToShare } from "../../ui/share.js";
import { showSheet } from "../../ui/sheet.js";
import { startButton } from "../groups/ways-in.js";
import {
  dayNote,
  howItWent,
  isOwnWord,
  isPractice,
  puzzleGrid,
  puzzleTitle,
  whichPuzzle,
} from "./phrases.js";
import { streakNotes } from "./streak.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { TextKey } from "../../core/i18n.js" */
/** @import { Puzzle } from "../../protocol.js" */
/** @import { Attempt } from "./attempt.js" */

/**
 * @param {Attempt} attempt
 * @param {() => unknown} refresh
 * @param {Child[]} groups How each of the player's did at a daily word.
 */
export function outcomeView({ puzzle, language, verdict, ownName }, refresh, groups) {
  const word = dictionaryLink(puzzle.language, puzzle.reveal?.word ?? "");
  const rows = puzzle.rows.map((row) => markedRow(row, language));
  const review = { review: puzzle.puzzle_id, of: "puzzle" };
  const share = () => showSheet("share.result", () => [textToShare(puzzleGrid(puzzle))]);
  const isDaily = puzzle.kind === "daily";
  return page(
    { name: "solution", title: howItWent(puzzle) },
    h("p.subtitle", {}, `${puzzleTitle(puzzle)}\u00a0· ${whichPuzzle(puzzle)}`),
    storageWarning(),
    replacedWarning(),
    rows.length > 0 && h("div.played", {}, rows),
    h("h2.revealed", {}, !isOwnWord(puzzle) && `${t("reveal.title")} `, word),
    verdictNote(verdict),
    isPractice(puzzle) && practiceLink(puzzle, "practice.again", "button primary"),
    rows.length > 0 &&
      h(
        "div.buttons",
        {},
        button(t("share.result"), share, { class: isDaily && "primary" }),
        link(t("review.title"), review, { class: "button" }),
      ),
    isDaily ? afterDaily(puzzle, groups) : !cardHolder && afterChallenge(puzzle, ownName, refresh),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {Child[]} groups
 */
function afterDaily(puzzle, groups) {
  const { language, streak, standing } = puzzle;
  const note = dayNote(puzzle);
  const leftMs = daysOn(1, midnightOf(puzzle.date ?? "")).getTime() - Date.now();
  const figures = figureList("totals", [
    [t("daily.streak"), number(streak ?? 0)],
    leftMs > 0 && [t("daily.next"), duration(leftMs)],
  ]);
  const today = link(t("daily.today"), { page: "daily", language }, { class: "button primary" });
  return [
    groups.length > 0 && h("div.stack", {}, groups),
    h(
      "div.panel",
      {},
      note && h("p.warning", {}, note),
      figures,
      streakNotes(language, standing),
      leftMs <= 0 && today,
    ),
    everyone(puzzle),
    !cardHolder && startButton(language),
    h(
      "div.buttons",
      {},
      link(t("daily.earlier"), { page: "days", language }, { class: "button" }),
      practiceLink(puzzle, "practice.title", "button"),
    ),
  ];
}

/**
 * @param {Puzzle} puzzle
 * @param {string} ownName
 * @param {() => unknown} refresh
 */
function afterChallenge(puzzle, ownName, refresh) {
  const { others, made, url, solved_in: counts } = puzzle;
  const dare = t(isOwnWord(puzzle) ? "challenge.dareChosen" : "challenge.dare");
  const invitation = h(
    "section.panel",
    {},
    h("h2", {}, t("challenge.make")),
    made && puzzle.rows.length > 0 && h("p", {}, t("challenge.how")),
    linkToShare(url, dare),
    h("small", {}, t("challenge.until", { date: date(puzzle.expires_at) })),
  );
  const standings = h(
    "section.panel",
    {},
    h("h2", {}, t("puzzle.everyone")),
    takers(puzzle, ownName),
    (made || !puzzle.knew) &&
      h("p.shown-as", {}, t("challenge.shownAs"), nameButton(ownName, refresh)),
    button(t("challenge.refresh"), refresh),
  );
  const hasMore = sum(counts ?? []) > others.length + 1;
  return [
    ...(others.length
      ? [standings, hasMore && everyone(puzzle), invitation]
      : [invitation, standings]),
    h(
      "div.buttons",
      {},
      link(t("challenge.own"), { page: "challenges" }, { class: "button" }),
      link(t("daily.title"), { page: "daily", language: puzzle.language }, { class: "button" }),
    ),
  ];
}

/**
 * Fewest rows first. One who chose the word has no board to show.
 * @param {Puzzle} puzzle
 * @param {string} ownName
 */
function takers({ others, rows, solved }, ownName) {
  const own = { name: ownName, rows, solved };
  const boards = [own, ...others].filter((board) => board.rows.length > 0);
  /** @param {(typeof boards)[0]} board */
  const place = (board) => (board.solved ? board.rows.length : RACE_ROWS + 1);
  const items = boards
    .sort((a, b) => place(a) - place(b))
    .map((board) => {
      const you = youTag(board === own);
      return rivalBoard(board, board.rows, score(board.rows), you);
    });
  const isAlone = others.every((other) => other.rows.length === 0);
  return [
    items.length > 0 && h("ol.rivals.takers", {}, items),
    isAlone && h("p.subtitle", {}, t(rows.length ? "challenge.nobodyElse" : "challenge.nobody")),
  ];
}

/** @param {Puzzle} puzzle */
function everyone(puzzle) {
  const { solved_in: counts, solved, rows, knew } = puzzle;
  const players = sum(counts ?? []);
  if (!counts || players < 2) return h("p.subtitle", {}, t("challenge.nobodyElse"));
  const title = `${t("puzzle.everyone")}\u00a0· ${t("count.players", { count: players })}`;
  return guessBars(title, counts, knew ? undefined : solved ? rows.length - 1 : RACE_ROWS);
}

/**
 * @param {Puzzle} puzzle
 * @param {TextKey} label
 * @param {string} look
 */
function practiceLink({ language }, label, look) {
  return link(t(label), { page: "practice", language }, { class: look });
}

/** @param {number[]} counts */
function sum(counts) {
  return counts.reduce((total, count) => total + count, 0);
}
