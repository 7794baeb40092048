import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "./icons.js";

/** @import { Player, Seat } from "../protocol.js" */

/** @param {Pick<Player, "name" | "bot">} player */
export function playerName({ name, bot }) {
  return h("span.name", {}, bot && icon("bot", t("seat.bot")), h("bdi", { title: name }, name));
}

/** @param {Player} player */
export function avatar({ seat, name }) {
  const initial = [...name][0]?.toLocaleUpperCase();
  return h("span.avatar", { "data-seat": seat, "aria-hidden": "true" }, initial);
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
