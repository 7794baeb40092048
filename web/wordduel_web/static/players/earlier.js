// Choosing between the guests that this browser has been, when each has a record.

import { h } from "../core/dom.js";
import { dateAndTime, t } from "../core/i18n.js";
import { button } from "../ui/controls.js";
import { choices, showSheet } from "../ui/sheet.js";
import { switchTo } from "../wordduel_sdk/player.js";
import { earlier, expectNewPlayer, game } from "./guest.js";
import { describeHoldings } from "./holdings.js";
import { tag } from "./player.js";

/** @import { TextKey } from "../core/i18n.js" */
/** @import { Holdings } from "../protocol.js" */

/**
 * @param {Holdings} present
 * @param {boolean} isUndecided
 * @param {import("../app/profile-screen.js").Change} change
 */
export function earlierPanel(present, isUndecided, change) {
  /** @param {Holdings} guest */
  function line(guest) {
    const { player_id: id, name, created_at: made } = guest;
    const isPresent = guest === present;
    const choose = () => change(() => switchTo(game, id).then(expectNewPlayer));
    // A stand-in takes the earlier guest's name, so the name alone may not tell them apart.
    const description = h(
      "span",
      { id: `guest-${id}` },
      h("span", {}, h("b", {}, h("bdi", {}, name)), " ", tag(isPresent && t("earlier.present"))),
      h("span", {}, describeHoldings(guest)),
      made !== null && h("small", {}, t("earlier.made", { date: dateAndTime(made) })),
    );
    const label = t(isPresent ? "earlier.keep" : "earlier.switch");
    const action = button(label, choose, { "aria-describedby": `guest-${id}` });
    return h("li", { key: id }, description, (isUndecided || !isPresent) && action);
  }

  return h(
    "section.panel",
    {},
    h("h2", {}, t("earlier.title")),
    h("small", {}, t("earlier.how")),
    h("ul.guests", {}, [...earlier.guests, present].map(line)),
  );
}

/**
 * For signing this device out, or being forgotten, which gives up the earlier guests too.
 * @param {TextKey} action
 * @param {TextKey} consequence
 * @param {() => unknown} proceed
 */
export function confirmLeaving(action, consequence, proceed) {
  showSheet(action, () => [
    h("p", {}, t(consequence)),
    earlier.guests.length + earlier.unavailable > 0 && h("p.complaint", {}, t("earlier.dropped")),
    choices([[t(action), proceed, "danger"]]),
  ]);
}
