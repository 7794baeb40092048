// What a review opens on: who won and why, how well each played, and the moments to look at.

import { h } from "../../core/dom.js";
import { number, percent, t } from "../../core/i18n.js";
import { headline } from "../../game/modes.js";
import { dictionaryLink } from "../../game/reveal.js";
import { avatar, playerName } from "../../players/names.js";
import { button, link, tag } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { courseChart } from "./figures.js";
import { remarksOn, whyResult } from "./remarks.js";
import { showChallenge } from "./share-sheet.js";
import { decidingStep, weakestStep } from "./story.js";
import { label, runTogether } from "./wording.js";

/** @import { Place } from "../../core/router.js" */
/** @import { Step, Story } from "./story.js" */

/** Few enough to leave the players in view. The rest are one tap away. */
const DECIDING_REMARKS = 2;

/**
 * @param {Story} story
 * @param {(step: Step) => Place} placeOf
 */
export function summaryView(story, placeOf) {
  const { match, steps, isDuel } = story;
  const [deciding, weakest] = [decidingStep(story), weakestStep(story)];
  const title = t(match.result.draw ? "review.ending" : "review.deciding");
  const words = match.words.map((word) =>
    h("li", {}, dictionaryLink(match.options.language, word)),
  );
  return [
    h(
      "div.outcome",
      {},
      h("h2", {}, headline(match.result, match.you)),
      h("p", {}, whyResult(match)),
    ),
    moment(story, title, deciding, placeOf(deciding), DECIDING_REMARKS),
    players(story),
    weakest &&
      weakest !== deciding &&
      moment(story, t("review.weakest"), weakest, placeOf(weakest)),
    link(t("review.begin"), placeOf(steps[0] ?? deciding), { class: "button primary" }),
    h("ul.words", { "aria-label": t("result.words") }, words),
    isDuel ? courseChart(story) : button(t("challenge.make"), () => showChallenge(match.match_id)),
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
 * A step worth a look, with the start of what is said of it.
 * @param {Story} story
 * @param {string} title
 * @param {Step} step
 * @param {Place} place
 * @param {number} [most] How many of its sentences to show.
 */
export function moment(story, title, step, place, most) {
  const { match, isDuel } = story;
  const round = match.rounds.length > 1 && `${t("review.round")} ${number(step.round + 1)}`;
  const where = round || (isDuel && step.kind === "move" && label(match, step.seat));
  const text = h(
    "span",
    {},
    h("b", {}, title, where && h("small", {}, `· ${where}`)),
    h("span", {}, runTogether(remarksOn(story, step).slice(0, most))),
  );
  return link([text, icon("next")], place, { class: "panel onward" });
}

/** @param {Story} story */
function players({ match, analysis, isDuel }) {
  const { standings } = match.result;
  const rows = standings.map((player) => {
    const isYou = player.seat === match.you;
    const accuracy = analysis.seats.find(({ seat }) => seat === player.seat)?.accuracy ?? null;
    const roughly = isDuel || isYou ? "" : "≈";
    const who = [avatar(player, standings), playerName(player), tag(isYou && t("seat.you"))];
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("span", {}, who)),
      !isDuel && h("td", {}, number(player.total)),
      h("td", {}, accuracy === null ? "–" : roughly + percent(accuracy / 100)),
    );
  });
  const columns = [t("lobby.players"), !isDuel && t("review.points"), t("review.accuracy")];
  const head = columns.map((title) => title && h("th", { scope: "col" }, title));
  const table = h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
  return h("div.panel.accuracies", {}, table);
}
