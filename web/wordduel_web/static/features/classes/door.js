// Homework without a class asks who is doing it, since its teacher will know them only by that.

import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { expectNewPlayer, noticePlayer } from "../../players/guest.js";
import { nameField, whyNot } from "../../players/name-form.js";
import { button, textForm } from "../../ui/controls.js";
import { page, storageWarning } from "../../ui/page.js";
import { heedBan, RequestRunner } from "../../ui/requests.js";
import { assignments } from "../../wordduel_sdk/classes.js";
import { newGuest } from "../../wordduel_sdk/player.js";
import { dueNote } from "./home-entries.js";

/** @import { AssignmentSummary, Problem } from "../../protocol.js" */

/**
 * @param {Pick<AssignmentSummary, "title" | "word_count" | "due_at">} homework
 * @param {() => Promise<unknown>} enter
 */
export async function door(homework, enter) {
  const requests = new RequestRunner();
  const guest = await api.knownGuest();
  // With homework of their own here, another name is another child, who must not go on with it.
  const earlier = guest && (await assignments(api)).assignments.length > 0 ? guest : null;
  let complaint = "";

  /** @param {string} name */
  async function becomeNamed(name) {
    if (name.trim() === (await api.knownGuest())?.name) return;
    const { player_id: id } = await (earlier ? newGuest(api, name) : api.rename(name));
    if (earlier) expectNewPlayer();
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

  const about = [t("count.words", { count: homework.word_count }), dueNote(homework)];
  return () =>
    page(
      { name: "door", title: homework.title },
      h("p.subtitle", {}, about.filter(Boolean).join("\u00a0· ")),
      earlier && button(t("homework.goOnAs", { name: earlier.name }), () => requests.run(enter)),
      h(
        "div.panel",
        { "aria-busy": String(requests.isRunning) },
        h("h2", {}, t(earlier ? "homework.someoneElse" : "homework.whatName")),
        textForm(
          (name) => requests.run(() => begin(name)),
          nameField(undefined, { "data-start": !earlier, autocomplete: "off" }),
          h("button.button.primary", {}, t("homework.begin")),
        ),
        h("p.complaint", { role: "alert" }, complaint),
      ),
      h("p.warning", {}, t("homework.teacherSees")),
      storageWarning(),
    );
}
