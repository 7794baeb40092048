// All of the player's slow duels, and the way to another.

import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { button } from "../../ui/controls.js";
import { entryItem } from "../../ui/home-entries.js";
import { page } from "../../ui/page.js";
import { remote } from "../../ui/requests.js";
import { duels } from "../../wordduel_sdk/slow-duels.js";
import { duelEntry } from "./home-entries.js";
import { startOffer } from "./ways-in.js";

/** @import { TextKey } from "../../core/i18n.js" */
/** @import { Screen } from "../../core/router.js" */
/** @import { SlowDuel } from "../../protocol.js" */

/** @returns {Screen} */
export function openScreen() {
  const content = remote(
    async () => ((await api.knownGuest()) ? (await duels(api)).duels : []),
    lists,
  );
  const view = () =>
    page(
      { name: "slow-duels", title: t("slow.titles") },
      h("p.subtitle", {}, t("slow.pitch")),
      button(t("slow.offer"), startOffer(), { class: "primary" }),
      content(),
    );
  return { view };
}

/** @param {SlowDuel[]} all */
function lists(all) {
  /**
   * @param {TextKey} title
   * @param {(duel: SlowDuel) => unknown} belongs
   */
  function section(title, belongs) {
    const items = all.filter(belongs).map((duel) => entryItem(duelEntry(duel)));
    return items.length > 0 && [h("h2", {}, t(title)), h("ul", {}, items)];
  }
  return h(
    "div.agenda",
    {},
    section("home.waiting", (duel) => duel.waits_for_you),
    section("slow.waitingForThem", (duel) => !duel.waits_for_you && !duel.ended_at),
    section("slow.finished", (duel) => duel.outcome),
  );
}
