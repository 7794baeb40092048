// Groups, on the home page.

import { t } from "../../core/i18n.js";
import { heldPlaces } from "../../players/guest.js";
import { wayItem } from "../../ui/home-entries.js";
import { groupEntry, offerEntry, seenUntil } from "./news.js";
import { startGroup } from "./ways-in.js";

/** @import { Profile } from "../../protocol.js" */
/** @import { Entry } from "../../ui/home-entries.js" */

/** Of those without news. The rest are in their own section. */
const MOST_QUIET = 3;

/**
 * @param {Profile | null} profile
 * @returns {Entry[]}
 */
export function entries(profile) {
  const { groups = [], group_invitation: invitation } = profile ?? {};
  const offers = groups.flatMap(({ name, offers }) =>
    offers
      .filter(({ code }) => heldPlaces.every((place) => place.code !== code))
      .map((offer) => offerEntry(offer, name)),
  );
  const own = groups.map(groupEntry);
  return [
    ...offers,
    ...(invitation && seenUntil(invitation.group_id) === undefined ? [invitationEntry()] : []),
    ...own.filter(({ urgency }) => urgency === "news"),
    ...own.filter(({ urgency }) => urgency === "done").slice(0, MOST_QUIET),
  ];
}

export function ways() {
  return [wayItem("group.start", "group.pitch", startGroup())];
}

/** @returns {Entry} */
function invitationEntry() {
  return {
    urgency: "news",
    icon: "people",
    title: t("group.ofMatchInvited"),
    notes: [],
    place: { page: "join" },
  };
}
