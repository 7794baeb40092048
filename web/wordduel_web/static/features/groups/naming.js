// What a player is called in a group, and why a name was refused.

import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { noticePlayer } from "../../players/guest.js";

/** @import { Props } from "../../core/dom.js" */
/** @import { Problem } from "../../protocol.js" */

const GROUP_NAME_LIMIT = 60;

/**
 * Someone new to the site has the same name in its rooms, so that their group knows them there.
 * @param {string} name
 */
export async function nameIfNew(name) {
  if (!(await api.knownGuest())) await noticePlayer((await api.rename(name)).player_id);
}

/**
 * @param {string} value
 * @param {Props} [props]
 */
export function groupNameField(value, props) {
  const named = { name: "text", "aria-label": t("group.name"), autocomplete: "off" };
  return h("input", { ...named, value, required: true, maxlength: GROUP_NAME_LIMIT, ...props });
}

export function whyNotGroupName() {
  return t("group.nameInvalid");
}

/**
 * For a request's `catch`: it fails all the same, but a name's refusal is put in these words.
 * @param {(problem: Problem) => string} why
 * @returns {(problem: Problem) => Promise<never>}
 */
export function refusedAs(why) {
  return (problem) =>
    Promise.reject(problem.code === "invalid" ? { code: "", message: why(problem) } : problem);
}
