// A class's gradebook: a row for each pupil, and a column for each assignment and party.

import { api } from "../../core/api.js";
import { dateRange } from "../../core/dates.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { playerName } from "../../players/names.js";
import { backLink, link } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { RequestRunner, remote } from "../../ui/requests.js";
import { gradebook, gradebookFile } from "../../wordduel_sdk/classes.js";
import { downloadButtons } from "../parties/result-views.js";
import { placeOfColumn, titleOfColumn } from "./grades.js";
import { ifTheirs, notTheirs } from "./notices.js";

/** @import { Screen } from "../../core/router.js" */
/** @import { Grade, Gradebook, GradebookColumn } from "../../protocol.js" */

/**
 * @param {URLSearchParams} query
 * @returns {Screen}
 */
export function openScreen(query) {
  const [id, cursor] = [query.get("class") ?? "", query.get("cursor") ?? ""];
  const requests = new RequestRunner();

  /** @param {Gradebook} book */
  function content(book) {
    const earlier = book.cursor && { page: "gradebook", class: id, cursor: book.cursor };
    return h(
      "div.stack",
      {},
      h("p.subtitle", { translate: "no" }, book.name),
      h("small.centred", {}, t("gradebook.how")),
      h(
        "div.grades",
        { tabindex: 0, role: "group", "aria-label": t("gradebook.title") },
        grades(book),
      ),
      earlier && link(t("gradebook.earlier"), earlier, { class: "button" }),
      downloadButtons(requests, "wordduel-gradebook", (format, asked) =>
        gradebookFile(api, id, format, { ...asked, cursor }),
      ),
    );
  }

  const loading = remote(
    () => ifTheirs(() => gradebook(api, id, cursor)),
    (book) => (book ? content(book) : notTheirs("class.notTeacher")),
  );
  const frame = () => ({
    name: "gradebook",
    title: t("gradebook.title"),
    back: backLink({ class: id }),
  });
  return { view: () => page(frame(), loading()), close: () => requests.stop() };
}

/** @param {Gradebook} book The latest comes first, beside the names. */
function grades({ group_id: id, columns, pupils }) {
  const heads = columns.map((column) =>
    h(
      "th",
      { scope: "col" },
      link(titleOfColumn(column), placeOfColumn(column, id)),
      h("small", {}, dateRange(new Date(column.at))),
    ),
  );
  const rows = pupils.map((pupil) => {
    const cells = columns.map((column, at) => cell(column, pupil.grades[at] ?? null));
    return h("tr", {}, h("th", { scope: "row" }, playerName(pupil)), cells.reverse());
  });
  const head = h("tr", {}, h("th", { scope: "col" }, t("class.pupil")), heads.reverse());
  return h("table", {}, h("thead", {}, head), h("tbody", {}, rows));
}

/**
 * Words that they have yet to do are not words that they got wrong, so they are counted apart.
 * @param {GradebookColumn} column
 * @param {Grade | null} grade
 */
function cell({ word_count: words }, grade) {
  if (!grade) return h("td", {}, "–");
  const { finished, solved, late, points } = grade;
  return h(
    "td",
    { class: 2 * solved < finished && "low" },
    `${solved}/${finished}`,
    finished < words && h("small", {}, t("gradebook.toDo", { count: words - finished })),
    late > 0 && h("small", {}, t("group.late")),
    points !== undefined && h("small", {}, t("count.points", { count: points })),
  );
}
