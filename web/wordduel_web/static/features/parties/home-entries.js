// Parties, on the home page.

import { api } from "../../core/api.js";
import { t } from "../../core/i18n.js";
import { link } from "../../ui/controls.js";
import { lookUpParty } from "../../wordduel_sdk/parties.js";

/** @import { FoundVenue } from "../../game/session.js" */

export function hostLink() {
  return link(t("host.title"), { page: "host" }, { class: "button" });
}

/**
 * @param {string} text A code, or a whole link.
 * @returns {Promise<FoundVenue>}
 */
export async function lookUp(text) {
  const { code } = await lookUpParty(api, text);
  return { place: { party: code }, wayBack: () => t("home.backToParty") };
}
