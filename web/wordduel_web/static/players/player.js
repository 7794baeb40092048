import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../ui/icons.js";
import { initials, shownName } from "./names.js";

/** @import { Player, Seat } from "../protocol.js" */

/** @param {Pick<Player, "name"> & Partial<Player>} player */
export function playerName({ name, bot }) {
  const shown = shownName(name);
  // A closing number tells namesakes apart, so it is the part before it that gets cut short.
  const [, start, ending] = shown.match(/^(.+?)( \d{1,3})?$/su) ?? [];
  const parts = h("bdi", { title: shown }, h("span", {}, start), ending);
  return h("span.name", {}, bot && icon("bot", t("seat.bot")), parts);
}

/**
 * @param {Player} player
 * @param {Player[]} company Everyone shown with them, themselves included.
 */
export function avatar(player, company) {
  const letters = initials(company).get(player.seat) ?? [];
  const props = { "data-seat": player.seat, "aria-hidden": "true" };
  return h("span.avatar", props, h("span", { class: letters[1] && "pair" }, letters.join("")));
}

/** @param {Seat} seat */
export function absence({ left, connected, bot }) {
  if (left) return icon("flag", t("seat.left"));
  return !connected && !bot && icon("offline", t("seat.offline"));
}

/** @param {string | false | null} text */
export function tag(text) {
  return text && h("span.tag", {}, text);
}
