// Whom this device plays as, and noticing when that changes.

import { api } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { clearAnnouncements } from "../core/notifications.js";
import { redirect } from "../core/router.js";
import { dropSubscription } from "../core/service-worker.js";
import { isStorageBlocked, recall, remember } from "../core/storage.js";
import { link } from "../ui/controls.js";
import { earlierGuests, signOut } from "../wordduel_sdk/player.js";
import { dropWordLanguage, profileWithLanguage } from "./word-language.js";

/** @import { HeldPlace } from "../protocol.js" */

const NOBODY = "";
// What else the page stores that is one player's: their half-typed rows, their latest puzzle
// and party, the list that they are preparing, what it knows of their groups and slow duels, and
// their choice of notifications.
const PLAYERS_OWN = [
  "draft",
  "puzzle",
  "joined",
  "list",
  "title",
  "seen",
  "grouped",
  "duels",
  "push",
];

/** @type {Promise<unknown>} */
let departure = Promise.resolve();
/** @type {"ended" | "stand_in" | "returned" | null} Why the SDK has changed guests, if it has. */
export let replacement = null;
/** @type {import("../wordduel_sdk/player.js").EarlierGuests} As of the last `lookBack`. */
export let earlier = { guests: [], unavailable: 0 };
/** @type {HeldPlace[]} As far as this tab knows, so that an outage hides no way back. */
export let heldPlaces = [];
/** @type {{name: string} | null} The pupil whose card has signed this device in, if one has. */
export let cardHolder = null;
let hasAskedForProfile = false;
/** Whom this tab last showed. */
let shownPlayer = NOBODY;
let wasForgotten = false;

// If another tab has changed players, this one's buttons would act on someone it does not show.
for (const event of ["storage", "pageshow"]) {
  addEventListener(event, async () => {
    const isOutdated = shownPlayer && (recall("player") ?? shownPlayer) !== shownPlayer;
    if (!isOutdated && !(await hasCardChanged())) return noticeCard();
    document.body.hidden = true; // at once, since loading a page can take a while, or fail
    location.replace(location.pathname);
  });
}

/** Even a tab that has shown no player may be showing a teacher's or another pupil's work. */
async function hasCardChanged() {
  const own = await api.knownGuest(); // as this tab last used or changed it
  const stored = recall("guest");
  const isCard = own?.has_card || stored?.has_card;
  return Boolean(isCard) && !isStorageBlocked && own?.token !== stored?.token;
}

/**
 * @param {string} code
 * @param {HeldPlace | null} place Null if they no longer have one there.
 */
export function notePlace(code, place) {
  heldPlaces = [...(place ? [place] : []), ...heldPlaces.filter((other) => other.code !== code)];
}

/** It spares most daily words a request. Only a profile that this page has fetched is trusted. */
export function isInNoGroup() {
  return hasAskedForProfile && recall("grouped") === false;
}

/** In storage, since an invitation mostly opens in another tab. */
export function noteGroup() {
  remember("grouped", true);
}

/**
 * @param {{leave: () => Promise<void>}} live
 * @param {() => void} failed The seat may then still be ours, and the home screen offers it.
 */
export function depart(live, failed) {
  departure = live.leave().catch(failed);
}

/** Before `ownProfile`, since an earlier guest may come back. */
export async function lookBack() {
  await departure;
  earlier = await earlierGuests(api);
}

/** Two guests have a record, and the player has yet to say which they are. */
export function mustChoose() {
  return earlier.guests.some(({ declined }) => !declined);
}

/** Null without a guest: looking makes none. */
export async function ownProfile() {
  await departure;
  const profile = (await api.knownGuest()) && (await profileWithLanguage());
  remember("grouped", Boolean(profile?.groups.length));
  hasAskedForProfile = true;
  if (!profile) return null;
  await noticePlayer(profile.player_id);
  heldPlaces = profile.rooms;
  return profile;
}

/** @param {string} id Whom the server has just taken this device for. */
export async function noticePlayer(id) {
  const isAnother = ![null, NOBODY, id].includes(recall("player"));
  rememberPlayer(id);
  if (isAnother) replacement = (await api.knownGuest())?.origin ?? "ended";
  await noticeCard();
}

/** Nothing of the pupil stays, and the next one is asked for their card. */
export async function leaveCard() {
  expectNewPlayer();
  redirect({ page: "card" });
  await signOut(api);
  await noticeCard();
}

export async function noticeCard() {
  const guest = await api.knownGuest();
  if (!cardHolder && !guest?.has_card) return;
  cardHolder = guest?.has_card ? guest : null;
  redraw();
}

/** For when the person has chosen to go on as whoever they now are. */
export function acceptPlayer() {
  replacement = null;
}

/** For when the person has chosen to be another player, or none. */
export function expectNewPlayer() {
  acceptPlayer();
  [heldPlaces, cardHolder] = [[], null];
  dropWordLanguage();
  clearAnnouncements();
  dropSubscription();
  for (const key of PLAYERS_OWN) remember(key, null);
  rememberPlayer(NOBODY);
}

export function noteForgotten() {
  expectNewPlayer();
  wasForgotten = true;
}

/** @param {string} id */
function rememberPlayer(id) {
  shownPlayer = id;
  wasForgotten = false;
  remember("player", id);
}

export function replacedWarning() {
  if (!replacement) return null;
  const remedy = replacement !== "returned" && link(t("code.title"), { page: "link" });
  return h("p.warning.replaced", { role: "status" }, `${t(`replaced.${replacement}`)} `, remedy);
}

export function forgottenNote() {
  return wasForgotten && h("p.warning", { role: "status" }, t("forget.done"));
}

export function choiceWarning() {
  const remedy = link(t("earlier.choose"), { page: "profile" });
  return mustChoose() && h("p.warning", { role: "status" }, `${t("earlier.found")} `, remedy);
}
