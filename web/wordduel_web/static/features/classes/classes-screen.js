// A teacher's way in: their classes, and the homework that they have set by a link.

import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { date, t } from "../../core/i18n.js";
import { ownProfile } from "../../players/guest.js";
import { button, link, panelLink } from "../../ui/controls.js";
import { entryItem } from "../../ui/home-entries.js";
import { page } from "../../ui/page.js";
import { pagedList, remote } from "../../ui/requests.js";
import { assignments } from "../../wordduel_sdk/classes.js";
import { groupEntry } from "../groups/news.js";
import { showStart } from "../groups/start-sheet.js";

/** @import { Screen } from "../../core/router.js" */
/** @import { AssignmentSummary } from "../../protocol.js" */
/** @import { Wording } from "../groups/start-sheet.js" */

/** @type {Wording} */
const WORDING = {
  title: "class.start",
  pitch: "class.pitch",
  name: "class.name",
  own: "class.teacherName",
  create: "class.create",
};

/** @returns {Screen} */
export function openScreen() {
  const classes = remote(ownProfile, (profile) => {
    const own = (profile?.groups ?? []).filter(({ kind }) => kind === "class");
    return own.length > 0 && h("div.agenda", {}, h("ul", {}, own.map(groupEntry).map(entryItem)));
  });
  const links = pagedList(
    (cursor) => assignments(api, { cursor }).then((page) => [page.assignments, page.cursor]),
    linkItem,
    { kept: "homework.linksKept", none: "homework.linksHow" },
  );
  const view = () =>
    page(
      { name: "classes", title: t("classes.title") },
      h("p.subtitle", {}, t("class.pitch")),
      classes(),
      button(t("class.start"), () => showStart(undefined, WORDING), { class: "primary" }),
      h("h2.centred", {}, t("homework.byLink")),
      links.view(),
      link(t("homework.set"), { page: "set-homework" }, { class: "button" }),
    );
  return { view, close: links.close };
}

/** @param {AssignmentSummary} homework */
function linkItem({ assignment_id: id, title, made, set_at: set, finished, word_count: words }) {
  const note = made ? t("results.title") : t("homework.progress", { count: finished, words });
  const summary = h("span", {}, h("b", {}, title), h("small", {}, `${date(set)}\u00a0· ${note}`));
  return panelLink(summary, made ? { page: "work", homework: id } : { homework: id });
}
