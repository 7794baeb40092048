// Becoming another player on this device, by a link code, a recovery code or a pupil's card. It asks
// first, unless a card only takes the place of another card, or of nobody.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { explain, t } from "../core/i18n.js";
import { go, redirect } from "../core/router.js";
import { button, link, plainField, textForm } from "../ui/controls.js";
import { page } from "../ui/page.js";
import { heedBan, RequestRunner } from "../ui/requests.js";
import { devices, holdings, link as linkDevice, ownerOf } from "../wordduel_sdk/player.js";
import { takeCode } from "./carried-code.js";
import { showRecoveryCode } from "./codes.js";
import { cardHolder, earlier, expectNewPlayer, lookBack, noticeCard, ownProfile } from "./guest.js";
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
 * @typedef {Profile & {held: Holdings, isLost: boolean}} Present The guest that is here now,
 *   unless they have a card, and so nothing to lose.
 */

const BAD_CODE = ["unauthorized", "invalid", "too_large"];

/**
 * @param {URLSearchParams} query The page `card` has the words for a child.
 * @returns {Screen}
 */
export function openScreen(query) {
  const isForChild = query.get("page") === "card";
  const requests = new RequestRunner();
  let typed = takeCode() || location.hash.slice(1);
  /** @type {Offer | null} */
  let offer = null;
  /** @type {Problem | null} */
  let problem = null;
  // A link code is a secret until it is used, so neither Back nor a reload brings it here again.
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
    attempt(async (signal) => {
      const found = await offerOf(code.trim());
      if (found.owner.has_card && !found.present) await signIn(found, signal);
      else offer = found;
    });
  }

  /**
   * @param {Offer} offer
   * @param {AbortSignal} signal
   */
  async function signIn({ code, owner }, signal) {
    await linkDevice(api, code);
    expectNewPlayer();
    await noticeCard();
    if (signal.aborted) return;
    if (owner.has_card) redirect({});
    else go({ page: "profile" });
  }

  /** @param {Offer} offer */
  function accept(offer) {
    attempt((signal) => signIn(offer, signal));
  }

  /** @param {Offer} offer */
  function makeWayBack({ code }) {
    requests.run(() => showRecoveryCode(false, () => consider(code)));
  }

  function form() {
    return [
      h("p.subtitle", {}, t(isForChild ? "card.how" : "code.how")),
      textForm(
        consider,
        plainField(t("code.label"), {
          value: typed,
          onkeydown: typeInLatin,
          "data-start": isForChild,
          placeholder: isForChild && "XXXX-XXXX-XXXX",
        }),
        h("button.button.primary", {}, t("code.submit")),
      ),
      h("p.complaint", { role: "alert" }, problem && whyNot(problem, isForChild)),
      isForChild && h("small.centred", {}, t("card.teacher")),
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
    if (offer.owner.has_card) return cardQuestion(offer);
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

  /** @param {Offer} offer A child may be the one who reads it, so going on is not the easy way. */
  function cardQuestion(offer) {
    const [name, present] = [nameOf(offer.owner), offer.present?.name ?? ""];
    const hasEarlier = earlier.guests.length + earlier.unavailable > 0;
    return [
      h(
        "div.panel",
        { role: "status" },
        h("h2", {}, t("card.inUse", { name: present })),
        h("p", {}, t("card.replaces", { name: present })),
        leftBehind(offer),
        hasEarlier && h("p.complaint", {}, t("earlier.dropped")),
        earlier.guests
          .filter(({ holds }) => holds.includes("classes"))
          .map((own) => h("p.complaint", {}, h("bdi", {}, own.name), `: ${t("code.classes")}`)),
      ),
      offer.present?.isLost &&
        button(t("recovery.make"), () => makeWayBack(offer), { class: "primary" }),
      link(t("nav.cancel"), {}, { class: "button" }),
      button(t("card.confirm", { name }), () => accept(offer), { class: "danger" }),
    ];
  }

  function view() {
    const content = offer ? question(offer) : form();
    const busy = { "aria-busy": String(requests.isRunning) };
    const title = t(isForChild ? "card.title" : "code.title");
    return page({ name: isForChild ? "by-card" : "link", title }, h("div.stack", busy, content));
  }

  return { view, close: () => requests.stop() };
}

/**
 * @param {string} code
 * @returns {Promise<Offer>}
 */
async function offerOf(code) {
  const [owner, profile] = await Promise.all([ownerOf(api, code), !cardHolder && ownProfile()]);
  if (!profile || profile.has_card) return { code, owner, present: null };
  if (owner.has_card) await lookBack();
  const [held, listed] = await Promise.all([holdings(api), devices(api)]);
  const isLost = hasSomethingToLose(held) && !hasOtherWayIn(profile, listed.devices);
  return { code, owner, present: { ...profile, held, isLost } };
}

/**
 * Codes are in Latin letters and digits. A child need not know how to switch the keyboard to them.
 * @param {KeyboardEvent & {target: HTMLInputElement}} event
 */
function typeInLatin(event) {
  const [, engraved] = event.code.match(/^(?:Key|Digit)(.)$/) ?? [];
  const isOtherScript = /^\P{ASCII}$/u.test(event.key);
  if (!engraved || !isOtherScript || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const { selectionStart: start, selectionEnd: end } = event.target;
  event.target.setRangeText(engraved, start ?? 0, end ?? 0, "end");
}

/**
 * @param {Problem} problem
 * @param {boolean} isForChild
 */
function whyNot(problem, isForChild) {
  if (problem.code === "banned") return `${t("code.banned")} ${t("privacy.banned")}`;
  if (!BAD_CODE.includes(problem.code)) return explain(problem);
  return t(isForChild ? "card.wrong" : "code.wrong");
}

/** @param {Offer} offer */
function leftBehind({ present }) {
  if (!present) return [];
  const record = describeHoldings(present.held);
  return [
    h("p", {}, t("code.leftBehind", { name: nameOf(present), record })),
    ...present.rooms.map(({ code }) => h("p", {}, t("code.seat", { code }))),
    present.held.holds.includes("hosted_parties") && h("p", {}, t("code.parties")),
    present.held.holds.includes("classes") && h("p", {}, t("code.classes")),
    present.isLost && h("p.complaint", {}, t("code.lost")),
  ];
}
