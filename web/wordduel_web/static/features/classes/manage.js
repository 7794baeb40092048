// A teacher's sheets: one pupil, those who were removed, the teachers, and the class's settings.

import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { date, t } from "../../core/i18n.js";
import { nameOf } from "../../players/names.js";
import { button } from "../../ui/controls.js";
import { RequestRunner } from "../../ui/requests.js";
import { choices, confirmFirst, showSheet } from "../../ui/sheet.js";
import { deleteClass, erasePupil, putPupilBack, replaceCards } from "../../wordduel_sdk/classes.js";
import { removeMember, updateMember } from "../../wordduel_sdk/groups.js";
import { invitation, showInvitation } from "../groups/invitation.js";
import {
  change,
  depart,
  groupNameForm,
  isOwner,
  memberNameForm,
  replaceButton,
} from "../groups/manage.js";
import { offerButton } from "../slow-duels/ways-in.js";
import { showCards } from "./cards.js";

/** @import { TextKey } from "../../core/i18n.js" */
/** @import { GroupMember, RemovedPupil } from "../../protocol.js" */
/** @import { Context } from "../groups/manage.js" */

const requests = new RequestRunner();

/**
 * @param {Context} context
 * @param {GroupMember} member
 */
export function showMember(context, member) {
  const { group, ownId } = context;
  const { player_id: id, has_card: hasCard, role } = member;
  const remove = () => change(context, () => removeMember(api, group.group_id, id));
  const promote = () =>
    change(context, () => updateMember(api, group.group_id, id, { role: "owner" }));
  const removal = hasCard ? "class.removeCardWarning" : "class.removeWarning";
  showSheet(role === "owner" ? "class.teacher" : "class.pupil", () => [
    memberNameForm(context, member, t("class.memberName")),
    offerButton([member], ownId, group.language),
    hasCard &&
      askButton("card.replace", "card.replaceWarning", member, () => newCards(context, [id])),
    !hasCard &&
      role === "member" &&
      askButton("class.makeTeacher", "class.teachersCan", member, promote),
    id !== ownId && askButton("kick.remove", removal, member, remove),
  ]);
}

/**
 * @param {Context} context
 * @param {RemovedPupil[]} removed
 */
export function showRemoved(context, removed) {
  const id = context.group.group_id;
  const items = removed.map((pupil) => {
    const putBack = () => change(context, () => putPupilBack(api, id, pupil.player_id));
    const erase = () => change(context, () => erasePupil(api, id, pupil.player_id));
    return h(
      "li.panel",
      {},
      h("b", {}, h("bdi", {}, pupil.name)),
      h("small", {}, t("class.putBackUntil", { date: date(pupil.erased_at) })),
      h(
        "div.buttons",
        {},
        button(t("wall.putBack"), putBack),
        askButton("class.erase", "class.eraseWarning", pupil, erase),
      ),
    );
  });
  showSheet("class.removedTitle", () => [h("ul.stack", {}, items)]);
}

/** @param {Context} context */
export function showTeachers(context) {
  const teachers = context.group.members.filter(({ role }) => role === "owner");
  const names = teachers.map((own) =>
    h(
      "li",
      {},
      button(nameOf(own), () => showMember(context, own)),
    ),
  );
  const toSend = invitation(context.group);
  showSheet("class.teachers", () => [
    h("ul.pupil-names", {}, names),
    h("p", {}, t("class.addTeacher", { promote: t("class.makeTeacher") })),
    toSend(),
  ]);
}

/** @param {Context} context */
export function showSettings(context) {
  const { group } = context;
  const withCards = group.members.filter((own) => own.has_card).map((own) => own.player_id);
  const askForCards = () =>
    confirmFirst("card.replaceAll", "card.replaceAllWarning", () => newCards(context, withCards));
  const erase = () => depart(() => deleteClass(api, group.group_id), "classes");
  showSheet("class.settings", () => [
    groupNameForm(context, t("class.name")),
    withCards.length > 0 && button(t("card.replaceAll"), askForCards),
    button(t("class.invite"), () => showInvitation(group)),
    replaceButton(context),
    button(t("class.leave"), () => askToLeave(context)),
    button(t("class.delete"), () => confirmFirst("class.delete", "class.deleteWarning", erase)),
  ]);
}

/** @param {Context} context */
export function askToLeave({ group, ownId }) {
  const leave = () => depart(() => removeMember(api, group.group_id, ownId), "classes");
  const isLastTeacher =
    isOwner(group, ownId) && group.members.filter(({ role }) => role === "owner").length === 1;
  confirmFirst("class.leave", isLastTeacher ? "class.closeWarning" : "class.leaveWarning", leave);
}

/**
 * @param {Context} context
 * @param {string[]} playerIds
 */
function newCards({ group }, playerIds) {
  requests.run(async () =>
    showCards(group, (await replaceCards(api, group.group_id, playerIds)).pupils),
  );
}

/**
 * @param {TextKey} action
 * @param {TextKey} consequence
 * @param {{name: string}} person
 * @param {() => unknown} proceed
 */
function askButton(action, consequence, { name }, proceed) {
  const content = () => [
    h("p", {}, t(consequence, { name })),
    choices([[t(action), proceed, "danger"]]),
  ];
  return button(t(action), () => showSheet(action, content));
}
