// What the review says of each step, and of the result.

import { pieces } from "../core/i18n.js";
import { nameOf } from "../game/phrases.js";
import { DUEL_ROWS, FREE_SKIPS, RACE_ROWS, SOLVED } from "../game/room.js";
import { remarksOnMove } from "./move-remarks.js";
import { chiefRival } from "./story.js";
import { about, inCapitals, whatWasLeft } from "./wording.js";

/** @import { Match, MatchSummary } from "../protocol.js" */
/** @import { Step, Story } from "./story.js" */
/** @import { Remark } from "./wording.js" */

/**
 * Why the match ended as it did. Only a whole record can tell leaving from resigning.
 * @param {MatchSummary & Partial<Match>} match
 * @returns {Remark}
 */
export function whyResult(match) {
  const { reason, standings, draw } = match.result;
  const [winner = 0, loser = 0] = standings.map(({ seat }) => seat);
  const hasLeft = match.rounds?.[0]?.retirements[0]?.left;
  const word = inCapitals(match, match.words[0]);
  if (reason === "solved") return about(match, winner, "why.found", { word });
  if (reason === "skips") return about(match, loser, "why.skips");
  if (reason === "resigned") return about(match, loser, hasLeft ? "step.left" : "step.resigned");
  if (reason === "board_full") return pieces("why.boardFull", {});
  if (draw) return pieces("why.level", {});
  const rival = chiefRival(match);
  const yours = standings.find(({ seat }) => seat === match.you)?.total ?? 0;
  return pieces("why.points", { yours, theirs: rival.total, name: nameOf(rival) });
}

/**
 * @param {Story} story
 * @param {Step} step
 * @returns {Remark[]}
 */
export function remarksOn(story, step) {
  return stepRemarks(story, step).filter((remark) => !!remark);
}

/**
 * @param {Story} story
 * @param {Step} step
 * @returns {(Remark | false | null)[]}
 */
function stepRemarks(story, step) {
  const { match, steps, isDuel } = story;
  if (step.kind === "end") return roundEnd(story, step);
  if (step.kind === "move") {
    const isDraw = step.row === DUEL_ROWS && match.result.draw;
    return [...remarksOnMove(match, step), isDraw && whyResult(match)];
  }
  const wasToMove = steps[steps.indexOf(step) - 1]?.seat !== step.seat;
  const position = [
    isDuel && step.before && whatWasLeft(match, step.before),
    isDuel && step.before?.count === 1 && wasToMove && pieces("left.sureWin", {}),
  ];
  if (step.kind === "skip") {
    const counts = { count: step.count, limit: FREE_SKIPS + 1 };
    const lesson =
      step.count > FREE_SKIPS
        ? pieces("step.lastSkip", {})
        : step.seat === match.you && step.before?.count !== 1 && pieces("step.anyWord", {});
    return [about(match, step.seat, "step.skip", counts), ...position, lesson];
  }
  return [
    about(match, step.seat, step.left ? "step.left" : "step.resigned"),
    isDuel && step.left && pieces("step.leavingResigns", {}),
    ...position,
  ];
}

/**
 * How a race's round went for the reader, and who was first.
 * @param {Story} story
 * @param {Step} step
 */
function roundEnd({ match, steps }, { round, before }) {
  const { rows = [], word: hidden } = match.rounds[round] ?? {};
  const rowsOf = (/** @type {number} */ seat) => rows.filter((row) => row.seat === seat).length;
  const solvers = rows.filter(({ marks }) => marks === SOLVED).map(({ seat }) => seat);
  const [first] = solvers;
  const word = inCapitals(match, hidden);
  const winner =
    first === undefined
      ? pieces("end.nobody", { word })
      : about(match, first, "end.first", { word, row: rowsOf(first) });
  if (first === match.you) return [winner];
  if (solvers.includes(match.you)) return [winner, pieces("end.found", { row: rowsOf(match.you) })];
  if (rowsOf(match.you) === RACE_ROWS) return [winner, pieces("end.outOfRows", {})];
  const retired = steps.find(({ kind, seat }) => kind === "retirement" && seat === match.you);
  if (retired && retired.round < round) return [winner, pieces("end.gone", {})];
  const unused = pieces("end.unused", { count: RACE_ROWS - rowsOf(match.you) });
  return [winner, unused, before && whatWasLeft(match, before)];
}
