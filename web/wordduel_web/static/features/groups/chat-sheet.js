// Having a group posted to a channel in Slack or Discord.

import { api } from "../../core/api.js";
import { closeDialog } from "../../core/dialog.js";
import { h } from "../../core/dom.js";
import { locale, t } from "../../core/i18n.js";
import { toast } from "../../core/notifications.js";
import { button, plainField, textForm } from "../../ui/controls.js";
import { RequestRunner } from "../../ui/requests.js";
import { showSheet } from "../../ui/sheet.js";
import { removeChat, setChat, updateGroup } from "../../wordduel_sdk/groups.js";

/** @import { Group } from "../../protocol.js" */

const SERVICES = { slack: "Slack", discord: "Discord" };

/** @param {{group: Group, refresh: () => Promise<void>}} context */
export function showChat({ group, refresh }) {
  const [requests, id] = [new RequestRunner(), group.group_id];
  const ownZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;

  /** @param {string} address */
  const connect = (address) =>
    requests.run(async () => {
      await setChat(api, id, { address, language: /** @type {any} */ (locale) }).catch((problem) =>
        Promise.reject(
          problem.code === "invalid" ? { code: "", message: t("chat.notAnAddress") } : problem,
        ),
      );
      closeDialog();
      toast(t("chat.connected"));
      await refresh();
    });
  const disconnect = () => requests.run(() => removeChat(api, id).then(closeDialog).then(refresh));
  const useOwnZone = () =>
    requests.run(async () => {
      group = await updateGroup(api, id, { time_zone: ownZone });
      await refresh();
    });

  const label = t("chat.address");
  showSheet("chat.title", () => [
    chatNote(group),
    h("p", {}, t("chat.what", { zone: group.time_zone })),
    ownZone !== group.time_zone && button(t("chat.useZone", { zone: ownZone }), useOwnZone),
    h("p", {}, t("chat.how")),
    textForm(
      connect,
      plainField(label, { placeholder: label, autocapitalize: "off", inputmode: "url" }),
      h("button.button.primary", {}, t("chat.connect")),
    ),
    h("small", {}, t("chat.secret")),
    group.chat && button(t("chat.disconnect"), disconnect),
  ]);
}

/** @param {Group} group Every member should know where their results go. */
export function chatNote({ chat }) {
  if (!chat) return null;
  const service = SERVICES[chat.service];
  if (chat.refused) return h("p.warning", {}, t("chat.refused", { service }));
  return h("small.centred", {}, t("chat.posted", { service }));
}
