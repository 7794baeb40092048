// Doing homework: word after word with its clue, then how it went, and practice at the missed ones.

import { api } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { markedRow, ownBoard } from "../../game/board.js";
import { keyboard } from "../../game/keyboard.js";
import { inLanguage } from "../../game/letters.js";
import { WORD_LENGTH } from "../../game/rules.js";
import { cardHolder, replacedWarning } from "../../players/guest.js";
import { button, link } from "../../ui/controls.js";
import { heading, homeButton, homeLink, page, topBar } from "../../ui/page.js";
import { heedBan, RequestRunner, remote } from "../../ui/requests.js";
import { openAssignment, practise, previewAssignment } from "../../wordduel_sdk/classes.js";
import { openPuzzle } from "../../wordduel_sdk/puzzles.js";
import { clueLine, describeBoard } from "../parties/phrases.js";
import { Attempt } from "../puzzles/attempt.js";
import { door } from "./door.js";
import { ifTheirs, notTheirs, unlessMissing } from "./notices.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Screen } from "../../core/router.js" */
/** @import { Assignment } from "../../protocol.js" */

/**
 * @param {URLSearchParams} query
 * @returns {Screen}
 */
export function openScreen(query) {
  const id = query.get("homework") ?? "";
  const [open, requests] = [new AbortController(), new RequestRunner()];
  /** @type {Assignment | null} */
  let homework = null;
  /** @type {Assignment["puzzles"] | null} While they practise. */
  let practice = null;
  /** @type {Attempt | null} */
  let attempt = null;
  /** @type {(() => Child[]) | null} */
  let doorView = null;
  let caption = "";
  const shown = () => document.hidden || attempt?.refresh().catch(heedBan);
  document.addEventListener("visibilitychange", shown, { signal: open.signal });

  const puzzles = () => practice ?? homework?.puzzles ?? [];

  async function arrive() {
    // It asks each time, since one child after another may open the link in the same tab.
    const byLink = !cardHolder && (await previewAssignment(api, id).catch(unlessMissing));
    if (byLink) doorView = await door(byLink, enter);
    else await enter();
  }

  async function enter() {
    [homework, practice] = [await ifTheirs(() => openAssignment(api, id)), null];
    await openNext();
    doorView = null;
  }

  /** Any that another device has finished meanwhile is passed over. */
  async function openNext() {
    for (const own of puzzles().filter(({ finished }) => !finished)) {
      const puzzle = await openPuzzle(api, own.puzzle_id).catch(unlessMissing);
      if (!puzzle) return gone();
      Object.assign(own, { finished: puzzle.finished, solved: puzzle.solved });
      if (!puzzle.finished && !open.signal.aborted) return show(new Attempt(puzzle, gone));
    }
    return show(null);
  }

  function gone() {
    homework = null;
    show(null);
  }

  /** @param {Attempt | null} next */
  async function show(next) {
    attempt?.typing.stop();
    attempt = next;
    await next?.noticeGuest();
    // Without a card, nothing else on the page says whose work this is.
    const name = !cardHolder && !homework?.group_id && (await api.knownGuest())?.name;
    caption = [name, homework?.title].filter(Boolean).join("\u00a0· ");
    redraw();
  }

  /** @param {Attempt} done */
  function goOn({ puzzle: { puzzle_id: puzzleId, solved } }) {
    Object.assign(puzzles().find((own) => own.puzzle_id === puzzleId) ?? {}, {
      finished: true,
      solved,
    });
    requests.run(openNext);
  }

  async function beginPractice() {
    practice = (await practise(api, id)).puzzles;
    await openNext();
  }

  /** @param {Attempt} present */
  function position({ puzzle }) {
    const done = puzzles().filter((own) => own.finished && own.puzzle_id !== puzzle.puzzle_id);
    const counts = { number: done.length + 1, words: puzzles().length };
    return t(practice ? "homework.practiceWord" : "homework.word", counts);
  }

  const loading = remote(arrive, () => notTheirs("homework.missing"));

  function view() {
    if (doorView) return doorView();
    if (!homework) return page({ name: "notice", title: t("homework.title") }, loading());
    const present = attempt;
    if (!present) return endView(homework, practice, caption, () => requests.run(beginPractice));
    if (!present.isOver) return playingView(present, position(present), caption);
    return wordView(present, position(present), () => goOn(present));
  }

  function close() {
    open.abort();
    requests.stop();
    attempt?.typing.stop();
  }

  return { view, close };
}

/**
 * @param {Attempt} attempt
 * @param {string} position
 * @param {string} caption
 */
function playingView(attempt, position, caption) {
  const { puzzle, language, draft, typing } = attempt;
  const length = t("party.tiles", { count: puzzle.word_length });
  const isFresh = puzzle.rows.length === 0 && puzzle.word_length !== WORD_LENGTH;
  return [
    topBar(
      homeLink(),
      h("div.title", {}, heading(position), h("small", { translate: "no" }, caption)),
    ),
    h(
      "main.match.race.party.homework",
      { key: puzzle.puzzle_id },
      typing.field(),
      h(
        "div.prompt",
        {},
        clueLine(puzzle),
        h("p.centred", {}, h("small", {}, isFresh ? t("party.anyLetters") : length)),
      ),
      ownBoard(puzzle.rows, draft, language),
      keyboard(attempt, puzzle.rows),
    ),
  ];
}

/**
 * @param {Attempt} attempt
 * @param {string} position
 * @param {() => unknown} next
 */
function wordView({ puzzle, language }, position, next) {
  const rows = puzzle.rows.map((row) => markedRow(row, language));
  return page(
    { name: "homework-word", title: describeBoard(puzzle.rows) },
    h("p.subtitle", {}, position),
    h(
      "h2.revealed",
      {},
      `${t("reveal.title")} `,
      h("b", inLanguage(language.code), puzzle.reveal?.word),
    ),
    clueLine(puzzle),
    h("div.played", { style: { "--length": puzzle.word_length } }, rows),
    button(t("code.submit"), next, { class: "primary", "data-start": true }),
    h("small.centred", {}, t("homework.canStop")),
  );
}

/**
 * @param {Assignment} homework
 * @param {Assignment["puzzles"] | null} practice
 * @param {string} caption
 * @param {() => unknown} beginPractice
 */
function endView(homework, practice, caption, beginPractice) {
  const { puzzles, teaching, assignment_id: id } = homework;
  /** @param {Assignment["puzzles"]} some */
  const found = (some) =>
    t("results.found", { count: some.filter(({ solved }) => solved).length, rounds: some.length });
  const hasMissed = puzzles.some(({ solved }) => !solved);
  return page(
    { name: "homework-end", title: t("homework.done") },
    h("p.subtitle", { translate: "no" }, caption),
    replacedWarning(),
    h("p.own-name", {}, found(puzzles)),
    practice && h("p.centred", {}, t("homework.practised", { found: found(practice) })),
    h("p.subtitle", {}, t(teaching ? "homework.onlyTrying" : "homework.handedIn")),
    hasMissed && button(t("homework.practise"), beginPractice, { class: "primary" }),
    hasMissed && h("small.centred", {}, t("homework.practiceNote")),
    teaching && link(t("results.title"), { page: "work", homework: id }, { class: "button" }),
    homeButton(),
  );
}
