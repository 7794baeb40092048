// A group's news, and how much of it this device has shown.

import { language, wordLanguage } from "../../core/api.js";
import { daysFromToday } from "../../core/dates.js";
import { t } from "../../core/i18n.js";
import { recall, remember } from "../../core/storage.js";
import { nameOf } from "../../players/names.js";

/** @import { Place } from "../../core/router.js" */
/** @import { GroupOffer, GroupSummary } from "../../protocol.js" */
/** @import { Entry } from "../../ui/home-entries.js" */

const REMEMBERED = 30;

/** @param {string} id The time of the latest news that was shown, if any was. */
export function seenUntil(id) {
  return /** @type {number | undefined} */ (recall("seen")?.[id]);
}

/**
 * @param {string} id
 * @param {number} at
 */
export function noteSeen(id, at) {
  const others = Object.entries(recall("seen") ?? {}).filter(([other]) => other !== id);
  remember("seen", Object.fromEntries([...others, [id, at]].slice(-REMEMBERED)));
}

/**
 * @param {GroupSummary} group
 * @returns {Entry}
 */
export function groupEntry(group) {
  const { name, language: code, news, kind, group_id: id } = group;
  const place = placeOf(group);
  // A teacher can set homework, or open a party, at any time.
  if (kind === "class")
    return { urgency: "done", icon: "book", title: name, notes: [], place, isShared: true };
  // Further east it can be tomorrow, whose results cannot be looked at yet.
  const hasCome = !news?.date || daysFromToday(news.date) <= 0;
  const isNew = news !== null && hasCome && news.at > (seenUntil(id) ?? 0);
  return {
    urgency: isNew ? "news" : "done",
    icon: "people",
    title: name,
    notes: [
      isNew && t(`group.${news.kind}`, { name: nameOf(news) }),
      code !== wordLanguage() && `${t("daily.title")}\u00a0· ${language(code).name}`,
    ],
    place,
    isShared: true,
  };
}

/**
 * @param {{group_id: string, kind: string}} group
 * @returns {Place}
 */
export function placeOf({ group_id: id, kind }) {
  return kind === "class" ? { class: id } : { group: id };
}

/**
 * @param {GroupOffer} offer
 * @param {string} [groupName]
 * @returns {Entry}
 */
export function offerEntry(offer, groupName) {
  const { game, code } = offer;
  return {
    urgency: "running",
    icon: "play",
    title: t(`group.offer.${game}`, { name: nameOf(offer) }),
    notes: [groupName],
    place: game === "party" ? { party: code } : { room: code },
    isLive: true,
  };
}
