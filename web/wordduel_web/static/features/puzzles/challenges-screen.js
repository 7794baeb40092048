// A challenge of one's own word, and the way back to those made or taken lately.

import { api, wordLanguage } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { date, explain, t } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { tilesNote } from "../../game/board.js";
import { inLanguage } from "../../game/letters.js";
import { nameOf } from "../../players/names.js";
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
  let language = wordLanguage(); // for this challenge alone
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
        const { puzzle_id: puzzle } = await createPuzzle(api, { language, word });
        if (!signal.aborted) go({ puzzle });
      } catch (error) {
        if (!heedBan(error)) problem = /** @type {Problem} */ (error);
      }
    });
  }

  /** @param {string} code */
  function choose(code) {
    language = code;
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
        wordLanguageSelect(language, choose),
        textForm(make, wordField(language), h("button.button.primary", {}, t("challenge.create"))),
        tilesNote(language),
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
  return !isPractice(puzzle) || puzzle.rows.length > 0 || Boolean(puzzle.others_finished);
}

/** @param {string} lang */
function wordField(lang) {
  const label = t("challenge.word");
  return plainField(label, { placeholder: label, lang });
}

/** @param {PuzzleSummary} puzzle */
function puzzleItem(puzzle) {
  const { reveal, language, started_at: startedAt } = puzzle;
  const name = nameOf({ name: puzzle.maker_name ?? "", program: puzzle.maker_program });
  const origin = puzzle.made ? puzzleTitle(puzzle) : t("challenge.from", { name });
  const summary = h(
    "span",
    {},
    h("b", {}, howItWent(puzzle)),
    reveal && h("span.words", {}, h("i", inLanguage(language), reveal.word)),
    whoPlayed(puzzle),
    h("small", {}, [origin, whichPuzzle(puzzle), date(startedAt ?? 0)].join("\u00a0· ")),
  );
  return panelLink(summary, { puzzle: puzzle.puzzle_id });
}

/** @param {PuzzleSummary} puzzle Most practice words are never sent to anyone. */
function whoPlayed(puzzle) {
  const { others_finished: count = 0, rows, finished } = puzzle;
  if (count > 0) return h("span", {}, t("challenge.finishedBy", { count }));
  const nobody = finished && rows.length > 0 ? "challenge.nobodyElse" : "challenge.nobody";
  return !isPractice(puzzle) && h("span", {}, t(nobody));
}
