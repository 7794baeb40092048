// A player's review of a party.

import { game } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { dictionaryLink } from "../../game/reveal.js";
import { analysis, record } from "../../wordduel_sdk/parties.js";
import { aloneSummary, tellAlone } from "../matches/solo-review.js";
import { describeBoard, describeStanding } from "./phrases.js";

/** @param {string} code */
export async function tellParty(code) {
  // In this order, since another round may be revealed between the two.
  const moves = await analysis(game, code);
  const party = await record(game, code);
  const what = { match_id: party.code, party, isChosen: party.options.list_size > 0 };
  return tellAlone(what, party.options.language, party.rounds, moves);
}

/**
 * @param {import("../matches/story.js").Story} story
 * @param {import("../../protocol.js").PartyRecord} party
 * @param {Parameters<typeof aloneSummary>[1]} placeOf
 */
export function partySummary(story, party, placeOf) {
  const rows = party.rounds.map((round) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, dictionaryLink(party.options.language, round.word)),
      h("td", {}, describeBoard(round.rows)),
      h("td", {}, number(round.points)),
    ),
  );
  const titles = [t("openers.word"), t("results.outcome"), t("review.points")];
  const head = h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)));
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, rows));
  const outcome = [h("h2", {}, describeStanding(party))];
  return aloneSummary(story, placeOf, outcome, h("div.panel", {}, table));
}
