// How a player is shown: their name, in a sentence or by itself, and their avatar.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../ui/icons.js";

/** @import { Player } from "../protocol.js" */

const FORGOTTEN_NAME = "Former player";
const NAME_LIMIT = 20;
const NAME_LIMIT_BYTES = 150;
const FEWEST_SHARED = 4;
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
export function playerName(player) {
  const shown = shownName(player.name);
  // A closing number tells namesakes apart, so it is the part before it that gets cut short.
  const [, start, ending] = shown.match(/^(.+?)( \d{1,3})?$/su) ?? [];
  const parts = h("bdi", { title: shown, translate: "no" }, h("span", {}, start), ending);
  return h("span.name", {}, machineIcon(player), parts);
}

/** @param {Partial<Player>} player */
function machineIcon({ bot, program }) {
  return bot ? icon("bot", t("seat.bot")) : program && icon("program", t("seat.program"));
}

/**
 * For a crowd, in which names get cut short. Of those that begin alike, it is the part that they
 * share that goes: "Mu… Ali" and "Mu… Khan".
 * @param {{name: string}[]} crowd
 * @returns {(player: {name: string, program?: boolean}) => import("../core/dom.js").View}
 */
export function namesAmong(crowd) {
  const sorted = crowd.map(({ name }) => name.toLowerCase()).sort();
  return (player) => {
    const own = player.name.toLowerCase();
    const at = sorted.indexOf(own);
    const alike = [sorted[at - 1], sorted[at + 1]].filter((other) =>
      other?.startsWith(own.slice(0, FEWEST_SHARED)),
    );
    if (alike.length === 0) return playerName(player);
    const letters = characters(player.name);
    const differsAt = letters.findIndex((_, end) => {
      const start = letters
        .slice(0, end + 1)
        .join("")
        .toLowerCase();
      return !alike.some((other) => other?.startsWith(start));
    });
    if (differsAt < FEWEST_SHARED) return playerName(player);
    const space = letters.lastIndexOf(" ", differsAt);
    const cut = space >= Math.max(FEWEST_SHARED, differsAt - 2) ? space : differsAt;
    const parts = [letters.slice(0, cut), letters.slice(cut)].map((part) =>
      h("span", {}, part.join("")),
    );
    const name = h("bdi", { title: player.name, translate: "no" }, parts);
    return h("span.name", {}, machineIcon(player), name);
  };
}

/** @param {boolean} isYou Beside a long name, it is the name that gets cut short. */
export function youTag(isYou) {
  return isYou && h("span.tag.own", {}, t("seat.you"));
}

/**
 * @param {Pick<Player, "seat">} player
 * @param {{seat: number, name: string}[]} company Everyone shown with them, themselves included.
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
  const kind = player.bot ? t("seat.bot") : player.program && t("seat.program");
  return kind ? `${name} (${kind})` : name;
}
