// One puzzle. Today's and a new random one take their own address at once, so that neither
// midnight nor a reload moves the player to another.

import { languageAt } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { redraw } from "../../core/redraw.js";
import { amendAddress } from "../../core/router.js";
import { game } from "../../players/guest.js";
import { heedBan } from "../../ui/ban.js";
import { link } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { Errand, remote } from "../../ui/requests.js";
import { createPuzzle, dailyId, openPuzzle, puzzleId } from "../../wordduel_sdk/puzzles.js";
import { Attempt } from "./attempt.js";
import { outcomeView } from "./outcome.js";
import { playingView, replayed } from "./playing.js";

/** @import { Problem } from "../../protocol.js" */

const TICK_MS = 250;

/**
 * @param {URLSearchParams} query
 * @returns {import("../../core/router.js").Screen}
 */
export function openScreen(query) {
  const language = languageAt(query);
  const id = query.get("page") === "daily" ? dailyId(language) : query.get("puzzle");
  const [open, errand] = [new AbortController(), new Errand()];
  const ticker = setInterval(tick, TICK_MS);
  /** @type {Attempt | undefined} */
  let attempt;
  document.addEventListener("visibilitychange", shown, { signal: open.signal });

  async function load() {
    const puzzle = await (id ? openPuzzle(game, id) : createPuzzle(game, { language })).catch(
      (/** @type {Problem} */ problem) =>
        problem.code === "not_found" ? null : Promise.reject(problem),
    );
    if (!puzzle || open.signal.aborted) return;
    amendAddress({ puzzle: puzzle.puzzle_id });
    attempt = new Attempt(puzzle);
    await attempt.noticeGuest();
  }

  function shown() {
    if (!document.hidden) attempt?.refresh().catch(heedBan);
  }

  /** For the replay of others' rows, and the time to the next daily word. */
  function tick() {
    if (!attempt) return;
    const { isOver, puzzle } = attempt;
    if (isOver ? puzzle.kind === "daily" : replayed(puzzle).length > 0) redraw();
  }

  const loading = remote(load, () => missing(id ?? ""));

  function view() {
    if (!attempt) return page({ name: "notice", title: titleOf(id) }, loading());
    if (!attempt.isOver) return playingView(attempt);
    return outcomeView(attempt, () => errand.run(async () => attempt?.refresh()));
  }

  function close() {
    open.abort();
    errand.stop();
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
