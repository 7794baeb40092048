// What a duel's summary tells its reader: luck or a choice, their own move, and what to play there.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { link } from "../../ui/controls.js";
import { movePicture } from "./consequences.js";
import { verdictOn } from "./duel-verdict.js";
import { remarksOn } from "./remarks.js";
import { moment } from "./review.js";
import { canBeTried, weakestStep } from "./story.js";
import { runTogether } from "./wording.js";

/** @import { Place } from "../../core/router.js" */
/** @import { Step, Story } from "./story.js" */

/**
 * @param {Story} story
 * @param {(step: Step) => Place} placeOf
 */
export function duelSummary(story, placeOf) {
  const { cause, rivals, own, role } = verdictOn(story);
  const weakest = weakestStep(story);
  const said = (/** @type {Step} */ step) =>
    h("p.remarks", {}, runTogether(remarksOn(story, step)));

  /** @param {Step} step */
  function ownTurn(step) {
    const row = step.kind === "move" && h("small", {}, t("verdict.row", { row: step.row }));
    const trying = { ...placeOf(step), try: "1" };
    return [
      h("h4", {}, t(role === "weakest" ? "review.weakest" : `verdict.${role}`), " ", row),
      said(step),
      step.kind === "move" && movePicture(story.match, step),
      canBeTried(story, step) && link(t("review.try"), trying, { class: "button" }),
    ];
  }

  const hasMoved = story.steps.some((step) => canBeTried(story, step));
  return [
    h(
      "section.panel.lesson",
      {},
      h("h3", {}, t(`verdict.${cause}`)),
      rivals && said(rivals),
      own ? ownTurn(own) : h("p", {}, t(hasMoved ? "verdict.faultless" : "verdict.noMove")),
    ),
    weakest && weakest !== own && moment(story, t("review.weakest"), weakest, placeOf(weakest)),
  ];
}
