// Homework without a class asks who is doing it, since its teacher will know them only by that.
// Children may take turns at one computer, so each name there gets a guest of its own.

import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { locale, t } from "../../core/i18n.js";
import { earlier, expectNewPlayer, lookBack, noticePlayer } from "../../players/guest.js";
import { nameField, whyNot } from "../../players/name-form.js";
import { button, textForm } from "../../ui/controls.js";
import { page, storageWarning } from "../../ui/page.js";
import { heedBan, RequestRunner } from "../../ui/requests.js";
import { holdings, newGuest, switchTo } from "../../wordduel_sdk/player.js";
import { dueNote } from "./home-entries.js";

/** @import { AssignmentSummary, Holdings, Problem } from "../../protocol.js" */

/**
 * @param {Pick<AssignmentSummary, "title" | "word_count" | "due_at">} homework
 * @param {() => Promise<unknown>} enter
 */
export async function door(homework, enter) {
  const requests = new RequestRunner();
  await lookBack();
  const present = (await api.knownGuest()) && (await holdings(api));
  const isKnown = present && (isTeacher(present) || present.holds.includes("homework"));
  let complaint = "";

  /** @param {string} name */
  async function becomeNamed(name) {
    if (!isKnown) return noticePlayer((await api.rename(name)).player_id);
    const children = [present, ...earlier.guests].filter((guest) => !isTeacher(guest));
    const own = children.find((guest) => isSameName(guest.name, name));
    if (own === present) return;
    if (own) await switchTo(api, own.player_id);
    const { player_id: id } = own ?? (await newGuest(api, name));
    expectNewPlayer();
    await noticePlayer(id);
  }

  /** @param {string} name */
  async function begin(name) {
    try {
      await becomeNamed(name);
      await enter();
    } catch (error) {
      if (!heedBan(error)) complaint = whyNot(name, /** @type {Problem} */ (error));
    }
  }

  const nameForm = () => [
    h(
      "div.panel",
      { "aria-busy": String(requests.isRunning) },
      h("h2", {}, t(isKnown ? "homework.someoneElse" : "homework.whatName")),
      textForm(
        (name) => requests.run(() => begin(name)),
        nameField(undefined, { "data-start": !isKnown, autocomplete: "off" }),
        h("button.button.primary", {}, t("homework.begin")),
      ),
      h("p.complaint", { role: "alert" }, complaint),
    ),
    h("p.warning", {}, t("homework.teacherSees")),
  ];

  const about = [t("count.words", { count: homework.word_count }), dueNote(homework)];
  return () =>
    page(
      { name: "door", title: homework.title },
      h("p.subtitle", {}, about.filter(Boolean).join("\u00a0· ")),
      isKnown && button(t("homework.goOnAs", { name: present.name }), () => requests.run(enter)),
      // A child could switch back to a teacher who was only set aside.
      present && isTeacher(present)
        ? h("p.warning", {}, t("homework.teachersComputer", { name: present.name }))
        : nameForm(),
      storageWarning(),
    );
}

/** @param {Holdings} guest Whoever has set homework has its list. */
function isTeacher({ holds }) {
  return holds.includes("classes") || holds.includes("word_lists");
}

/**
 * @param {string} known
 * @param {string} typed
 */
function isSameName(known, typed) {
  return known.localeCompare(typed.trim(), locale, { sensitivity: "accent" }) === 0;
}
