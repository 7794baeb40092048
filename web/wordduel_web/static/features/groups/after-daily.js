// A player's groups, on the result page of a daily word.

import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { link } from "../../ui/controls.js";
import { puzzleGroups } from "../../wordduel_sdk/groups.js";
import { howManyPlayed, resultBoards } from "./day.js";
import { noteSeen } from "./news.js";

/** @import { GroupResults } from "../../protocol.js" */

const MOST_BOARDS = 9;

/**
 * A panel for each group that has this word.
 * @param {string} puzzleId
 */
export async function groupPanels(puzzleId) {
  const { groups } = await puzzleGroups(api, puzzleId);
  const ownId = (await api.knownGuest())?.player_id;
  const shown = groups.filter(({ day }) => day.results.length > 0);
  for (const group of shown) noteSeen(group.group_id, group.news_at);
  return () => shown.map((group) => panel(group, ownId));
}

/**
 * @param {GroupResults} group
 * @param {string | undefined} ownId
 */
function panel({ group_id: id, name, day, standing }, ownId) {
  const best = day.results.filter((result, at) => at < MOST_BOARDS || result.player_id === ownId);
  const points = standing && t("count.points", { count: standing.points });
  return h(
    "section.panel.group-day",
    {},
    h("h2", { translate: "no" }, link(name, { group: id })),
    h("p", {}, howManyPlayed(day)),
    resultBoards(best, ownId),
    standing?.points && points
      ? h("small", {}, t("group.ownPlace", { rank: standing.rank, points }))
      : null,
  );
}
