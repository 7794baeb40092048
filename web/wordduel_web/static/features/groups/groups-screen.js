// All of a player's groups.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { ownProfile } from "../../players/guest.js";
import { entryItem } from "../../ui/home-entries.js";
import { page } from "../../ui/page.js";
import { remote } from "../../ui/requests.js";
import { groupEntry } from "./news.js";
import { startButton } from "./ways-in.js";

/** @import { Screen } from "../../core/router.js" */

/** @returns {Screen} */
export function openScreen() {
  const list = remote(ownProfile, (profile) => {
    const entries = (profile?.groups ?? []).map(groupEntry);
    if (entries.length === 0) return h("p", {}, t("groups.none"));
    return h("div.agenda", {}, h("ul", {}, entries.map(entryItem)));
  });
  const view = () =>
    page(
      { name: "groups", title: t("groups.title") },
      h("p.subtitle", {}, t("group.pitch")),
      list(),
      startButton(),
    );
  return { view };
}
