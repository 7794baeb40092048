// What the review says at the end of a race's round.

import { pieces, t } from "../../core/i18n.js";
import { nameOf } from "../rooms/phrases.js";
import { RACE_ROWS, SOLVED } from "../rooms/state.js";
import { chiefRival, playerAt } from "./story.js";
import { about, inCapitals, whatWasLeft } from "./wording.js";

/** @import { Step, Story } from "./story.js" */

/**
 * How a race's round went for the reader and their chief rival, and what the points were for.
 * @param {Story} story
 * @param {Step} step
 */
export function remarksOnRound(story, step) {
  const { match } = story;
  const { rows = [], seats = [], word: hidden } = match.rounds[step.round] ?? {};
  const word = inCapitals(match, hidden);
  const solvers = rows.filter(({ marks }) => marks === SOLVED).map(({ seat }) => seat);
  const rival = chiefRival(match).seat;
  const scoreOf = (/** @type {number} */ number) => seats.find(({ seat }) => seat === number);

  /** @param {number} seat */
  function solve(seat) {
    const { guesses: row = 0, points } = scoreOf(seat) ?? {};
    const values = { word, row, points: t("count.points", { count: points ?? 0 }) };
    return solvers.includes(seat) && about(match, seat, "end.solved", values);
  }

  const [own, ...more] = solvers.includes(match.you)
    ? [solve(match.you)]
    : failure(story, step, scoreOf(match.you)?.guesses ?? 0);
  const [first] = solvers;
  if (first === undefined) return [pieces("end.nobody", { word }), own, ...more];
  const name = nameOf(playerAt(match, rival));
  const theirs = solve(rival) || pieces("end.missed", { name, word });
  const bothSolved = solvers.includes(rival) && solvers.includes(match.you);
  return [
    theirs,
    own,
    ...more,
    bothSolved && scoreOf(rival)?.guesses !== scoreOf(match.you)?.guesses && pieces("end.rows", {}),
    solvers.length > 1 && about(match, first, "end.first"),
  ];
}

/**
 * Why the reader did not find a round's word.
 * @param {Story} story
 * @param {Step} step
 * @param {number} guesses
 */
function failure({ match, steps }, { round, before }, guesses) {
  if (guesses === RACE_ROWS) return [pieces("end.outOfRows", {})];
  const leaving = steps.find(({ kind, seat }) => kind === "retirement" && seat === match.you);
  if (leaving && leaving.round < round) return [pieces("end.gone", {})];
  const count = RACE_ROWS - guesses;
  const unused = pieces(leaving?.round === round ? "end.leftUnused" : "end.unused", { count });
  return [unused, before && whatWasLeft(match, before)];
}
