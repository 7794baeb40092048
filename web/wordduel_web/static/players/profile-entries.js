// The profile's panels on who the player is: their devices, the other guests that this browser
// has been, and their data.

import { api } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { saveFile } from "../core/files.js";
import { date, dateAndTime, t, utcDate } from "../core/i18n.js";
import { go } from "../core/router.js";
import { button, link, tag } from "../ui/controls.js";
import { choices, confirmFirst, showSheet } from "../ui/sheet.js";
import { exportData, forget, signOut, switchTo } from "../wordduel_sdk/player.js";
import { showLinkCode, showRecoveryCode } from "./codes.js";
import { acceptPlayer, earlier, expectNewPlayer, noteForgotten } from "./guest.js";
import { describeHoldings, hasOtherWayIn } from "./holdings.js";

/** @import { Child } from "../core/dom.js" */
/** @import { TextKey } from "../core/i18n.js" */
/** @import { Device, Holdings, Profile, RatingStep, Statistics } from "../protocol.js" */

/**
 * @typedef {object} Own
 * @property {Profile} profile
 * @property {Device[]} devices
 * @property {RatingStep[]} steps
 * @property {Holdings | null} held Only if there is an earlier guest to compare with.
 *
 * @typedef {object} RecordTab A feature's part of the player's record.
 * @property {string} name As the address gives it.
 * @property {TextKey} label
 * @property {(stats: Statistics) => boolean} isUsual The last tab of which it holds is shown first.
 * @property {(own: Own) => Child[]} panels
 *
 * @typedef {(work?: (signal: AbortSignal) => Promise<unknown>) => Promise<void>} Change Then loads
 *   the page afresh.
 * @typedef {(ask: (own: Own) => void) => Promise<void>} Afresh Loads the page, and then asks.
 */

const MARK_LENGTH = 4;

/** @type {import("../wordduel_sdk/player.js").Progress | null} While a download is under way. */
let progress = null;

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
    const work = () => (current ? signOut(api).then(expectNewPlayer) : signOut(api, id));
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
      devices.map((device) => deviceLine(device, devices, () => askToSignOut(device))),
    ),
    button(t("link.title"), () => showLinkCode(change), { class: "primary" }),
    button(t(hasCode ? "recovery.replace" : "recovery.make"), () => afresh(makeRecoveryCode)),
    !hasCode && h("small.centred", {}, t("recovery.none")),
    link(t("code.title"), { page: "link" }, { class: "button" }),
  );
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
 * @param {Device[]} all
 * @param {() => void} askToSignOut
 */
function deviceLine(device, all, askToSignOut) {
  const { device_id: id, platform, created_at: added, used_at: used, current } = device;
  const use = used === null ? t("devices.unused") : t("devices.used", { date: utcDate(used) });
  // Every device shows the same mark for it, so one can be looked up on itself.
  const hasNamesake = all.some((other) => other !== device && other.platform === platform);
  const mark = hasNamesake && ` #${id.slice(0, MARK_LENGTH).toUpperCase()}`;
  const description = h(
    "span",
    { id: `device-${id}` },
    h(
      "span",
      {},
      h("b", {}, platform ?? t("devices.unknown"), mark),
      " ",
      tag(current && t("devices.this")),
    ),
    added !== null && h("small", {}, t("devices.added", { date: dateAndTime(added) })),
    !current && h("small", {}, use),
  );
  const props = { class: "quiet", "aria-describedby": `device-${id}` };
  return h("li", { key: id }, description, button(t("devices.signOut"), askToSignOut, props));
}

/**
 * For choosing between the guests that this browser has been, when each has a record.
 * @param {Holdings} present
 * @param {boolean} isUndecided
 * @param {Change} change
 */
export function earlierPanel(present, isUndecided, change) {
  /** @param {Holdings} guest */
  function line(guest) {
    const { player_id: id, name, created_at: made } = guest;
    const isPresent = guest === present;
    const chosen = isPresent ? acceptPlayer : expectNewPlayer;
    const choose = () => change(() => switchTo(api, id).then(chosen));
    // A stand-in takes the earlier guest's name, so the name alone may not tell them apart.
    const description = h(
      "span",
      { id: `guest-${id}` },
      h("span", {}, h("b", {}, h("bdi", {}, name)), " ", tag(isPresent && t("earlier.present"))),
      h("span", {}, describeHoldings(guest)),
      made !== null && h("small", {}, t("earlier.made", { date: dateAndTime(made) })),
    );
    const label = t(isPresent ? "earlier.keep" : "earlier.switch");
    const action = button(label, choose, { "aria-describedby": `guest-${id}` });
    return h("li", { key: id }, description, (isUndecided || !isPresent) && action);
  }

  return h(
    "section.panel",
    {},
    h("h2", {}, t("earlier.title")),
    h("small", {}, t("earlier.how")),
    h("ul.guests", {}, [...earlier.guests, present].map(line)),
  );
}

/**
 * For signing this device out, or being forgotten, which gives up the earlier guests too.
 * @param {TextKey} action
 * @param {TextKey} consequence
 * @param {() => unknown} proceed
 * @param {Child} [more]
 */
function confirmLeaving(action, consequence, proceed, more) {
  showSheet(action, () => [
    h("p", {}, t(consequence)),
    more,
    earlier.guests.length + earlier.unavailable > 0 && h("p.complaint", {}, t("earlier.dropped")),
    choices([[t(action), proceed, "danger"]]),
  ]);
}

/**
 * @param {Profile} profile
 * @param {Change} change
 * @param {Afresh} afresh
 */
export function ownDataPanel(profile, change, afresh) {
  const askToForget = () =>
    afresh(({ profile: { groups } }) => {
      const isInClass = groups.some(({ kind }) => kind === "class");
      const more = isInClass && h("p.complaint", {}, t("forget.classes"));
      confirmLeaving("forget.title", "forget.warning", () => change(forgetMe), more);
    });
  return h(
    "section.panel",
    {},
    h("h2", {}, t("data.title")),
    h(
      "small",
      {},
      profile.has_card ? t("card.data") : t("data.kept", { date: date(profile.expires_at) }),
    ),
    h(
      "div.buttons",
      {},
      button(t("data.download"), () => change(download)),
      !profile.has_card && button(t("forget.title"), askToForget, { class: "danger" }),
    ),
    progress && progressNote(progress),
    link(t("privacy.title"), { page: "privacy" }, { class: "button quiet" }),
  );
}

/** @param {NonNullable<typeof progress>} progress */
function progressNote({ items, isWaiting }) {
  const fetched = t("data.progress", { count: items });
  return h("p.warning", { role: "status" }, fetched, isWaiting && ` ${t("data.waiting")}`);
}

/** @param {AbortSignal} signal */
async function download(signal) {
  /** @param {typeof progress} latest */
  function onProgress(latest) {
    progress = latest;
    redraw();
  }
  const data = await exportData(api, { onProgress, signal }).finally(() => onProgress(null));
  saveFile("word-duel.json", JSON.stringify(data, null, 2));
}

async function forgetMe() {
  await forget(api);
  noteForgotten();
  go({});
}
