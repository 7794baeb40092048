// A class's page. A teacher has its work and its people, and a pupil only their own homework.

import { api } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { date, t } from "../../core/i18n.js";
import { ownProfile, replacedWarning } from "../../players/guest.js";
import { nameOf } from "../../players/names.js";
import { button, link, panelLink } from "../../ui/controls.js";
import { entryItem } from "../../ui/home-entries.js";
import { page, storageWarning } from "../../ui/page.js";
import { pagedList, remote } from "../../ui/requests.js";
import { assignments, gradebook, removedPupils } from "../../wordduel_sdk/classes.js";
import { group as fetchGroup } from "../../wordduel_sdk/groups.js";
import { isOwner } from "../groups/manage.js";
import { offerEntry } from "../groups/news.js";
import { notificationOffer } from "../notifications/asking.js";
import { placeOfColumn, titleOfColumn } from "./grades.js";
import { homeworkEntry } from "./home-entries.js";
import { askToLeave, showMember, showRemoved, showSettings, showTeachers } from "./manage.js";
import { ifTheirs, notTheirs, recoveryPanel } from "./notices.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Screen } from "../../core/router.js" */
/** @import { Gradebook, Profile, RemovedPupil } from "../../protocol.js" */
/** @import { Context } from "../groups/manage.js" */

const LATEST_SHOWN = 5;

/**
 * @param {URLSearchParams} query
 * @returns {Screen}
 */
export function openScreen(query) {
  const id = query.get("class") ?? "";
  /** @type {{title: string, content: () => Child[]} | null} */
  let shown = null;

  async function refresh() {
    const [profile, group] = await Promise.all([ownProfile(), ifTheirs(() => fetchGroup(api, id))]);
    const context = profile &&
      group?.kind === "class" && { group, ownId: profile.player_id, refresh };
    if (!context) shown = null;
    else if (isOwner(context.group, context.ownId)) {
      const [book, removed] = await Promise.all([gradebook(api, id), removedPupils(api, id)]);
      const content = () => teacherView(context, profile, book, removed.pupils);
      shown = { title: context.group.name, content };
    } else shown = { title: context.group.name, content: pupilView(context, profile) };
    redraw();
  }

  const loading = remote(refresh, () => notTheirs("class.notIn"));
  const view = () =>
    shown
      ? page({ name: "class", title: shown.title }, replacedWarning(), shown.content())
      : page({ name: "notice", title: t("classes.title") }, loading());
  return { view };
}

/**
 * @param {Context} context
 * @param {Profile} profile
 */
function pupilView(context, profile) {
  const { group_id: classId, offers } = context.group;
  const homework = pagedList(
    (cursor) => assignments(api, { classId, cursor }).then((own) => [own.assignments, own.cursor]),
    (own) => h("ul", {}, entryItem(homeworkEntry(own))),
    { kept: "homework.yours", none: "homework.none" },
  );
  return () => [
    offers.length > 0 &&
      h(
        "ul.agenda",
        {},
        offers.map((offer) => entryItem(offerEntry(offer))),
      ),
    h("div.agenda", {}, homework.view()),
    notificationOffer("homework"),
    !profile.has_card && button(t("class.leave"), () => askToLeave(context), { class: "quiet" }),
  ];
}

/**
 * @param {Context} context
 * @param {Profile} profile
 * @param {Gradebook} book
 * @param {RemovedPupil[]} removed
 */
function teacherView(context, profile, book, removed) {
  const { group_id: id, language } = context.group;
  const party = { page: "host", for: id, language, seats: "class" };
  const hasPupils = book.pupils.length > 0;
  return [
    storageWarning(),
    recoveryPanel(profile, context.refresh),
    h(
      "div.buttons",
      {},
      link(
        t("homework.set"),
        { page: "set-homework", for: id, language },
        { class: `button ${hasPupils ? "primary" : ""}` },
      ),
      link(t("host.title"), party, { class: "button" }),
    ),
    book.columns.length > 0 && latestWork(book),
    pupilsPanel(context, removed),
    h(
      "div.buttons",
      {},
      button(t("class.teachers"), () => showTeachers(context)),
      button(t("class.settings"), () => showSettings(context)),
    ),
  ];
}

/** @param {Gradebook} book */
function latestWork({ group_id: id, columns, pupils }) {
  const items = columns.map((column, at) => {
    const count = pupils.filter(({ grades }) => grades[at]?.finished === column.word_count).length;
    const key = column.kind === "party" ? "class.played" : "class.finished";
    const note = `${date(column.at)}\u00a0· ${t(key, { count, pupils: pupils.length })}`;
    const summary = h("span", {}, h("b", {}, titleOfColumn(column)), h("small", {}, note));
    return h("li", {}, panelLink(summary, placeOfColumn(column, id)));
  });
  return h(
    "div.stack",
    {},
    h("ul.stack", {}, items.slice(-LATEST_SHOWN).reverse()),
    link(t("gradebook.title"), { page: "gradebook", class: id }, { class: "button" }),
  );
}

/**
 * @param {Context} context
 * @param {RemovedPupil[]} removed
 */
function pupilsPanel(context, removed) {
  const { group_id: id, members } = context.group;
  const pupils = members.filter(({ role }) => role === "member");
  const names = pupils.map((pupil) =>
    h(
      "li",
      {},
      button(h("bdi", {}, nameOf(pupil)), () => showMember(context, pupil)),
    ),
  );
  return h(
    "section.panel",
    {},
    h("h2", {}, t("class.pupils", { count: pupils.length })),
    pupils.length > 0 && h("ul.pupil-names", {}, names),
    link(
      t("register.title"),
      { page: "pupils", class: id },
      { class: `button ${pupils.length ? "" : "primary"}` },
    ),
    removed.length > 0 &&
      button(t("class.removed", { count: removed.length }), () => showRemoved(context, removed), {
        class: "quiet",
      }),
  );
}
