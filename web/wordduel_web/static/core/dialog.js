// One modal dialog at a time, in the browser's own element: it traps focus and closes on Escape.

import { byId, draw, onRedraw, redraw } from "./dom.js";

/** @import { Child } from "./dom.js" */

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const sheet = byId("sheet");
/** @type {() => Child[]} */
let view = () => [];
let stillApplies = () => true;
let isFirm = false;

onRedraw(() => {
  if (!isDialogOpen()) closeDialog();
  draw(sheet, dialog.open ? view() : []);
});
dialog.addEventListener("close", redraw);
dialog.addEventListener("mousedown", (event) => {
  const onBackdrop = event.target === dialog;
  if (onBackdrop && !isFirm) closeDialog();
});

/**
 * @param {typeof view} content
 * @param {() => boolean} [applies] The dialog closes by itself when this stops holding.
 * @param {{firm?: boolean}} [how] A firm one outlasts a stray tap beside it.
 */
export function openDialog(content, applies = () => true, { firm = false } = {}) {
  isFirm = firm;
  view = content;
  stillApplies = applies;
  draw(sheet, []);
  draw(sheet, view());
  byId("dialog-announcer").replaceChildren();
  dialog.showModal();
}

export function closeDialog() {
  dialog.close();
}

export function isDialogOpen() {
  return dialog.open && stillApplies();
}
