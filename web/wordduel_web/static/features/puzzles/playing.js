// A puzzle being played: a race's board and keyboard, with no clock.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { ownBoard, rivalBoard } from "../../game/boards.js";
import { keyboard } from "../../game/keys.js";
import { replacement } from "../../players/guest.js";
import { icon } from "../../ui/icons.js";
import { heading, homeLink, topBar } from "../../ui/page.js";
import { nameOf } from "../rooms/phrases.js";
import { SOLVED } from "../rooms/state.js";
import { dayNote, puzzleTitle, whichPuzzle } from "./phrases.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Puzzle } from "../../protocol.js" */

/** As many as a race has rivals. */
const MOST_REPLAYED = 5;

/** @param {Attempt} attempt */
export function playingView(attempt) {
  const { puzzle, language, draft, typing, elapsedMs } = attempt;
  const replays = replayed(puzzle).map(({ name, rows }) => {
    const played = rows.filter(({ after_ms }) => after_ms <= elapsedMs);
    const ending =
      played.at(-1)?.marks === SOLVED
        ? icon("check", t("race.solved"))
        : played.length === rows.length && icon("close", t("profile.unsolved"));
    return rivalBoard({ name, bot: null }, played, ending);
  });
  const title = [heading(puzzleTitle(puzzle)), h("small", {}, whichPuzzle(puzzle))];
  return [
    topBar(homeLink(), h("div.title", {}, title)),
    h(
      "main.match.race.puzzle",
      { key: puzzle.puzzle_id },
      typing.field(),
      replays.length > 0 && h("ul.rivals", { "aria-label": t("challenge.replay") }, replays),
      h("p.banner", {}, banner(puzzle)),
      ownBoard(puzzle.rows, draft, language),
      keyboard(attempt, puzzle.rows),
    ),
  ];
}

/** @param {Puzzle} puzzle */
export function replayed({ others }) {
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
