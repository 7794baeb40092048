// The devices that play as this player, and the ways to add one.

import { h } from "../core/dom.js";
import { dateAndTime, t, utcDate } from "../core/i18n.js";
import { button, link } from "../ui/controls.js";
import { confirmFirst } from "../ui/sheet.js";
import { signOut } from "../wordduel_sdk/player.js";
import { showLinkCode, showRecoveryCode } from "./codes.js";
import { confirmLeaving } from "./earlier.js";
import { expectNewPlayer, game } from "./guest.js";
import { tag } from "./player.js";

/** @import { Device, Profile } from "../protocol.js" */
/** @import { Afresh, Change, Own } from "../app/profile-screen.js" */

/**
 * @param {Profile} profile
 * @param {Device[]} devices
 * @param {Change} change
 * @param {Afresh} afresh
 */
export function devicesPanel(profile, devices, change, afresh) {
  const hasCode = profile.has_recovery_code;

  /** @param {Device} device */
  function askToSignOut({ current, device_id: id }) {
    const work = () => (current ? signOut(game).then(expectNewPlayer) : signOut(game, id));
    const ask = current ? confirmLeaving : confirmFirst;
    afresh((own) => ask("devices.signOut", costOfSigningOut(own, current), () => change(work)));
  }

  /** @param {Own} own */
  function makeRecoveryCode({ profile }) {
    const make = () => change(() => showRecoveryCode(profile.has_recovery_code, change));
    if (profile.has_recovery_code)
      confirmFirst("recovery.replace", "recovery.replaceWarning", make);
    else make();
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
    button(t(hasCode ? "recovery.replace" : "recovery.make"), () => afresh(makeRecoveryCode)),
    !hasCode && h("small.centred", {}, t("recovery.none")),
    link(t("code.title"), { page: "link" }, { class: "button" }),
  );
}

/**
 * Whether the player could be reached without this device. One that was never used may be a link
 * whose reply was lost, so that nobody has its token.
 * @param {Profile} profile
 * @param {Device[]} devices
 */
export function hasOtherWayIn(profile, devices) {
  return profile.has_recovery_code || devices.some((one) => !one.current && one.used_at !== null);
}

/**
 * @param {Own} own
 * @param {boolean} isThisDevice
 */
function costOfSigningOut({ profile, devices }, isThisDevice) {
  if (isThisDevice) {
    return hasOtherWayIn(profile, devices) ? "devices.signOutThis" : "devices.signOutLast";
  }
  return profile.has_recovery_code ? "devices.signOutOtherWithCode" : "devices.signOutOther";
}

/**
 * @param {Device} device
 * @param {() => void} askToSignOut
 */
function deviceLine(device, askToSignOut) {
  const { device_id: id, platform, created_at: added, used_at: used, current } = device;
  const use = used === null ? t("devices.unused") : t("devices.used", { date: utcDate(used) });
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
    !current && h("small", {}, use),
  );
  const props = { class: "quiet", "aria-describedby": `device-${id}` };
  return h("li", { key: id }, description, button(t("devices.signOut"), askToSignOut, props));
}
