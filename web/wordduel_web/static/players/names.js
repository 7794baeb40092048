// How a player is shown: their name, in a sentence or by itself, and their avatar.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../ui/icons.js";

/** @import { Player } from "../protocol.js" */

const FORGOTTEN_NAME = "Former player";
const NAME_LIMIT = 20;
const NAME_LIMIT_BYTES = 150;
// Firefox has had one only since 2024.
const segmenter = Intl.Segmenter && new Intl.Segmenter();

/** @param {string} name One from the server, which has the same for all who are forgotten. */
function shownName(name) {
  return name === FORGOTTEN_NAME ? t("name.forgotten") : name;
}

/** @param {string} name */
export function isTooLong(name) {
  const bytes = new TextEncoder().encode(name).length;
  return characters(name).length > NAME_LIMIT || bytes > NAME_LIMIT_BYTES;
}

/**
 * For avatars: each seat's first character, and where that is shared a second that tells them apart.
 * @param {{seat: number, name: string}[]} players
 * @returns {Map<number, string[]>}
 */
export function initials(players) {
  const spelled = players.map(({ seat, name }) => ({ seat, letters: visibleLetters(name) }));
  spelled.sort((a, b) => a.seat - b.seat);
  /** @type {Map<number, string[]>} */
  const chosen = new Map();
  for (const { seat, letters } of spelled) {
    const [first = ""] = letters;
    const alike = spelled.filter((other) => other.seat !== seat && other.letters[0] === first);
    const own = letters.filter((letter, at) =>
      alike.every((other) => other.letters[at] !== letter),
    );
    const wishes = alike.length ? [...own, "", `${seat + 1}`] : [""];
    const taken = [...chosen.values()].map((pair) => pair.join(""));
    chosen.set(seat, [first, wishes.find((second) => !taken.includes(first + second)) ?? ""]);
  }
  return chosen;
}

/** @param {string} name */
function visibleLetters(name) {
  return characters(shownName(name).normalize())
    .filter((character) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(character))
    .map((character, at) => (at ? character : character.toLocaleUpperCase()));
}

/** @param {string} text */
function characters(text) {
  if (!segmenter) return [...text];
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** @param {Pick<Player, "name"> & Partial<Player>} player */
export function playerName({ name, bot }) {
  const shown = shownName(name);
  // A closing number tells namesakes apart, so it is the part before it that gets cut short.
  const [, start, ending] = shown.match(/^(.+?)( \d{1,3})?$/su) ?? [];
  const parts = h("bdi", { title: shown, translate: "no" }, h("span", {}, start), ending);
  return h("span.name", {}, bot && icon("bot", t("seat.bot")), parts);
}

/** @param {boolean} isYou Beside a long name, it is the name that gets cut short. */
export function youTag(isYou) {
  return isYou && h("span.tag.own", {}, t("seat.you"));
}

/**
 * @param {Player} player
 * @param {Player[]} company Everyone shown with them, themselves included.
 */
export function avatar(player, company) {
  const letters = initials(company).get(player.seat) ?? [];
  const props = { "data-seat": player.seat, "aria-hidden": "true", translate: "no" };
  return h("span.avatar", props, h("span", { class: letters[1] && "pair" }, letters.join("")));
}

/** @param {Pick<Player, "name"> & Partial<Player> | undefined} player */
export function nameOf(player) {
  if (!player) return "";
  // Isolated, so that a right-to-left name cannot reorder the sentence around it.
  const name = `\u2068${shownName(player.name)}\u2069`;
  return player.bot ? `${name} (${t("seat.bot")})` : name;
}
