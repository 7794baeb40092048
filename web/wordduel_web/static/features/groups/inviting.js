// Inviting a group to a room that was opened for it.

import { api } from "../../core/api.js";
import { t } from "../../core/i18n.js";
import { toast } from "../../core/notifications.js";
import { inviteGroup } from "../../wordduel_sdk/groups.js";

/**
 * The room is there either way, so a failure only has to be said.
 * @param {string} id
 * @param {string} code
 */
export function invite(id, code) {
  inviteGroup(api, id, code).then(
    () => toast(t("group.invited")),
    () => toast(t("group.notInvited")),
  );
}
