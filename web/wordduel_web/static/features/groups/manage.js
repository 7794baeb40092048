// The sheets of a member and of a group's settings, with an owner's tools in each.

import { api } from "../../core/api.js";
import { closeDialog } from "../../core/dialog.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { toast } from "../../core/notifications.js";
import { redirect } from "../../core/router.js";
import { guessBars } from "../../game/scores.js";
import { nameField, whyNot } from "../../players/name-form.js";
import { nameOf } from "../../players/names.js";
import { button, textForm } from "../../ui/controls.js";
import { RequestRunner } from "../../ui/requests.js";
import { choices, confirmFirst, showSheet } from "../../ui/sheet.js";
import {
  clearKeptOut,
  deleteGroup,
  removeMember,
  replaceInviteCode,
  reportGroup,
  reportMember,
  updateGroup,
  updateMember,
} from "../../wordduel_sdk/groups.js";
import { inOwnWords, showReport } from "../moderation/report-sheet.js";
import { offerButton } from "../slow-duels/ways-in.js";
import { showChat } from "./chat-sheet.js";
import { showInvitation } from "./invitation.js";
import { groupNameField, refusedAs, whyNotGroupName } from "./naming.js";

/** @import { Group, MemberRecord } from "../../protocol.js" */

/** @typedef {{group: Group, ownId: string, refresh: () => Promise<void>}} Context */

const requests = new RequestRunner();

/**
 * @param {Context} context
 * @param {MemberRecord} record
 */
export function showMember(context, record) {
  const { group, ownId } = context;
  const [id, playerId] = [group.group_id, record.player_id];
  const [isOwn, mayManage] = [playerId === ownId, isOwner(group, ownId)];
  const owns = isOwner(group, playerId);
  const isLastOwner = owns && group.members.filter(({ role }) => role === "owner").length === 1;

  const giveRole = () =>
    change(context, () => updateMember(api, id, playerId, { role: owns ? "member" : "owner" }));
  const confirmRole = () =>
    confirmFirst(owns ? "group.makeMember" : "group.makeOwner", "group.ownersCan", giveRole);
  const report = () =>
    showReport([record], (game, about, reason) => reportMember(game, id, about, reason));

  showSheet("group.member", () => [
    guessBars(nameOf(record), record.solved_in),
    offerButton([record], ownId, group.language),
    (isOwn || mayManage) && memberNameForm(context, record, t("group.memberName")),
    mayManage &&
      !isLastOwner &&
      button(t(owns ? "group.makeMember" : "group.makeOwner"), confirmRole),
    mayManage && !isOwn && button(t("kick.remove"), () => askToRemove(context, record)),
    !isOwn && button(t("report.title"), report, { class: "quiet" }),
  ]);
}

/** @param {Context} context */
export function showSettings(context) {
  const { group, ownId } = context;
  const id = group.group_id;

  const leave = () => depart(() => removeMember(api, id, ownId));
  const askToLeave = () =>
    confirmFirst(
      "group.leave",
      group.members.length > 1 ? "group.leaveWarning" : "group.deleteWarning",
      leave,
    );
  const askToDelete = () =>
    confirmFirst("group.delete", "group.deleteWarning", () => depart(() => deleteGroup(api, id)));

  const ownersTools = () => [
    groupNameForm(context, t("group.name")),
    button(t("chat.title"), () => showChat(context)),
    replaceButton(context),
    group.kept_out
      ? button(t("group.readmit", { count: group.kept_out }), () =>
          change(context, () => clearKeptOut(api, id)),
        )
      : null,
    button(t("group.delete"), askToDelete),
  ];
  showSheet("group.settings", () => [
    ...(isOwner(group, ownId) ? ownersTools() : []),
    button(t("group.leave"), askToLeave),
    reportNameButton(group.invite_code ?? ""),
  ]);
}

/**
 * @param {Context} context
 * @param {{player_id: string, name: string}} member
 * @param {string} label
 */
export function memberNameForm(context, member, label) {
  /** @param {string} name */
  const rename = (name) =>
    change(context, () =>
      updateMember(api, context.group.group_id, member.player_id, { name }).catch(
        refusedAs((problem) => whyNot(name, problem)),
      ),
    );
  return textForm(rename, nameField(member.name, { "aria-label": label }), saveButton());
}

/**
 * @param {Context} context
 * @param {string} label
 */
export function groupNameForm(context, label) {
  const { group_id: id, name: present } = context.group;
  /** @param {string} name */
  const rename = (name) =>
    change(context, () => updateGroup(api, id, { name }).catch(refusedAs(whyNotGroupName)));
  return textForm(rename, groupNameField(present, { "aria-label": label }), saveButton());
}

/** @param {Context} context */
export function replaceButton({ group, refresh }) {
  const replace = () =>
    requests.run(async () => {
      showInvitation(await replaceInviteCode(api, group.group_id));
      await refresh();
    });
  const ask = () => confirmFirst("group.replace", "group.replaceWarning", replace);
  return button(t("group.replace"), ask);
}

/** @param {string} code The group's invitation. */
export function reportNameButton(code) {
  const send = () =>
    requests.run(async () => {
      await reportGroup(api, code).catch((problem) =>
        Promise.reject(problem.code === "rate_limited" ? inOwnWords(problem) : problem),
      );
      toast(t("report.sent"));
    });
  const ask = () => confirmFirst("group.report", "group.reportHow", send);
  return button(t("group.report"), ask, { class: "quiet" });
}

/**
 * @param {Context} context
 * @param {MemberRecord} member
 */
function askToRemove(context, member) {
  const remove = (/** @type {boolean} */ keepOut) => () =>
    change(context, () => removeMember(api, context.group.group_id, member.player_id, { keepOut }));
  showSheet("kick.remove", () => [
    h("p", {}, t("group.removeWarning", { name: nameOf(member) })),
    choices([
      [t("kick.remove"), remove(false), "danger"],
      [t("group.keepOut"), remove(true), "danger"],
    ]),
  ]);
}

/**
 * @param {Context} context
 * @param {() => Promise<unknown>} request
 */
export function change({ refresh }, request) {
  // A refusal leaves the sheet up. It may come of someone else's change, which is then shown.
  requests.run(() => request().then(closeDialog).finally(refresh));
}

/**
 * @param {() => Promise<unknown>} request
 * @param {string} [page] Where to go afterwards.
 */
export function depart(request, page = "groups") {
  const here = location.href;
  requests.run(async () => {
    await request();
    if (location.href === here) redirect({ page });
  });
}

/**
 * @param {Group} group
 * @param {string} playerId
 */
export function isOwner({ members }, playerId) {
  return members.some((member) => member.player_id === playerId && member.role === "owner");
}

export function saveButton() {
  return h("button.button", {}, t("name.save"));
}
