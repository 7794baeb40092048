// The ways from other screens to offering a slow duel. The sheet is fetched only when it is wanted.

import { t } from "../../core/i18n.js";
import { lazy } from "../../core/lazy.js";
import { button } from "../../ui/controls.js";
import { withSheet } from "../../ui/sheet.js";

/** @typedef {{player_id: string | null, name: string}} Rival */

const offerSheet = lazy("offer-duel", () => import("./offer-sheet.js"), "features/slow-duels");

/**
 * @param {Rival[]} [rivals] Those to choose from. With none, it is offered by link.
 * @param {string} [language] By default the player's word language.
 */
export function startOffer(rivals = [], language = undefined) {
  return withSheet(offerSheet, ({ showOffer }) => showOffer(rivals, language));
}

/**
 * @param {Rival[]} players Bots and the player themselves are left out.
 * @param {string | null | undefined} ownId
 * @param {string} language
 */
export function offerButton(players, ownId, language) {
  const rivals = players.filter(({ player_id: id }) => id && id !== ownId);
  return rivals.length > 0 && button(t("slow.offer"), startOffer(rivals, language));
}
