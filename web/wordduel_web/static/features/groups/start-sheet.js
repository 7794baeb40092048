// Making a group: by name, or of a match's players. Either way its link is then one tap away.

import { api, wordLanguage } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { noteGroup } from "../../players/guest.js";
import { nameField, whyNot } from "../../players/name-form.js";
import { link, wordLanguageSelect } from "../../ui/controls.js";
import { RequestRunner } from "../../ui/requests.js";
import { showSheet } from "../../ui/sheet.js";
import { createGroup, groupPlayers, updateMember } from "../../wordduel_sdk/groups.js";
import { invitation, showInvitation } from "./invitation.js";
import { groupNameField, nameIfNew, refusedAs, whyNotGroupName } from "./naming.js";
import { placeOf } from "./news.js";

/** @import { TextKey } from "../../core/i18n.js" */
/** @import { Group } from "../../protocol.js" */

const matchRequests = new RequestRunner();

/** @typedef {Record<"title" | "pitch" | "name" | "own" | "create", TextKey>} Wording */

/** @type {Wording} */
const OF_FRIENDS = {
  title: "group.start",
  pitch: "group.pitch",
  name: "group.name",
  own: "name.label",
  create: "group.create",
};

/**
 * @param {string} [language]
 * @param {Wording} [ofClass] Given, it makes a class, whose teacher adds the pupils next.
 */
export async function showStart(language = wordLanguage(), ofClass = undefined) {
  const [words, kind] = ofClass ? [ofClass, /** @type {const} */ ("class")] : [OF_FRIENDS];
  const requests = new RequestRunner();
  const guest = await api.knownGuest();
  const typed = { group: ofClass ? "" : t("group.usualName"), own: guest?.name ?? "" };
  /** @type {Group | undefined} It is not made again if only the player's own name was refused. */
  let group;

  /** @param {Element} form */
  async function start(form) {
    const own = typed.own.trim();
    const ownRefused = refusedAs((problem) => whyNot(own, problem));
    if (own) await nameIfNew(own).catch(ownRefused);
    group ??= await createGroup(api, { name: typed.group, language, kind }).catch(
      refusedAs(whyNotGroupName),
    );
    noteGroup();
    const [maker] = group.members;
    if (maker && own && own !== maker.name) {
      await updateMember(api, group.group_id, maker.player_id, { name: own }).catch(ownRefused);
    }
    if (!form.isConnected) return;
    go(placeOf(group));
    if (!ofClass) showInvitation(group);
  }

  /** @param {"group" | "own"} field */
  const keep = (field) => (/** @type {{target: HTMLInputElement}} */ event) => {
    typed[field] = event.target.value;
  };

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    requests.run(() => start(/** @type {Element} */ (event.target)));
  }

  /** @param {string} code */
  function choose(code) {
    language = code;
    redraw();
  }

  showSheet(words.title, () => [
    h("p", {}, t(words.pitch)),
    h(
      "form.stack",
      { onsubmit, "aria-busy": String(requests.isRunning) },
      !group &&
        h(
          "label.field",
          {},
          h("span", {}, t(words.name)),
          groupNameField(typed.group, { oninput: keep("group"), "aria-label": t(words.name) }),
        ),
      h(
        "label.field",
        {},
        h("span", {}, t(words.own)),
        nameField(typed.own, { oninput: keep("own"), required: false, "aria-label": t(words.own) }),
      ),
      !group && wordLanguageSelect(language, choose),
      h("button.button.primary", {}, t(words.create)),
    ),
  ]);
}

/**
 * The results stay behind the sheet, so that nobody loses a rematch by it.
 * @param {string} code The room's.
 */
export function becomeGroup(code) {
  const here = location.href;
  matchRequests.run(async () => {
    const group = await groupPlayers(api, code, t("group.usualName"));
    noteGroup();
    if (location.href !== here) return;
    const others = invitation(group);
    const isStillHere = () => document.querySelector("main.results") !== null;
    const content = () => [
      h("h3", { translate: "no" }, group.name),
      h("p", {}, t(group.members.length > 1 ? "group.ofMatchJoined" : "group.ofMatchMade")),
      h("small", {}, t("privacy.members")),
      link(t("group.open"), { group: group.group_id }, { class: "button primary" }),
      h("details", {}, h("summary", {}, t("group.invite")), others()),
    ];
    showSheet("group.ofMatch", content, isStillHere);
  });
}
