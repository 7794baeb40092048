// A group's invitation: its link, its QR code and its code.

import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { qrCode } from "../../ui/qr-code.js";
import { remote } from "../../ui/requests.js";
import { linkToShare } from "../../ui/share.js";
import { showSheet } from "../../ui/sheet.js";
import { groupQr } from "../../wordduel_sdk/groups.js";

/** @import { Group } from "../../protocol.js" */

/** @param {Group} group */
export function showInvitation(group) {
  const view = invitation(group);
  showSheet("group.invite", () => [view()]);
}

/** @param {Group} group */
export function invitation({ group_id: id, name, kind, join_url: url, invite_code: code }) {
  const picture = remote(
    () => groupQr(api, id),
    ({ qr }) => qrCode(qr, t("group.qr")),
  );
  return () =>
    h(
      "div.stack.link-offer",
      {},
      linkToShare(url ?? "", kind === "class" ? name : t("group.dare", { name })),
      picture(),
      h("p.secret", { translate: "no" }, code),
      h("small", {}, t("group.anyone")),
    );
}
