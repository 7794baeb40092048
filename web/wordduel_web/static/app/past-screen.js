// Past play of every kind, in one list.

import { t } from "../core/i18n.js";
import * as matches from "../features/matches/past-entries.js";
import * as parties from "../features/parties/past-entries.js";
import { page } from "../ui/page.js";
import { pagedList } from "../ui/requests.js";

/** @import { Screen } from "../core/router.js" */
/** @import { DatedEntry } from "../ui/requests.js" */

/** @returns {Screen} */
export function openScreen() {
  const { view, close } = pagedList(pastPages(), (entry) => entry.view(), {
    kept: "matches.kept",
    none: "matches.none",
  });
  return { view: () => page({ name: "matches", title: t("matches.title") }, view()), close };
}

/** Matches by the page, with the parties of the same days among them. */
function pastPages() {
  /** @type {DatedEntry[]} */
  let unshown = [];

  /**
   * @param {string | null} cursor
   * @returns {Promise<[DatedEntry[], string | null]>}
   */
  return async (cursor) => {
    const [page, others] = await Promise.all([
      matches.pastPage(cursor),
      cursor ? unshown : parties.pastEntries(),
    ]);
    const since = (page.cursor && page.entries.at(-1)?.at) || 0;
    unshown = others.filter(({ at }) => at < since);
    const entries = [...page.entries, ...others.filter(({ at }) => at >= since)];
    return [entries.sort((a, b) => b.at - a.at), page.cursor];
  };
}
