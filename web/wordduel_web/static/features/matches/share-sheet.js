// Sharing a decided match.

import { api, siteUrl } from "../../core/api.js";
import { brand } from "../../core/brand.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { describeOptions } from "../../game/modes.js";
import { boardGrid, emojiRow } from "../../game/scores.js";
import { segments } from "../../ui/controls.js";
import { remote } from "../../ui/requests.js";
import { textToShare } from "../../ui/share.js";
import { showSheet } from "../../ui/sheet.js";
import { challenges } from "./challenges.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { TextKey } from "../../core/i18n.js" */
/** @import { Match } from "../../protocol.js" */

/** @param {string} matchId */
export function showGrid(matchId) {
  showRounds("share.result", matchId, (match, round) => {
    const load = () => gridEnding(match, round);
    const grid = remote(load, (ending) => textToShare(emojiGrid(match, ending)));
    // The choice comes last, so that a small screen has Copy in view.
    return (choice) => [grid(), choice];
  });
}

/**
 * A sheet about one round of a match: the player's best, until they choose another.
 * @param {TextKey} title
 * @param {string} matchId
 * @param {(match: Match, round: number) => (choice: Child) => Child[]} viewOf Rounds count from 1.
 */
export function showRounds(title, matchId, viewOf) {
  /** @type {ReturnType<typeof viewOf>} */
  let view;
  let round = 1;

  /**
   * @param {Match} match
   * @param {number} chosen
   */
  function choose(match, chosen) {
    [round, view] = [chosen, viewOf(match, chosen)];
    return match;
  }

  /** @param {Match} match */
  function rounds(match) {
    const words = match.words.map((label, index) => ({ value: index + 1, label }));
    const choice = segments(t("challenge.round"), words, round, (value) => choose(match, value));
    return h("div.stack", {}, view(words.length > 1 && choice));
  }

  const load = () => api.match(matchId).then((match) => choose(match, bestRound(match)));
  const content = remote(load, rounds);
  showSheet(title, () => [content()]);
}

/** @param {Match} match */
function bestRound({ rounds, you }) {
  const points = rounds.map(({ seats }) => seats.find(({ seat }) => seat === you)?.points ?? 0);
  return points.indexOf(Math.max(...points)) + 1;
}

/**
 * The match as emoji, to paste into a chat. It gives away no letters.
 * @param {Match} match
 * @param {string} ending With a link.
 */
function emojiGrid({ options, you, result, rounds }, ending) {
  const total = result.standings.find(({ seat }) => seat === you)?.total ?? 0;
  const isRace = options.mode === "race";
  const outcome = [
    result.winners.includes(you) && "🏆",
    result.draw && "🤝",
    isRace && t("count.points", { count: total }),
  ];
  const title = [[brand.name, ...outcome].filter(Boolean).join(" · "), describeOptions(options)];
  const grids = rounds.map(({ rows }) =>
    isRace ? boardGrid(rows.filter(({ seat }) => seat === you)) : duelGrid(rows, you),
  );
  return [title.join("\n"), ...grids, ending].filter(Boolean).join("\n\n");
}

/**
 * @param {Match["rounds"][number]["rows"]} rows
 * @param {number} you
 */
function duelGrid(rows, you) {
  return rows.map((row) => emojiRow(row) + (row.seat === you ? " 👈" : "")).join("\n");
}

/**
 * A grid is worth sharing even if its challenge cannot be made.
 * @param {Match} match
 * @param {number} round
 */
async function gridEnding(match, round) {
  if (!challenges || match.options.mode !== "race") return siteUrl();
  return challenges.sheet
    .load()
    .then(({ invitation }) => invitation(match, round))
    .catch(siteUrl);
}
