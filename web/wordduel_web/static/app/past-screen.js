import { game } from "../core/api.js";
import { h } from "../core/dom.js";
import { dateAndTime, list, t } from "../core/i18n.js";
import { whyResult } from "../features/matches/remarks.js";
import { describeParty, describeStanding, timeOfParty } from "../features/parties/phrases.js";
import { describeOptions, headline } from "../game/modes.js";
import { nameOf } from "../players/names.js";
import { link } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { page } from "../ui/page.js";
import { pagedList } from "../ui/requests.js";
import { joinedParties } from "../wordduel_sdk/parties.js";

/** @import { MatchSummary, PartyRecord } from "../protocol.js" */

/** @returns {import("../core/router.js").Screen} */
export function openScreen() {
  const { view, close } = pagedList(
    pastPages(),
    (item) => ("match_id" in item ? matchItem(item) : partyItem(item)),
    { kept: "matches.kept", none: "matches.none" },
  );
  return { view: () => page({ name: "matches", title: t("matches.title") }, view()), close };
}

/** Matches by the page, with the parties of the same days among them. */
function pastPages() {
  /** @type {PartyRecord[]} */
  let unshown = [];

  /**
   * @param {string | null} cursor
   * @returns {Promise<[(MatchSummary | PartyRecord)[], string | null]>}
   */
  return async (cursor) => {
    const [page, parties] = await Promise.all([game.matches(cursor), cursor ? unshown : played()]);
    const since = (page.cursor && page.matches.at(-1)?.finished_at) || 0;
    unshown = parties.filter((party) => timeOf(party) < since);
    const items = [...page.matches, ...parties.filter((party) => timeOf(party) >= since)];
    return [items.sort((a, b) => timeOf(b) - timeOf(a)), page.cursor];
  };
}

async function played() {
  let { parties, cursor } = await joinedParties(game);
  while (cursor) {
    const page = await joinedParties(game, cursor);
    [parties, cursor] = [[...parties, ...page.parties], page.cursor];
  }
  return parties.filter(({ rounds }) => rounds.some(({ rows }) => rows.length > 0));
}

/** @param {MatchSummary | PartyRecord} item */
function timeOf(item) {
  return "match_id" in item ? item.finished_at : timeOfParty(item);
}

/** @param {PartyRecord} party */
function partyItem(party) {
  const words = party.rounds.map(({ word }) => h("i", { lang: party.options.language }, word));
  const summary = h(
    "span",
    {},
    h("b", {}, describeStanding(party)),
    h("span.words", {}, words),
    h("small", {}, describeParty(party.options, party.rounds.length)),
    h("small", {}, dateAndTime(timeOfParty(party))),
  );
  const review = { review: party.code, of: "party" };
  return link([summary, icon("next")], review, { class: "panel onward" });
}

/** @param {MatchSummary} match */
function matchItem(match) {
  const { match_id, finished_at, options, result, you } = match;
  const words = match.words.map((word) => h("i", { lang: options.language }, word));
  const rivals = result.standings.filter(({ seat }) => seat !== you).map(nameOf);
  const summary = h(
    "span",
    {},
    h("b", {}, result.winners.includes(you) && icon("crown"), headline(result, you)),
    h("span", {}, whyResult(match)),
    h("span.words", {}, words),
    h("small", {}, t("matches.rivals", { names: list(rivals) })),
    h("small", {}, describeOptions(options)),
    h("small", {}, dateAndTime(finished_at)),
  );
  return link([summary, icon("next")], { review: match_id }, { class: "panel onward" });
}
