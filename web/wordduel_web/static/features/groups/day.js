// How a group did at one daily word: on its page, and after one's own result.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { rivalBoard } from "../../game/board.js";
import { RACE_ROWS } from "../../game/rules.js";
import { playerName, youTag } from "../../players/names.js";
import { tag } from "../../ui/controls.js";

/** @import { GroupDay } from "../../protocol.js" */

/**
 * @param {GroupDay["results"]} results
 * @param {string | undefined} ownId
 */
export function resultBoards(results, ownId) {
  const items = results.map((result) => {
    const { player_id: id, marks, counts } = result;
    const score = [guessesOf(result), youTag(id === ownId), !counts && tag(t("group.late"))];
    const rows = marks?.map((row) => ({ marks: row }));
    if (rows) return rivalBoard(result, rows, ...score);
    return h("li.rival", {}, playerName(result), h("span.score", {}, score));
  });
  return items.length > 0 && h("ol.rivals.takers", {}, items);
}

/** @param {GroupDay} day */
export function howManyPlayed({ results, missing }) {
  const members = results.length + missing.length;
  return t("group.havePlayed", { played: results.length, members });
}

/** @param {GroupDay["results"][number]} result */
export function guessesOf({ solved_in: guesses }) {
  return `${guesses ?? "X"}/${RACE_ROWS}`;
}
