// Asking first, before a player enters a second match while the clock of their first is running.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { go } from "../core/router.js";
import { heldPlaces, ownProfile } from "../players/guest.js";
import { button, link } from "../ui/controls.js";
import { page } from "../ui/page.js";
import { choices, showSheet } from "../ui/sheet.js";
import { isRunning } from "./rules.js";

/** @import { HeldPlace } from "../protocol.js" */

/**
 * Never when they are only going back to a place of theirs, or the server does not say.
 * @param {string} [code] Where they are going, unless that is somewhere new.
 */
export async function runningElsewhere(code) {
  if (holdsPlace(code)) return undefined;
  const profile = await ownProfile().catch(() => null);
  return holdsPlace(code) ? undefined : profile?.rooms.find(isRunning);
}

/** @param {string} [code] As of the latest profile, or their last visit there. */
export function holdsPlace(code) {
  return heldPlaces.some((place) => place.code === code);
}

/**
 * @param {HeldPlace} running
 * @param {() => unknown} proceed
 */
export function askInSheet(running, proceed) {
  showSheet("running.title", () => [
    h("p", {}, t("running.warning")),
    choices([
      [t("home.backToMatch"), () => go(placeOf(running)), "primary"],
      [t("running.anyway"), proceed, ""],
    ]),
  ]);
}

/**
 * For one who has come by a link.
 * @param {HeldPlace} running
 * @param {() => unknown} proceed
 */
export function askInPage(running, proceed) {
  return page(
    { name: "outside", title: t("running.title") },
    h("p", {}, t("running.warning")),
    link(t("home.backToMatch"), placeOf(running), { class: "button primary" }),
    button(t("running.anyway"), proceed),
  );
}

/** @param {HeldPlace} place */
function placeOf({ kind, code }) {
  return { [kind]: code };
}
