// An invitation: it shows the group's name, asks what to call the newcomer, and lands on today.

import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { go, redirect } from "../../core/router.js";
import { noteGroup, ownProfile, replacedWarning } from "../../players/guest.js";
import { nameField, whyNot } from "../../players/name-form.js";
import { button, textForm } from "../../ui/controls.js";
import { homeButton, page, storageWarning } from "../../ui/page.js";
import { heedBan, RequestRunner, remote } from "../../ui/requests.js";
import { inviteCode, joinGroup, previewGroup } from "../../wordduel_sdk/groups.js";
import { reportNameButton } from "./manage.js";
import { nameIfNew } from "./naming.js";
import { noteSeen, placeOf } from "./news.js";

/** @import { Screen } from "../../core/router.js" */
/** @import { GroupPreview, Problem } from "../../protocol.js" */

/** @returns {Screen} */
export function openScreen() {
  const requests = new RequestRunner();
  /** Without one in the address, it is the invitation from their last match. */
  let code = location.hash.slice(1);
  /** @type {GroupPreview | null} */
  let group = null;
  /** @type {string | undefined} */
  let ownName;
  let complaint = "";
  let isOpen = true;

  async function load() {
    const profile = await ownProfile();
    ownName = profile?.name;
    code ||= profile?.group_invitation?.invite_code ?? "";
    const found = await previewGroup(api, code).catch((/** @type {Problem} */ problem) =>
      ["not_found", "too_large"].includes(problem.code) ? null : Promise.reject(problem),
    );
    // A member needs no invitation, not even one that has since been replaced.
    const own = profile?.groups.find(({ group_id: id }) => inviteCode(code)?.startsWith(id));
    if (own && isOpen) redirect(placeOf(own));
    group = found;
  }

  /** @param {string} name */
  function join(name) {
    requests.run(async (signal) => {
      try {
        await nameIfNew(name);
        const joined = await joinGroup(api, code, name);
        noteGroup();
        if (!signal.aborted) redirect(placeOf(joined));
      } catch (error) {
        const problem = /** @type {Problem} */ (error);
        if (problem.code === "not_found") group = null;
        else if (!heedBan(problem)) complaint = whyNot(name, problem);
      }
    });
  }

  /** @param {GroupPreview} invited */
  function door({ group_id: id, kind }) {
    function decline() {
      noteSeen(id, 0);
      go({});
    }
    const submit = h("button.button.primary", {}, t("home.join"));
    return h(
      "div.stack",
      { "aria-busy": String(requests.isRunning) },
      h("p.subtitle", {}, t(kind === "class" ? "group.invitedToClass" : "group.invitedYou")),
      storageWarning(),
      replacedWarning(),
      h(
        "div.panel",
        {},
        h("h2", {}, t("group.whatName")),
        textForm(join, nameField(ownName, { "data-start": true }), submit),
        h("p.complaint", { role: "alert" }, complaint),
        h("small", {}, t(kind === "class" ? "privacy.pupils" : "privacy.members")),
      ),
      button(t("group.notNow"), decline),
      reportNameButton(code),
    );
  }

  const dead = () =>
    h("div.stack", {}, h("p", { role: "alert" }, t("group.deadLink")), homeButton());
  const content = remote(load, () => (group ? door(group) : dead()));

  function close() {
    isOpen = false;
    requests.stop();
  }

  const view = () => page({ name: "join", title: group?.name ?? t("groups.title") }, content());
  return { view, close };
}
