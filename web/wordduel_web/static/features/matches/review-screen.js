// The review of a match, puzzle or party. Its address chooses the summary, a step, or a trial at a step.

import { game } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { announce } from "../../core/notifications.js";
import { amendAddress } from "../../core/router.js";
import { backLink } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { remote } from "../../ui/requests.js";
import { partySummary, tellParty } from "../parties/review-screen.js";
import { puzzleSummary, tellPuzzle } from "../puzzles/review-screen.js";
import { remarksOn } from "./remarks.js";
import { stepsView } from "./steps.js";
import { tell } from "./story.js";
import { summaryView } from "./summary.js";
import { Trial } from "./trial.js";
import { runTogether } from "./wording.js";

/** @import { Step, Story } from "./story.js" */

const KINDS = /** @type {const} */ (["party", "puzzle"]);

/**
 * @param {URLSearchParams} query
 * @param {() => import("../../core/dom.js").Child} [news] Kept in view.
 * @returns {import("../../core/router.js").Screen}
 */
export function openScreen(query, news = () => null) {
  const [review, room] = [query.get("review") ?? "", query.get("room")];
  const of = KINDS.find((kind) => kind === query.get("of"));
  const summary = { ...(room && { room }), review, ...(of && { of }) };
  /** @type {import("../../core/router.js").Place} */
  const origin = of === "puzzle" ? { puzzle: review } : room ? { room } : { page: "matches" };
  /** @type {Story | undefined} */
  let story;
  /** @type {Trial | null} */
  let trial = null;
  /** @type {Step | undefined} */
  let scrolledTo;
  const loading = remote(
    async () => {
      story = await { match: tellMatch, party: tellParty, puzzle: tellPuzzle }[of ?? "match"](
        review,
      );
    },
    () => null,
  );

  /** @param {Step} step */
  function placeOf(step) {
    return { ...summary, step: `${(story?.steps.indexOf(step) ?? 0) + 1}` };
  }

  /** @param {Step | undefined} step */
  function show(step) {
    if (!step || !story) return;
    query = new URLSearchParams(placeOf(step));
    amendAddress(placeOf(step));
    announce(...runTogether(remarksOn(story, step)));
    redraw();
  }

  /** @param {Step | undefined} step What is about to be drawn last as opened. */
  function keepInSight(step) {
    if (step !== scrolledTo) queueMicrotask(scrollToOpened);
    scrolledTo = step;
  }

  /** @param {Story} story */
  function summaryOf(story) {
    const { puzzle, party } = story.match;
    if (party) return partySummary(story, party, placeOf);
    return puzzle ? puzzleSummary(story, puzzle, placeOf) : summaryView(story, placeOf);
  }

  function view() {
    const title = t("review.title");
    const current = story?.steps[Number(query.get("step")) - 1];
    if (!story || !current) {
      keepInSight(undefined);
      const back = backLink(origin);
      const content = story ? summaryOf(story) : loading();
      const offer = news();
      const frame = { name: "review.summary", title, back };
      return page(frame, content, offer && h("div.dock", {}, offer));
    }
    if (query.has("try") && current.kind === "move") {
      trial ??= new Trial(story, current);
      keepInSight(trial.tried.at(-1) ?? current);
      const back = backLink(placeOf(current));
      return page({ name: "review.trial", title: t("trial.title"), back }, trial.view());
    }
    keepInSight(current);
    const stepping = { story, current, show, trying: { ...placeOf(current), try: "1" } };
    const frame = { name: "review.course", title, back: backLink(summary) };
    return page(frame, stepsView(stepping, news()));
  }

  /** @param {URLSearchParams} next */
  function keeps(next) {
    if (next.get("review") !== review || next.get("room") !== room) return false;
    close();
    query = next;
    return true;
  }

  function close() {
    trial?.close();
    [trial, scrolledTo] = [null, undefined];
  }

  return { view, keeps, close };
}

/** @param {string} id */
async function tellMatch(id) {
  return tell(...(await Promise.all([game.match(id), game.analysis(id)])));
}

/** As much of the verdict as fits above the dock, and always its row. */
function scrollToOpened() {
  const opened = [...document.querySelectorAll(".opened")].at(-1);
  if (!(opened instanceof HTMLElement)) return;
  const dock = document.querySelector(".dock")?.clientHeight ?? 0;
  opened.style.scrollMarginBottom = `${dock + 8}px`;
  for (const part of [opened, opened.firstElementChild]) part?.scrollIntoView({ block: "nearest" });
}
