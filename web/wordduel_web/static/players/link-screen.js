// Becoming another player on this device, by a link code or a recovery code. It always asks first.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { explain, t } from "../core/i18n.js";
import { go } from "../core/router.js";
import { button, link, plainField, textForm } from "../ui/controls.js";
import { page } from "../ui/page.js";
import { heedBan, RequestRunner } from "../ui/requests.js";
import { devices, holdings, link as linkDevice, ownerOf } from "../wordduel_sdk/player.js";
import { expectNewPlayer, ownProfile } from "./guest.js";
import { describeHoldings, hasOtherWayIn, hasSomethingToLose } from "./holdings.js";
import { nameOf } from "./names.js";

/** @import { Screen } from "../core/router.js" */
/** @import { Holdings, Identity, Problem, Profile } from "../protocol.js" */

/**
 * @typedef {object} Offer
 * @property {string} code
 * @property {Identity} owner
 * @property {Present | null} present
 *
 * @typedef {Profile & {held: Holdings, isLost: boolean}} Present The guest that is here now.
 */

const BAD_CODE = ["unauthorized", "invalid", "too_large"];

/** @returns {Screen} */
export function openScreen() {
  const requests = new RequestRunner();
  let typed = location.hash.slice(1);
  /** @type {Offer | null} */
  let offer = null;
  /** @type {Problem | null} */
  let problem = null;
  // A code is a secret, so it does not stay in the browser's history.
  history.replaceState(history.state, "", location.search);
  if (typed) consider(typed);

  /** @param {(signal: AbortSignal) => Promise<unknown>} work */
  function attempt(work) {
    problem = null;
    requests.run((signal) =>
      work(signal).catch(async (error) => {
        // The ban can be this device's player's, or only the code's owner's.
        if (error.code === "banned") await ownProfile().catch(heedBan);
        [offer, problem] = [null, error];
      }),
    );
  }

  /** @param {string} code */
  function consider(code) {
    typed = code;
    attempt(async () => {
      offer = await offerOf(code.trim());
    });
  }

  /** @param {Offer} offer */
  function accept({ code }) {
    attempt(async (signal) => {
      await linkDevice(api, code);
      expectNewPlayer();
      if (!signal.aborted) go({ page: "profile" });
    });
  }

  function form() {
    return [
      h("p.subtitle", {}, t("code.how")),
      textForm(
        consider,
        plainField(t("code.label"), { value: typed }),
        h("button.button.primary", {}, t("code.submit")),
      ),
      h("p.complaint", { role: "alert" }, problem && whyNot(problem)),
      problem?.code === "banned" &&
        link(t("privacy.title"), { page: "privacy" }, { class: "centred" }),
    ];
  }

  /** @param {Offer} offer */
  function question(offer) {
    const name = nameOf(offer.owner);
    if (offer.owner.player_id === offer.present?.player_id) {
      const onward = link(t("profile.title"), { page: "profile" }, { class: "button" });
      return [h("p.subtitle", { role: "status" }, t("code.same", { name })), onward];
    }
    return [
      h(
        "div.panel",
        { role: "status" },
        h("h2", {}, t("code.question", { name })),
        leftBehind(offer),
        h("small", {}, t("code.trust")),
      ),
      button(t("code.confirm"), () => accept(offer), { class: "primary" }),
      link(t("nav.cancel"), {}, { class: "button" }),
    ];
  }

  function view() {
    const content = offer ? question(offer) : form();
    const busy = { "aria-busy": String(requests.isRunning) };
    return page({ name: "link", title: t("code.title") }, h("div.stack", busy, content));
  }

  return { view, close: () => requests.stop() };
}

/**
 * @param {string} code
 * @returns {Promise<Offer>}
 */
async function offerOf(code) {
  const [owner, profile] = await Promise.all([ownerOf(api, code), ownProfile()]);
  if (!profile) return { code, owner, present: null };
  const [held, listed] = await Promise.all([holdings(api), devices(api)]);
  const isLost = hasSomethingToLose(held) && !hasOtherWayIn(profile, listed.devices);
  return { code, owner, present: { ...profile, held, isLost } };
}

/** @param {Problem} problem */
function whyNot(problem) {
  if (problem.code === "banned") return `${t("code.banned")} ${t("privacy.banned")}`;
  return BAD_CODE.includes(problem.code) ? t("code.wrong") : explain(problem);
}

/** @param {Offer} offer */
function leftBehind({ present }) {
  if (!present) return [];
  const record = describeHoldings(present.held);
  return [
    h("p", {}, t("code.leftBehind", { name: nameOf(present), record })),
    ...present.rooms.map(({ code }) => h("p", {}, t("code.seat", { code }))),
    present.held.holds.includes("hosted_parties") && h("p", {}, t("code.parties")),
    present.isLost && h("p.complaint", {}, t("code.lost")),
  ];
}
