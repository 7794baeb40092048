// The review of anything that was played. Its address chooses the summary, a step, or a trial at a
// step.

import { h, redraw } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { announce } from "../../core/notifications.js";
import { amendAddress } from "../../core/router.js";
import { backLink, panelLink } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { remote } from "../../ui/requests.js";
import { remarksOn } from "./remarks.js";
import { stepsView } from "./steps.js";
import { canBeTried } from "./story.js";
import { Trial } from "./trial.js";
import { runTogether } from "./wording.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Place, Screen } from "../../core/router.js" */
/** @import { Move, TriedWord } from "../../protocol.js" */
/** @import { Step, Story } from "./story.js" */

/**
 * @typedef {object} Subject A kind of play that can be reviewed.
 * @property {(id: string) => Promise<Review>} load
 * @property {(id: string, tried: TriedWord) => Promise<Move>} tryWord
 * @property {Place} origin Where Back leads from the summary.
 *
 * @typedef {{story: Story, summary: (placeOf: (step: Step) => Place) => Child | Child[]}} Review
 */

/**
 * @param {Subject} subject
 * @param {URLSearchParams} query
 * @param {() => Child} [news] Kept in view.
 * @returns {Screen}
 */
export function openReview(subject, query, news = () => null) {
  const [id, room, of] = [query.get("review") ?? "", query.get("room"), query.get("of")];
  const duel = query.get("duel");
  const summary = { ...(room && { room }), ...(duel && { duel }), review: id, ...(of && { of }) };
  /** @type {Review | undefined} */
  let review;
  /** @type {Trial | null} */
  let trial = null;
  /** @type {Step | undefined} */
  let scrolledTo;
  let hadOffer = false;
  const loading = remote(
    async () => {
      review = await subject.load(id);
    },
    () => null,
  );

  /** @param {Step} step */
  function placeOf(step) {
    return { ...summary, step: `${(review?.story.steps.indexOf(step) ?? 0) + 1}` };
  }

  /** @param {Step | undefined} step */
  function show(step) {
    if (!step || !review) return;
    query = new URLSearchParams(placeOf(step));
    amendAddress(placeOf(step));
    announce(...runTogether(remarksOn(review.story, step)));
    redraw();
  }

  /**
   * @param {Step | undefined} step What is about to be drawn last as opened.
   * @param {Child} [offer] Its coming makes the dock taller.
   */
  function keepInSight(step, offer) {
    if (step !== scrolledTo || (offer && !hadOffer)) queueMicrotask(scrollToOpened);
    [scrolledTo, hadOffer] = [step, Boolean(offer)];
  }

  function view() {
    const title = t("review.title");
    const story = review?.story;
    const current = story?.steps[Number(query.get("step")) - 1];
    const offer = news();
    if (!story || !current) {
      keepInSight(undefined);
      const back = backLink(subject.origin);
      const content = review ? review.summary(placeOf) : loading();
      const frame = { name: "review.summary", title, back };
      return page(frame, content, offer && h("div.dock", {}, offer));
    }
    if (query.has("try") && canBeTried(story, current)) {
      trial ??= new Trial(story, current, (tried) => subject.tryWord(id, tried));
      keepInSight(trial.tried.at(-1) ?? current);
      const back = backLink(placeOf(current));
      return page({ name: "review.trial", title: t("trial.title"), back }, trial.view());
    }
    keepInSight(current, offer);
    const stepping = { story, current, show, trying: { ...placeOf(current), try: "1" } };
    const frame = { name: "review.course", title, back: backLink(summary) };
    return page(frame, stepsView(stepping, offer));
  }

  /** @param {URLSearchParams} next */
  function keeps(next) {
    if (next.get("review") !== id || next.get("room") !== room) return false;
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

/** As much of the verdict as fits above the dock, and always its row. */
function scrollToOpened() {
  const opened = [...document.querySelectorAll(".opened")].at(-1);
  if (!(opened instanceof HTMLElement)) return;
  const dock = document.querySelector(".dock")?.clientHeight ?? 0;
  opened.style.scrollMarginBottom = `${dock + 8}px`;
  for (const part of [opened, opened.firstElementChild]) part?.scrollIntoView({ block: "nearest" });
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
  const where = story.match.rounds.length > 1 && `${t("review.round")} ${number(step.round + 1)}`;
  const text = h(
    "span",
    {},
    h("b", {}, title, where && h("small", {}, `· ${where}`)),
    h("span", {}, runTogether(remarksOn(story, step).slice(0, most))),
  );
  return panelLink(text, place);
}
