// A race's word can be sent to a friend, if a feature above this one offers a way to play it.

import { t } from "../../core/i18n.js";
import { button } from "../../ui/controls.js";
import { withSheet } from "../../ui/sheet.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Lazy } from "../../core/lazy.js" */
/** @import { Match } from "../../protocol.js" */

/**
 * @typedef {object} Challenges
 * @property {Lazy<ChallengeSheet>} sheet
 * @property {() => Child} ownWordLink Leads to making one of a word that the player chooses.
 *
 * @typedef {object} ChallengeSheet
 * @property {(matchId: string) => void} showChallenge
 * @property {(match: Match, round: number) => Promise<string>} invitation A sentence and a link.
 */

/** @type {Challenges | null} */
export let challenges = null;

/** @param {Challenges} offered */
export function setChallenges(offered) {
  challenges = offered;
}

/** @param {string} matchId A race's. */
export function challengeButton(matchId) {
  if (!challenges) return null;
  const open = withSheet(challenges.sheet, ({ showChallenge }) => showChallenge(matchId));
  return button(t("challenge.make"), open);
}
