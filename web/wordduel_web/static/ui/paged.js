import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { keepInHistory } from "../core/router.js";
import { game } from "../players/guest.js";
import { button } from "./controls.js";
import { Errand, remote } from "./requests.js";

/** @import { TextKey } from "../core/i18n.js" */

/**
 * A guest's list that comes in pages. After Back it is as long as it was.
 * @template T
 * @param {(cursor: string | null) => Promise<[T[], string | null]>} fetchPage
 * @param {(item: T) => import("../core/dom.js").Child} show
 * @param {{kept: TextKey, none: TextKey}} notes
 */
export function pagedList(fetchPage, show, notes) {
  /** @type {T[]} */
  const items = [];
  /** @type {string | null} */
  let cursor = null;
  const errand = new Errand();
  const shownBefore = history.state?.shown ?? 0;

  async function loadPage() {
    const [page, next] = await fetchPage(cursor);
    items.push(...page);
    cursor = next;
  }

  async function load() {
    if (await game.knownGuest()) await loadPage();
    while (cursor && items.length < shownBefore) await loadPage();
  }

  /** @param {AbortSignal} signal */
  async function showMore(signal) {
    await loadPage();
    if (!signal.aborted) keepInHistory({ shown: items.length });
  }

  const view = remote(load, () =>
    h(
      "div.stack",
      {},
      h("p.subtitle", {}, t(items.length ? notes.kept : notes.none)),
      h(
        "ul.stack",
        {},
        items.map((item) => h("li", {}, show(item))),
      ),
      cursor && button(t("matches.more"), () => errand.run(showMore)),
    ),
  );
  return { view, close: () => errand.stop() };
}
