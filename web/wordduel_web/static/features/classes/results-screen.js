// One assignment, for its teacher: who has not begun, the hardest words, and everyone's guesses.

import { api } from "../../core/api.js";
import { closeDialog } from "../../core/dialog.js";
import { h, redraw } from "../../core/dom.js";
import { date, list, number, t } from "../../core/i18n.js";
import { redirect } from "../../core/router.js";
import { inLanguage } from "../../game/letters.js";
import { isFinished } from "../../game/rules.js";
import { ownProfile } from "../../players/guest.js";
import { nameOf, playerName } from "../../players/names.js";
import { backLink, button, link, tag } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { RequestRunner, remote } from "../../ui/requests.js";
import { linkToShare } from "../../ui/share.js";
import { confirmFirst, showSheet } from "../../ui/sheet.js";
import {
  assignmentFile,
  assignmentResults,
  deleteAssignment,
  updateAssignment,
} from "../../wordduel_sdk/classes.js";
import { TITLE_LIMIT } from "../parties/list-views.js";
import { pastBoard } from "../parties/past-board.js";
import { describeBoard } from "../parties/phrases.js";
import { downloadButtons, hardestPanel, missedListButton } from "../parties/result-views.js";
import { dueField } from "./due-field.js";
import { dueNote } from "./home-entries.js";
import { ifTheirs, notTheirs, recoveryPanel } from "./notices.js";

/** @import { Place, Screen } from "../../core/router.js" */
/** @import { AssignmentResults, Profile } from "../../protocol.js" */

/** @typedef {AssignmentResults["players"][number]} Player */

/**
 * @param {URLSearchParams} query
 * @returns {Screen}
 */
export function openScreen(query) {
  const id = query.get("homework") ?? "";
  const requests = new RequestRunner();
  /** @type {Set<string>} Whose boards are drawn. All of 200 pupils' would be 700,000 tiles. */
  const opened = new Set();
  /** @type {AssignmentResults | null} */
  let results = null;
  /** @type {Profile | null} */
  let profile = null;

  async function load() {
    [results, profile] = await Promise.all([
      ifTheirs(() => assignmentResults(api, id)),
      ownProfile(),
    ]);
  }

  const refresh = () => requests.run(load);

  /** @param {AssignmentResults} found */
  function content(found) {
    const { group_id: classId, players, words } = found;
    const [begun, others] = [
      players.filter((own) => own.begun),
      players.filter((own) => !own.begun),
    ];
    const finished = players.filter((own) => own.finished === words.length).length;
    const about = [t("count.words", { count: words.length }), dueNote(found)];
    return [
      h("p.subtitle", {}, about.filter(Boolean).join("\u00a0· ")),
      !classId &&
        h(
          "section.panel",
          {},
          h("h2", {}, t("homework.sendLink")),
          linkToShare(found.url, found.title),
        ),
      !classId && recoveryPanel(profile, refresh),
      h(
        "section.panel",
        {},
        h("h2", {}, t("class.finished", { count: finished, pupils: players.length })),
        others[0] && h("p", {}, t("homework.notBegun", { names: list(others.map(nameOf)) })),
        classId && !begun[0] && h("small", {}, t("homework.forClass")),
        button(t("homework.refresh"), refresh, { "aria-busy": String(requests.isRunning) }),
      ),
      begun[0] && wordsPanel(found),
      begun[0] &&
        h(
          "section.panel",
          {},
          h("h2", {}, t("homework.eachPupil")),
          h("small", {}, t("results.tapName")),
          h(
            "ul.entrants",
            {},
            begun.map((player) => entrant(found, player)),
          ),
        ),
      begun[0] &&
        downloadButtons(requests, "wordduel-homework", (format, query) =>
          assignmentFile(api, id, format, query),
        ),
      h(
        "div.buttons",
        {},
        link(t("homework.try"), { homework: id }, { class: "button" }),
        button(t("homework.change"), () => showChange(found)),
      ),
      h("small.centred", {}, t("results.kept", { date: date(found.expires_at) })),
    ];
  }

  /** @param {AssignmentResults} found */
  function wordsPanel({ words, language, group_id: classId }) {
    const played = words.map((word) => {
      const wrong = word.misspellings.map((own) => `${own.word}\u00a0×${number(own.count)}`);
      const note =
        wrong.length > 0 &&
        h(
          "small.misspellings",
          inLanguage(language),
          wrong.map((own) => h("span", {}, own, " ")),
        );
      return { ...word, tried: word.finished, note };
    });
    const next = { page: "set-homework", ...(classId && { for: classId }) };
    return hardestPanel(
      played,
      language,
      h("small", {}, t("homework.counted")),
      missedListButton(requests, played, language, next),
    );
  }

  /**
   * @param {AssignmentResults} found
   * @param {Player} player
   */
  function entrant(found, player) {
    const { player_id: playerId, finished, solved, late } = player;
    function ontoggle() {
      opened.add(playerId);
      redraw();
    }
    const words = found.words.length;
    const counts = [
      finished < words && t("homework.progress", { count: finished, words }),
      finished > 0 && t("results.found", { count: solved, rounds: finished }),
    ];
    const line = [
      h("div", {}, playerName(player), h("small", {}, counts.filter(Boolean).join("\u00a0· "))),
      tag(late > 0 && t("homework.lateWords", { count: late })),
    ];
    const boards = opened.has(playerId) && h("div.past-boards", {}, boardsOf(found, player));
    return h("li", { key: playerId }, h("details", { ontoggle }, h("summary", {}, line), boards));
  }

  /** @param {AssignmentResults} found */
  function showChange(found) {
    let { title, due_at: due } = found;
    /** @param {SubmitEvent} event */
    function onsubmit(event) {
      event.preventDefault();
      requests.run(() =>
        updateAssignment(api, id, { title, due_at: due }).then(closeDialog).then(load),
      );
    }
    /** @param {{target: HTMLInputElement}} event */
    function oninput({ target }) {
      title = target.value;
    }
    const erase = () =>
      requests.run(() => deleteAssignment(api, id).then(() => redirect(home(found))));
    const titleInput = h("input", {
      value: title,
      required: true,
      pattern: ".*\\S.*",
      maxlength: TITLE_LIMIT,
      oninput,
    });
    showSheet("homework.change", () => [
      h(
        "form.stack",
        { onsubmit },
        h("label.field", {}, h("span", {}, t("homework.titleLabel")), titleInput),
        dueField(due, (chosen) => {
          due = chosen;
        }),
        h("button.button.primary", {}, t("name.save")),
      ),
      button(t("homework.delete"), () =>
        confirmFirst("homework.delete", "homework.deleteWarning", erase),
      ),
    ]);
  }

  const loading = remote(load, () => notTheirs("class.notTeacher"));
  const view = () =>
    results
      ? page(
          { name: "work", title: results.title, back: backLink(home(results)) },
          content(results),
        )
      : page({ name: "notice", title: t("results.title") }, loading());
  return { view, close: () => requests.stop() };
}

/**
 * @param {AssignmentResults} found
 * @returns {Place}
 */
function home({ group_id: classId }) {
  return classId ? { class: classId } : { page: "classes" };
}

/**
 * @param {AssignmentResults} found
 * @param {Player} player
 */
function boardsOf({ words, language }, { boards }) {
  return boards.map(({ rows, late }, at) => {
    const isUnderWay = rows.length > 0 && !isFinished(rows);
    const outcome = isUnderWay ? t("homework.underWay") : describeBoard(rows);
    const note = late ? `${outcome}\u00a0· ${t("group.late")}` : outcome;
    return pastBoard({ word: words[at]?.word ?? "", rows }, language, note);
  });
}
