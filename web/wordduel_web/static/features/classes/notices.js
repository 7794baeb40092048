// What the screens of a class say in place of their content, or above it.

import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { showRecoveryCode } from "../../players/codes.js";
import { button, link } from "../../ui/controls.js";
import { RequestRunner } from "../../ui/requests.js";

/** @import { TextKey } from "../../core/i18n.js" */
/** @import { Problem, Profile } from "../../protocol.js" */

const requests = new RequestRunner();

/**
 * Null if it is not theirs to see. Without a guest nothing is, and asking would make one.
 * @template T
 * @param {() => Promise<T>} request
 */
export async function ifTheirs(request) {
  return (await api.knownGuest()) && request().catch(unlessMissing);
}

/** @param {Problem} problem */
export function unlessMissing(problem) {
  return problem.code === "not_found" ? null : Promise.reject(problem);
}

/** @param {TextKey} why Mostly, this computer is someone else's by now. */
export function notTheirs(why) {
  return h(
    "div.stack",
    {},
    h("p", { role: "alert" }, t(why)),
    link(t("card.title"), { page: "card" }, { class: "button primary" }),
    link(t("code.title"), { page: "link" }, { class: "button" }),
  );
}

/**
 * A class hangs on its teacher's guest, which one card on this computer would sign out.
 * @param {Profile | null} profile
 * @param {() => unknown} changed
 */
export function recoveryPanel(profile, changed) {
  const make = () => requests.run(() => showRecoveryCode(false, changed));
  return (
    profile?.has_recovery_code === false &&
    h(
      "section.panel.keep-safe",
      {},
      h("h2", {}, t("class.keepSafe")),
      h("p", {}, t("class.keepSafeWhy")),
      button(t("recovery.make"), make, { class: "primary" }),
    )
  );
}
