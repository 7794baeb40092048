// The devices that play as this player, and the ways to add one.

import { h } from "../core/dom.js";
import { dateAndTime, t } from "../core/i18n.js";
import { expectNewPlayer, game } from "../net/game.js";
import { button, link } from "../views/controls.js";
import { tag } from "../views/player.js";
import { confirmFirst } from "../views/sheet.js";
import { signOut } from "../wordduel_sdk/player.js";
import { showLinkCode, showRecoveryCode } from "./codes.js";

/** @import { Device, Profile } from "../protocol.js" */
/** @import { Change } from "../screens/profile.js" */

/**
 * @param {Profile} profile
 * @param {Device[]} devices
 * @param {Change} change
 */
export function devicesPanel(profile, devices, change) {
  const hasCode = profile.has_recovery_code;
  const ownCost = hasOtherWayIn(profile, devices) ? "devices.signOutThis" : "devices.signOutLast";
  const othersCost = hasCode ? "devices.signOutOtherWithCode" : "devices.signOutOther";

  /** @param {Device} device */
  function askToSignOut({ current, device_id: id }) {
    const work = () => (current ? signOut(game).then(expectNewPlayer) : signOut(game, id));
    confirmFirst("devices.signOut", current ? ownCost : othersCost, () => change(work));
  }

  function makeRecoveryCode() {
    const make = () => change(showRecoveryCode);
    hasCode ? confirmFirst("recovery.replace", "recovery.replaceWarning", make) : make();
  }

  return h(
    "section.panel",
    {},
    h("h2", {}, t("devices.title")),
    h(
      "ul.devices",
      {},
      devices.map((device) => deviceLine(device, () => askToSignOut(device))),
    ),
    button(t("link.title"), () => showLinkCode(change), { class: "primary" }),
    button(t(hasCode ? "recovery.replace" : "recovery.make"), makeRecoveryCode),
    !hasCode && h("small.centred", {}, t("recovery.none")),
    link(t("code.title"), { page: "link" }, { class: "button" }),
  );
}

/**
 * Whether the player could be reached without this device.
 * @param {Profile} profile
 * @param {Device[]} devices
 */
export function hasOtherWayIn(profile, devices) {
  return profile.has_recovery_code || devices.length > 1;
}

/**
 * @param {Device} device
 * @param {() => void} askToSignOut
 */
function deviceLine({ device_id: id, platform, created_at: added, current }, askToSignOut) {
  const description = h(
    "span",
    { id: `device-${id}` },
    h(
      "span",
      {},
      h("b", {}, platform ?? t("devices.unknown")),
      " ",
      tag(current && t("devices.this")),
    ),
    added !== null && h("small", {}, t("devices.added", { date: dateAndTime(added) })),
  );
  const props = { class: "quiet", "aria-describedby": `device-${id}` };
  return h("li", { key: id }, description, button(t("devices.signOut"), askToSignOut, props));
}
