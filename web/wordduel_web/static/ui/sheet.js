// A sheet is the content of the modal dialog: a title, a way to close it, and the rest.

import { closeDialog, openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, iconButton } from "./controls.js";

/** @import { TextKey } from "../core/i18n.js" */

/**
 * @param {TextKey} title
 * @param {() => import("../core/dom.js").Child[]} content
 * @param {() => boolean} [stillApplies]
 * @param {Parameters<typeof openDialog>[2]} [how]
 */
export function showSheet(title, content, stillApplies, how) {
  function view() {
    const close = iconButton("close", t("nav.close"), closeDialog);
    const top = h("div.sheet-top", {}, h("h2", { id: "dialog-title" }, t(title)), close);
    return [h("div.sheet.stack", {}, top, content())];
  }
  openDialog(view, stillApplies, how);
}

/**
 * A sheet's buttons, and Cancel. Each closes it.
 * @param {[label: string, proceed: () => unknown, look: string][]} actions
 */
export function choices(actions) {
  const buttons = actions.map(([label, proceed, look]) => {
    function chosen() {
      closeDialog();
      proceed();
    }
    return button(label, chosen, { class: look });
  });
  return h("div.buttons", {}, buttons, button(t("nav.cancel"), closeDialog));
}

/**
 * @param {TextKey} action
 * @param {TextKey} consequence
 * @param {() => unknown} proceed
 * @param {() => boolean} [stillApplies]
 */
export function confirmFirst(action, consequence, proceed, stillApplies) {
  const content = () => [h("p", {}, t(consequence)), choices([[t(action), proceed, "danger"]])];
  showSheet(action, content, stillApplies);
}
