// Setting homework: a list, new or used, and when it is due.

import { api, languageAt } from "../../core/api.js";
import { daysOn } from "../../core/dates.js";
import { h, redraw } from "../../core/dom.js";
import { date, t } from "../../core/i18n.js";
import { redirect } from "../../core/router.js";
import { recall, remember } from "../../core/storage.js";
import { backLink, button, toggle, wordLanguageSelect } from "../../ui/controls.js";
import { page, storageWarning } from "../../ui/page.js";
import { RequestRunner } from "../../ui/requests.js";
import { createAssignment } from "../../wordduel_sdk/classes.js";
import { tally, titleField, wordsPanel } from "../parties/list-views.js";
import { OwnWords } from "../parties/own-words.js";
import { dueField, endOf } from "./due-field.js";

/** @import { Screen } from "../../core/router.js" */

const MOST_WORDS = 50;
const USUAL_DAYS = 7;

/**
 * @param {URLSearchParams} query It may name the class that it is `for`, and its language.
 * @returns {Screen}
 */
export function openScreen(query) {
  const classId = query.get("for");
  const words = new OwnWords(languageAt(query), MOST_WORDS);
  const requests = new RequestRunner();
  /** @type {number | null} */
  let due = endOf(daysOn(USUAL_DAYS));
  let holdsClues = false;
  const usualTitle = () => t("homework.usualTitle", { date: date(Date.now()) });
  words.offerUsed();

  /** @param {AbortSignal} signal */
  async function set(signal) {
    const own = await words.confirmed();
    if (!own) return;
    const { assignment_id: id } = await createAssignment(api, {
      title: recall("title")?.trim() || usualTitle(),
      language: words.language,
      words: own,
      clues: holdsClues ? "at_reveal" : "shown",
      due_at: due,
      group_id: classId,
    });
    remember("title", null);
    words.discard();
    if (!signal.aborted) redirect({ page: "work", homework: id });
  }

  const options = () =>
    h(
      "div.panel",
      {},
      titleField(usualTitle()),
      dueField(due, (chosen) => {
        due = chosen;
      }),
      words.taken.some(({ clue }) => clue) &&
        toggle(t("homework.holdClues"), holdsClues, (isOn) => {
          holdsClues = isOn;
          redraw();
        }),
    );

  const view = () =>
    page(
      {
        name: "host",
        title: t("homework.set"),
        back: backLink(classId ? { class: classId } : { page: "classes" }),
      },
      h("p.subtitle", {}, t(classId ? "homework.forClass" : "homework.linksHow")),
      storageWarning(),
      h(
        "div.panels",
        {},
        h(
          "div.panel",
          {},
          wordLanguageSelect(words.language, (code) => words.chooseLanguage(code)),
          wordsPanel(words, () => requests.run(() => words.offerMoreUsed()), true),
        ),
        options(),
        h(
          "div.dock",
          {},
          tally(words),
          button(t("homework.setIt"), () => requests.run(set), {
            class: "primary",
            "aria-busy": String(requests.isRunning),
          }),
        ),
      ),
    );

  function close() {
    requests.stop();
    words.close();
  }

  return { view, close };
}
