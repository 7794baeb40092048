import { h } from "../core/dom.js";
import { dateAndTime, list, t } from "../core/i18n.js";
import { describeOptions, headline, nameOf } from "../game/phrases.js";
import { game } from "../net/game.js";
import { whyResult } from "../review/remarks.js";
import { link } from "../views/controls.js";
import { icon } from "../views/icons.js";
import { page } from "../views/page.js";
import { pagedList } from "../views/paged.js";

/** @import { MatchSummary } from "../protocol.js" */

/** @returns {import("../core/router.js").Screen} */
export function openScreen() {
  const { view, close } = pagedList(
    (cursor) => game.matches(cursor).then((page) => [page.matches, page.cursor]),
    matchItem,
    { kept: "matches.kept", none: "matches.none" },
  );
  return { view: () => page({ name: "matches", title: t("matches.title") }, view()), close };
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
