// The sheets that show a link code and a recovery code.

import { api } from "../core/api.js";
import { isDialogOpen } from "../core/dialog.js";
import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { toast } from "../core/notifications.js";
import { button } from "../ui/controls.js";
import { qrCode } from "../ui/qr-code.js";
import { heedBan, remote } from "../ui/requests.js";
import { shareButtons } from "../ui/share.js";
import { showSheet } from "../ui/sheet.js";
import {
  confirmRecoveryCode,
  devices,
  draftRecoveryCode,
  linkCode,
} from "../wordduel_sdk/player.js";

/** @import { Device, LinkCode, Problem } from "../protocol.js" */

const LINK_LIFE_MS = 600_000;
const LOOK_EVERY_MS = 5000;
let sheetsShown = 0;

/**
 * It closes by itself when the code has been used.
 * @param {() => unknown} linked
 */
export function showLinkCode(linked) {
  const sheet = ++sheetsShown;
  // Not by `expires_at`: this device's clock may be wrong.
  let lapsesAt = Number.POSITIVE_INFINITY;
  let isUsed = false;
  /** @type {Device[]} */
  let known = [];
  const hasLapsed = () => Date.now() >= lapsesAt;
  const isNew = (/** @type {Device} */ device) =>
    known.every(({ device_id: id }) => id !== device.device_id);

  async function look() {
    // Once more after the sheet has closed, since the code may have been used just before.
    const isLast = sheet !== sheetsShown || !isDialogOpen() || hasLapsed();
    isUsed = (await devices(api).catch(() => null))?.devices.some(isNew) ?? false;
    if (isUsed) await linked();
    if (isUsed) toast(t("link.done"));
    else if (!isLast) setTimeout(look, LOOK_EVERY_MS);
    redraw();
  }

  async function offer() {
    known = (await devices(api)).devices;
    const code = await linkCode(api);
    lapsesAt = Date.now() + LINK_LIFE_MS;
    setTimeout(look, LOOK_EVERY_MS);
    return code;
  }

  const content = remote(offer, (code) =>
    hasLapsed() ? h("p", { role: "alert" }, t("link.expired")) : linkOffer(code),
  );
  showSheet(
    "link.title",
    () => [content()],
    () => !isUsed,
  );
}

/**
 * The code counts only when they say that they have it, so closing the sheet changes nothing.
 * @param {boolean} hasOldCode
 * @param {() => unknown} changed
 */
export async function showRecoveryCode(hasOldCode, changed) {
  const { code } = await draftRecoveryCode(api);
  /** @type {"draft" | "sending" | "unanswered" | "outdated" | "confirmed"} */
  let stage = "draft";

  async function confirm() {
    if (stage === "sending") return;
    stage = "sending";
    redraw();
    stage = await confirmRecoveryCode(api, code).then(() => "confirmed", whyNotConfirmed);
    redraw();
    // Even without a reply, it may have been confirmed.
    await changed();
    if (stage === "confirmed") toast(t("recovery.confirmed"));
  }

  function content() {
    if (stage === "outdated") return [h("p", { role: "alert" }, t("recovery.outdated"))];
    const isUnanswered = stage === "unanswered";
    return [
      h("p", {}, t("recovery.how")),
      h("p.panel.secret", { id: "recovery-code", translate: "no" }, code),
      shareButtons("recovery-code", t("share.copy"), { text: code }),
      !isUnanswered && h("p", {}, t(hasOldCode ? "recovery.notYetReplaced" : "recovery.notYet")),
      isUnanswered && h("p.complaint", { role: "alert" }, t("recovery.unanswered")),
      button(t("recovery.confirm"), confirm, {
        class: "primary",
        "aria-busy": String(stage === "sending"),
      }),
      h("small", {}, t("recovery.limit")),
    ];
  }

  showSheet("recovery.title", content, () => stage !== "confirmed", { firm: true });
}

/** @param {Problem} problem */
function whyNotConfirmed(problem) {
  heedBan(problem);
  return ["invalid", "unauthorized"].includes(problem.code) ? "outdated" : "unanswered";
}

/** @param {LinkCode} offer */
function linkOffer({ code, link_url: url, qr }) {
  return h(
    "div.stack.link-offer",
    {},
    h("p", {}, t("link.how", { profile: t("profile.title"), enter: t("code.title") })),
    qrCode(qr, t("link.qr")),
    h("p.secret", { id: "link-code", translate: "no" }, code),
    h("p.room-link", { id: "link-url" }, url),
    shareButtons("link-url", t("share.copyLink"), { url }),
    h("small", {}, t("link.limits")),
  );
}
