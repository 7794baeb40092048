// Parties, on the home page.

import { t } from "../../core/i18n.js";
import { isRunning } from "../../game/rules.js";
import { heldPlaces } from "../../players/guest.js";
import { wayItem } from "../../ui/home-entries.js";

/** @import { HeldPlace } from "../../protocol.js" */
/** @import { Entry } from "../../ui/home-entries.js" */

/** @returns {Entry[]} */
export function entries() {
  return heldPlaces.filter(({ kind }) => kind === "party").map(partyEntry);
}

export function ways() {
  return [wayItem("host.title", "host.pitch", { page: "host" })];
}

/**
 * @param {HeldPlace} party
 * @returns {Entry}
 */
function partyEntry(party) {
  const { code } = party;
  return {
    urgency: isRunning(party) ? "running" : "open",
    icon: "play",
    title: t("home.backToParty"),
    notes: [t(isRunning(party) ? "home.running" : "home.notBegun", { code })],
    place: { party: code },
    isLive: true,
  };
}
