// The review of a race or a duel. It opens on who won and why, how well each played, and the
// moments to look at.

import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { number, percent, t } from "../../core/i18n.js";
import { headline } from "../../game/modes.js";
import { dictionaryLink } from "../../game/reveal.js";
import { ratingChange } from "../../game/scores.js";
import { avatar, playerName, youTag } from "../../players/names.js";
import { table } from "../../ui/charts.js";
import { link } from "../../ui/controls.js";
import { stakesNotes } from "../ratings/stakes.js";
import { offerButton } from "../slow-duels/ways-in.js";
import { challengeButton } from "./challenges.js";
import { duelSummary } from "./duel-summary.js";
import { whyResult } from "./remarks.js";
import { moment, openReview } from "./review.js";
import { decidingStep, tell, weakestStep } from "./story.js";

/** @import { Place } from "../../core/router.js" */
/** @import { ScreenOpener } from "../../ui/screens.js" */
/** @import { Review, Subject } from "./review.js" */
/** @import { Step, Story } from "./story.js" */

/** Few enough to leave the players in view. The rest are one tap away. */
const DECIDING_REMARKS = 2;

/** @type {ScreenOpener} */
export function openScreen(query, news) {
  const [room, duel] = [query.get("room"), query.get("duel")];
  /** @type {Subject} */
  const subject = {
    load,
    tryWord: (id, tried) => api.tryWord(id, tried),
    origin: room ? { room } : duel ? { duel } : { page: "matches" },
  };
  return openReview(subject, query, news);
}

/**
 * @param {string} id
 * @returns {Promise<Review>}
 */
async function load(id) {
  const story = tell(...(await Promise.all([api.match(id), api.analysis(id)])));
  return { story, summary: (placeOf) => summaryView(story, placeOf) };
}

/**
 * @param {Story} story
 * @param {(step: Step) => Place} placeOf
 */
function summaryView(story, placeOf) {
  const { match, steps, isDuel } = story;
  const { standings } = match.result;
  const ownId = standings.find(({ seat }) => seat === match.you)?.player_id;
  const words = match.words.map((word) =>
    h("li", {}, dictionaryLink(match.options.language, word)),
  );
  return [
    h(
      "div.outcome",
      {},
      h("h2", {}, headline(match.result, match.you)),
      h("p", {}, whyResult(match)),
      match.rating && h("p", {}, ratingChange(match.rating)),
      match.stakes.why_unrated !== "by_code" &&
        stakesNotes(match.stakes, { players: match.result.standings, you: match.you }).map((note) =>
          h("small", {}, note),
        ),
    ),
    ...(isDuel ? duelSummary : raceSummary)(story, placeOf),
    steps[0] && link(t("review.begin"), placeOf(steps[0]), { class: "button primary" }),
    isDuel && players(story),
    h("ul.words", { "aria-label": t("result.words") }, words),
    !isDuel && challengeButton(match.match_id),
    offerButton(standings, ownId, match.options.language),
    h(
      "small",
      {},
      t("review.accuracyNote"),
      " ",
      t(isDuel ? "review.skipNote" : "review.rivalNote"),
    ),
  ];
}

/**
 * @param {Story} story
 * @param {(step: Step) => Place} placeOf
 */
function raceSummary(story, placeOf) {
  const [deciding, weakest] = [decidingStep(story), weakestStep(story)];
  const title = t(story.match.result.draw ? "review.ending" : "review.deciding");
  return [
    moment(story, title, deciding, placeOf(deciding), DECIDING_REMARKS),
    players(story),
    weakest && moment(story, t("review.weakest"), weakest, placeOf(weakest)),
  ];
}

/** @param {Story} story */
function players({ match, analysis, isDuel }) {
  const { standings } = match.result;
  const rows = standings.map((player) => {
    const isYou = player.seat === match.you;
    const accuracy = analysis.seats.find(({ seat }) => seat === player.seat)?.accuracy ?? null;
    const roughly = isDuel || isYou ? "" : "≈";
    const who = [avatar(player, standings), playerName(player), youTag(isYou)];
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("span", {}, who)),
      !isDuel && h("td", {}, number(player.total)),
      h("td", {}, accuracy === null ? "–" : roughly + percent(accuracy / 100)),
    );
  });
  const titles = [t("lobby.players"), !isDuel && t("review.points"), t("review.accuracy")];
  return h("div.panel.accuracies", {}, table(titles, rows));
}
