import { h } from "../core/dom.js";
import { dateAndTime, list, t } from "../core/i18n.js";
import { keepInHistory } from "../core/router.js";
import { describeOptions, headline, nameOf } from "../game/phrases.js";
import { game } from "../net/game.js";
import { whyResult } from "../review/remarks.js";
import { button, link } from "../views/controls.js";
import { icon } from "../views/icons.js";
import { page } from "../views/page.js";
import { Errand, remote } from "../views/remote.js";

/** @import { MatchSummary } from "../protocol.js" */

/** @returns {import("../core/router.js").Screen} */
export function openScreen() {
  /** @type {MatchSummary[]} */
  const matches = [];
  /** @type {string | null} */
  let cursor = null;
  const errand = new Errand();
  const shownBefore = history.state?.shown ?? 0;

  async function loadPage() {
    const reply = await game.matches(cursor);
    matches.push(...reply.matches);
    cursor = reply.cursor;
  }

  async function load() {
    if (await game.knownGuest()) await loadPage();
    while (cursor && matches.length < shownBefore) await loadPage();
  }

  /** @param {AbortSignal} signal */
  async function showMore(signal) {
    await loadPage();
    if (!signal.aborted) keepInHistory({ shown: matches.length });
  }

  const content = remote(load, () =>
    h(
      "div.stack",
      {},
      h("p.subtitle", {}, t(matches.length ? "matches.kept" : "matches.none")),
      h("ul.stack", {}, matches.map(matchItem)),
      cursor && button(t("matches.more"), () => errand.run(showMore)),
    ),
  );
  return {
    view: () => page({ name: "matches", title: t("matches.title") }, content()),
    close: () => errand.stop(),
  };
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
  return h(
    "li",
    {},
    link([summary, icon("next")], { review: match_id }, { class: "panel onward" }),
  );
}
