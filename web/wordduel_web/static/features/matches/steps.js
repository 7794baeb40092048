// A round's steps as a list, with the verdict opened under the current one.

import { language } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { markedRow } from "../../game/board.js";
import { dictionaryLink } from "../../game/reveal.js";
import { avatar } from "../../players/names.js";
import { iconButton, link, segments } from "../../ui/controls.js";
import { courseChart, stepFigures } from "./figures.js";
import { remarksOn } from "./remarks.js";
import { canBeTried, playerAt } from "./story.js";
import { label, runTogether } from "./wording.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Place } from "../../core/router.js" */
/** @import { Step, Story } from "./story.js" */

/**
 * @typedef {object} Stepping
 * @property {Story} story
 * @property {Step} current
 * @property {(step: Step | undefined) => void} show
 * @property {Place} trying Where other words can be tried in the current step's place.
 */

/**
 * @param {Stepping} stepping
 * @param {Child} news Kept in view.
 */
export function stepsView(stepping, news) {
  const { story, current, show } = stepping;
  const { match, steps } = story;
  const rounds = [...new Set(steps.map(({ round }) => round))];
  const tabs = rounds.map((value) => ({ value, label: number(value + 1) }));
  const toRound = (/** @type {number} */ index) => show(steps.find(({ round }) => round === index));
  const word = dictionaryLink(match.options.language, match.words[current.round] ?? "");
  const items = steps.map((step) => step.round === current.round && item(stepping, step));
  const index = steps.indexOf(current);
  const [previous, next] = [steps[index - 1], steps[index + 1]];
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) => {
    if (key === "ArrowLeft") show(previous);
    if (key === "ArrowRight") show(next);
  };
  return [
    tabs.length > 1 && segments(t("review.round"), tabs, current.round, toRound),
    h("h2", {}, `${t("reveal.title")} `, word),
    h(
      "div.panels",
      {},
      h("ol.steps", { onkeydown }, items),
      h(
        "div.stack",
        {},
        courseChart(story, current),
        h("small", {}, t(`review.${match.options.mode}Note`)),
        match.chosenNote && h("small", {}, t(match.chosenNote)),
      ),
    ),
    h(
      "div.dock.stepper",
      { onkeydown },
      iconButton("back", t("review.previous"), () => show(previous), {
        "aria-disabled": String(!previous),
      }),
      h("p", {}, t("review.step", { step: index + 1, steps: steps.length })),
      iconButton("next", t("review.next"), () => show(next), { "aria-disabled": String(!next) }),
      news,
    ),
  ];
}

/**
 * @param {Stepping} stepping
 * @param {Step} step
 */
function item({ story, current, show, trying }, step) {
  const isCurrent = step === current;
  const props = { type: "button", "aria-current": isCurrent && "step", onclick: () => show(step) };
  return h(
    "li",
    { class: isCurrent && "opened" },
    h("button.step", props, face(story, step)),
    isCurrent &&
      [
        h("p.remarks", {}, runTogether(remarksOn(story, step))),
        ...stepFigures(story.match, step),
        canBeTried(story, step) && link(t("review.try"), trying, { class: "button" }),
      ].filter(Boolean),
  );
}

/**
 * @param {Story} story
 * @param {Step} step
 */
function face({ match, isDuel }, step) {
  const player = playerAt(match, step.seat);
  const name = label(match, step.seat);
  const who = (isDuel || step.kind === "retirement") && [
    avatar(player, match.result.standings),
    h("span.mover", {}, name),
  ];
  if (step.kind === "move") {
    return [markedRow(step.move, language(match.options.language)), ...(who || [])];
  }
  const what = step.kind === "retirement" ? (step.left ? "leaving" : "resigning") : step.kind;
  return [h("span.happening", {}, t(`step.${what}Label`)), ...(who || [])];
}
