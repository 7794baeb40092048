// Slow duels, on the home page and in their own list.

import { language, wordLanguage } from "../../core/api.js";
import { daysOn, deadline } from "../../core/dates.js";
import { dateAndTime, t } from "../../core/i18n.js";
import { recall } from "../../core/storage.js";
import { nameOf } from "../../players/names.js";
import { wayItem } from "../../ui/home-entries.js";
import { startOffer } from "./ways-in.js";

/** @import { Profile, SlowDuelBasics } from "../../protocol.js" */
/** @import { Entry } from "../../ui/home-entries.js" */

/** A profile has no more. */
const MOST_AT_HOME = 8;

/**
 * @param {Profile | null} profile
 * @returns {Entry[]}
 */
export function entries(profile) {
  const duels = profile?.slow_duels ?? [];
  const shown = duels.filter((duel) => !duel.ended_at || isNews(duel)).map(duelEntry);
  /** @type {Entry} */
  const all = {
    urgency: "done",
    icon: "list",
    title: t("slow.all"),
    notes: [],
    place: { page: "duels" },
  };
  return duels.length < MOST_AT_HOME ? shown : [...shown, all];
}

export function ways() {
  return [wayItem("slow.title", "slow.pitch", startOffer())];
}

/**
 * @param {SlowDuelBasics} duel
 * @returns {Entry}
 */
export function duelEntry(duel) {
  const { turn_ends_at: turnEnds, offer_ends_at: offerEnds, ended_at: ended } = duel;
  const ends = turnEnds ?? offerEnds ?? 0;
  const isNear = ends < daysOn(6).getTime(); // Any later, its weekday would be ambiguous.
  const when = ended ? dateAndTime(ended) : isNear && t("slow.until", { time: deadline(ends) });
  const words = duel.language !== wordLanguage() && language(duel.language).name;
  return {
    urgency: urgencyOf(duel),
    icon: duel.outcome === "won" ? "crown" : "clock",
    title: t(`slow.entry.${stateOf(duel)}`, { name: nameOf(duel.rival ?? undefined) }),
    notes: [[t("slow.title"), words, when].filter(Boolean).join("\u00a0· ")],
    place: { duel: duel.duel_id },
    changesAt: ends > Date.now() ? ends : undefined,
    isShared: !ended,
  };
}

/** @param {SlowDuelBasics} duel */
function urgencyOf(duel) {
  if (duel.waits_for_you) return duel.status === "playing" ? "lapsing" : "open";
  return isNews(duel) ? "news" : "done";
}

/** @param {SlowDuelBasics} duel */
function stateOf({ status, outcome, waits_for_you: isYours, rival }) {
  if (outcome) return outcome;
  if (status === "withdrawn") return "notTaken";
  if (status === "playing") return isYours ? "yours" : "theirs";
  return isYours ? "offered" : rival ? "sent" : "link";
}

/** @param {SlowDuelBasics} duel Whether it has an end that this device has yet to show. */
function isNews({ ended_at: ended, duel_id: id }) {
  return ended !== null && !recall("duels")?.[id]?.isOver;
}
