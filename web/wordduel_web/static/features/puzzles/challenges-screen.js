// A challenge of one's own word, and the way back to those made or taken lately.

import { api, chooseWordLanguage, wordLanguage } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { date, explain, t } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { tilesNote } from "../../game/board.js";
import { panelLink, plainField, textForm, wordLanguageSelect } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { heedBan, pagedList, RequestRunner } from "../../ui/requests.js";
import { createPuzzle, puzzles } from "../../wordduel_sdk/puzzles.js";
import { howItWent, isPractice, puzzleTitle, whichPuzzle } from "./phrases.js";

/** @import { Screen } from "../../core/router.js" */
/** @import { Problem, PuzzleSummary } from "../../protocol.js" */

/** @returns {Screen} */
export function openScreen() {
  const requests = new RequestRunner();
  /** @type {Problem | null} */
  let problem = null;
  const recent = pagedList(
    (cursor) =>
      puzzles(api, { cursor }).then((page) => [page.puzzles.filter(isWorthListing), page.cursor]),
    puzzleItem,
    { kept: "challenge.kept", none: "challenge.none" },
  );

  /** @param {string} word */
  function make(word) {
    problem = null;
    requests.run(async (signal) => {
      try {
        const { puzzle_id: puzzle } = await createPuzzle(api, { language: wordLanguage(), word });
        if (!signal.aborted) go({ puzzle });
      } catch (error) {
        if (!heedBan(error)) problem = /** @type {Problem} */ (error);
      }
    });
  }

  /** @param {string} code */
  function choose(code) {
    chooseWordLanguage(code);
    problem = null;
    redraw();
  }

  function view() {
    const complaint =
      problem && (problem.code === "invalid" ? t("challenge.unfit") : explain(problem));
    return page(
      { name: "challenges", title: t("challenge.list") },
      h(
        "section.panel",
        { "aria-busy": String(requests.isRunning) },
        h("h2", {}, t("challenge.own")),
        h("p", {}, t("challenge.ownHow")),
        wordLanguageSelect(wordLanguage(), choose),
        textForm(make, wordField(), h("button.button.primary", {}, t("challenge.create"))),
        tilesNote(wordLanguage()),
        h("p.complaint", { role: "alert" }, complaint),
      ),
      recent.view(),
    );
  }

  function close() {
    requests.stop();
    recent.close();
  }

  return { view, close };
}

/** @param {PuzzleSummary} puzzle */
function isWorthListing(puzzle) {
  return !isPractice(puzzle) || puzzle.rows.length > 0;
}

function wordField() {
  const label = t("challenge.word");
  return plainField(label, { placeholder: label, lang: wordLanguage() });
}

/** @param {PuzzleSummary} puzzle */
function puzzleItem(puzzle) {
  const { reveal, language, started_at: startedAt } = puzzle;
  const summary = h(
    "span",
    {},
    h("b", {}, howItWent(puzzle)),
    reveal && h("span.words", {}, h("i", { lang: language }, reveal.word)),
    h(
      "small",
      {},
      [puzzleTitle(puzzle), whichPuzzle(puzzle), date(startedAt ?? 0)].join("\u00a0· "),
    ),
  );
  return panelLink(summary, { puzzle: puzzle.puzzle_id });
}
