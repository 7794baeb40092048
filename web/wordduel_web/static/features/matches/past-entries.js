// Matches, in the list of past play.

import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { dateAndTime, list, t } from "../../core/i18n.js";
import { inLanguage } from "../../game/letters.js";
import { describeOptions, headline } from "../../game/modes.js";
import { ratingChange } from "../../game/scores.js";
import { nameOf } from "../../players/names.js";
import { panelLink } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { whyResult } from "./remarks.js";

/** @import { MatchSummary } from "../../protocol.js" */
/** @import { DatedEntry } from "../../ui/requests.js" */

/**
 * @param {string | null} cursor
 * @returns {Promise<{entries: DatedEntry[], cursor: string | null}>} The latest first.
 */
export async function pastPage(cursor) {
  const page = await api.matches(cursor);
  const entries = page.matches.map((match) => ({
    at: match.finished_at,
    view: () => matchItem(match),
  }));
  return { entries, cursor: page.cursor };
}

/** @param {MatchSummary} match */
function matchItem(match) {
  const { match_id, finished_at, options, result, rating, you } = match;
  const words = match.words.map((word) => h("i", inLanguage(options.language), word));
  const rivals = result.standings.filter(({ seat }) => seat !== you).map(nameOf);
  const summary = h(
    "span",
    {},
    h("b", {}, result.winners.includes(you) && icon("crown"), headline(result, you)),
    h("span", {}, whyResult(match)),
    rating && h("span", {}, ratingChange(rating)),
    h("span.words", {}, words),
    h("small", {}, t("matches.rivals", { names: list(rivals) })),
    h("small", {}, describeOptions(options)),
    h("small", {}, dateAndTime(finished_at)),
  );
  return panelLink(summary, { review: match_id });
}
