// A round of a decided race, as a link that a friend can play.

import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { isFramed } from "../../core/frame.js";
import { t } from "../../core/i18n.js";
import { link } from "../../ui/controls.js";
import { remote } from "../../ui/requests.js";
import { linkToShare } from "../../ui/share.js";
import { createPuzzle } from "../../wordduel_sdk/puzzles.js";
import { showRounds } from "../matches/share-sheet.js";

/** @import { Match, Problem, Puzzle } from "../../protocol.js" */

/** @param {string} matchId */
export function showChallenge(matchId) {
  /** @param {Puzzle} puzzle */
  const content = ({ url, puzzle_id: puzzle }) =>
    h(
      "div.stack",
      {},
      h("p", {}, t("challenge.how")),
      linkToShare(url, t("challenge.dare")),
      // In a tab of its own, since leaving the results would give up the seat. A frame's new tab
      // would not know the player.
      !isFramed &&
        link(t("challenge.see"), { puzzle }, { class: "centred", target: "_blank", onclick: null }),
    );
  showRounds("challenge.make", matchId, (match, round) => {
    const load = () => challengeOf(match, round).catch(unlessBlocked);
    const offer = remote(load, (made) =>
      made ? content(made) : h("p", {}, t("challenge.blocked")),
    );
    return (choice) => [choice, offer()];
  });
}

/**
 * @param {Match} match
 * @param {number} round
 */
export async function invitation(match, round) {
  const { url } = await challengeOf(match, round);
  const dare = match.rounds.length > 1 ? t("challenge.dareRound", { round }) : t("challenge.dare");
  return `${dare}\n${url}`;
}

/**
 * @param {Match} match
 * @param {number} round
 */
function challengeOf({ match_id }, round) {
  return createPuzzle(api, { match_id, round });
}

/** @param {Problem} problem */
function unlessBlocked(problem) {
  return problem.code === "invalid" ? null : Promise.reject(problem);
}
