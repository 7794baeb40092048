// A sheet is the content of the modal dialog: a title, a way to close it, and the rest.

import { closeDialog, openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { explain, t } from "../core/i18n.js";
import { toast } from "../core/notifications.js";
import { button, iconButton } from "./controls.js";

/** @import { Child } from "../core/dom.js" */
/** @import { TextKey } from "../core/i18n.js" */
/** @import { Lazy } from "../core/lazy.js" */

/**
 * @param {TextKey} title
 * @param {() => Child[]} content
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

/**
 * What a button does that opens a sheet whose module may have yet to be fetched.
 * @template M
 * @param {Lazy<M>} sheet
 * @param {(module: M) => void} show
 * @returns {(event: Event) => unknown}
 */
export function withSheet(sheet, show) {
  return ({ target }) =>
    sheet.load().then(
      // A match may have begun meanwhile.
      (module) => /** @type {Node} */ (target).isConnected && show(module),
      (problem) => toast(explain(problem)),
    );
}
