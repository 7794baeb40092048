// One puzzle. Today's and a new random one take their own address at once, so that neither
// midnight nor a reload moves the player to another.

import { api, languageAt } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { amendAddress, redirect } from "../../core/router.js";
import { ownBoard, rivalBoard } from "../../game/board.js";
import { keyboard } from "../../game/keyboard.js";
import { isSolved } from "../../game/rules.js";
import { isInNoGroup, replacement } from "../../players/guest.js";
import { nameOf } from "../../players/names.js";
import { link } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { heading, homeLink, page, topBar } from "../../ui/page.js";
import { failure, heedBan, RequestRunner, remote } from "../../ui/requests.js";
import { createPuzzle, dailyId, openPuzzle, puzzleId } from "../../wordduel_sdk/puzzles.js";
import { afterDaily } from "../groups/ways-in.js";
import { Attempt } from "./attempt.js";
import { outcomeView } from "./outcome.js";
import { dayNote, isPast, puzzleTitle, whichPuzzle } from "./phrases.js";
import { dueWords } from "./streak.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Screen } from "../../core/router.js" */
/** @import { Problem, Puzzle } from "../../protocol.js" */

const TICK_MS = 250;
/** As many as a race has rivals. */
const MOST_REPLAYED = 5;

/**
 * @param {URLSearchParams} query
 * @returns {Screen}
 */
export function openScreen(query) {
  const language = languageAt(query);
  const id = query.get("page") === "daily" ? dailyId(language) : query.get("puzzle");
  const [open, requests] = [new AbortController(), new RequestRunner()];
  const ticker = setInterval(tick, TICK_MS);
  /** @type {Attempt | undefined} */
  let attempt;
  /** @type {string | null} */
  let noteShown = null;
  let dueShown = 0;
  /** @type {(() => Child[]) | undefined} Undefined until they have been asked for. */
  let groups;
  document.addEventListener("visibilitychange", shown, { signal: open.signal });

  async function load() {
    const puzzle = await (id ? openPuzzle(api, id) : createPuzzle(api, { language })).catch(
      (/** @type {Problem} */ problem) =>
        problem.code === "not_found" ? null : Promise.reject(problem),
    );
    if (!puzzle || open.signal.aborted) return;
    if (puzzle.kind === "assigned")
      return redirect({ homework: puzzle.puzzle_id.split("-")[1] ?? "" });
    amendAddress({ puzzle: puzzle.puzzle_id });
    attempt = new Attempt(puzzle);
    await attempt.noticeGuest();
  }

  function shown() {
    if (document.hidden) return;
    attempt?.refresh().catch(heedBan);
    if (attempt && groups) askGroups(attempt.puzzle);
  }

  /** @param {Puzzle} puzzle */
  async function askGroups(puzzle) {
    groups ??= () => [];
    if (puzzle.kind !== "daily" || isInNoGroup()) return;
    try {
      groups = await (await afterDaily.load()).groupPanels(puzzle.puzzle_id);
    } catch (error) {
      const retry = () => askGroups(puzzle);
      if (!heedBan(error)) groups = () => [failure(/** @type {Problem} */ (error), retry)];
    }
    redraw();
  }

  /** For the replay of others' rows, the time to the next daily word, and midnight. */
  function tick() {
    if (!attempt) return;
    const { isOver, puzzle } = attempt;
    const note = dayNote(puzzle);
    const isMoving = isOver ? puzzle.kind === "daily" : replayed(puzzle).length > 0;
    if (isMoving || note !== noteShown) redraw();
    noteShown = note;
    const due = dueWords(puzzle.standing).length;
    if (due < dueShown) shown(); // A deadline has passed, and the streak has another story.
    dueShown = due;
  }

  const loading = remote(load, () => missing(id ?? ""));

  function view() {
    if (!attempt) return page({ name: "notice", title: titleOf(id) }, loading());
    if (!attempt.isOver) return playingView(attempt);
    if (!groups) askGroups(attempt.puzzle);
    const refresh = () => requests.run(async () => attempt?.refresh());
    return outcomeView(attempt, refresh, groups?.() ?? []);
  }

  function close() {
    open.abort();
    requests.stop();
    clearInterval(ticker);
    attempt?.typing.stop();
  }

  return { view, close };
}

/** @param {string | null} id */
function titleOf(id) {
  if (!id) return t("practice.title");
  return t(id.startsWith("daily-") ? "daily.title" : "challenge.title");
}

/** @param {string} id */
function missing(id) {
  const isDate = puzzleId(id)?.startsWith("daily-");
  return h(
    "div.stack",
    {},
    h("p", { role: "alert" }, t(isDate ? "daily.missing" : "challenge.missing")),
    link(t("practice.title"), { page: "practice" }, { class: "button primary" }),
  );
}

/**
 * A race's board and keyboard, with no clock.
 * @param {Attempt} attempt
 */
function playingView(attempt) {
  const { puzzle, language, draft, typing, elapsedMs } = attempt;
  const replays = replayed(puzzle).map(({ name, program, rows }) => {
    const played = rows.filter(({ after_ms }) => after_ms <= elapsedMs);
    const ending = isSolved(played.at(-1)?.marks)
      ? icon("check", t("race.solved"))
      : played.length === rows.length && icon("close", t("profile.unsolved"));
    return rivalBoard({ name, program }, played, ending);
  });
  const title = [heading(puzzleTitle(puzzle)), h("small", {}, whichPuzzle(puzzle))];
  const today = link(t("daily.today"), { page: "daily", language: language.code });
  return [
    topBar(homeLink(), h("div.title", {}, title)),
    h(
      "main.match.race.puzzle",
      { key: puzzle.puzzle_id },
      typing.field(),
      replays.length > 0 && h("ul.rivals", { "aria-label": t("challenge.replay") }, replays),
      h("p.banner", { class: replacement && "replaced" }, banner(puzzle), isPast(puzzle) && today),
      ownBoard(puzzle.rows, draft, language),
      keyboard(attempt, puzzle.rows),
    ),
  ];
}

/** @param {Puzzle} puzzle */
function replayed({ others }) {
  return others.filter(({ rows }) => rows.length > 0).slice(0, MOST_REPLAYED);
}

/** @param {Puzzle} puzzle */
function banner(puzzle) {
  const { kind, others } = puzzle;
  if (replacement) return t(`replaced.${replacement}`);
  const maker = others.find((other) => other.maker);
  if (!maker) return dayNote(puzzle) ?? t("puzzle.goal");
  const name = nameOf(maker);
  if (kind === "chosen") return t("challenge.chosenBy", { name });
  return maker.rows.length ? t("challenge.playedBy", { name }) : t("puzzle.goal");
}
