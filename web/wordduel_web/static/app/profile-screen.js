// The profile, laid out from the player's own panels and the entries that the features offer.

import { api } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { amendAddress } from "../core/router.js";
import * as puzzles from "../features/puzzles/profile-entries.js";
import * as ratings from "../features/ratings/profile-entries.js";
import { earlier, lookBack, mustChoose, ownProfile, replacedWarning } from "../players/guest.js";
import { nameButton } from "../players/name-form.js";
import { devicesPanel, earlierPanel, ownDataPanel } from "../players/profile-entries.js";
import { link, segments } from "../ui/controls.js";
import { page } from "../ui/page.js";
import { RequestRunner, remote } from "../ui/requests.js";
import { devices, holdings } from "../wordduel_sdk/player.js";

/** @import { Screen } from "../core/router.js" */
/** @import { Afresh, Change, Own, RecordTab } from "../players/profile-entries.js" */
/** @import { Profile } from "../protocol.js" */

/** @type {RecordTab[]} */
const TABS = [
  // From left to right.
  ...ratings.modeTabs,
  puzzles.dailyTab,
];

/**
 * @param {URLSearchParams} query
 * @returns {Screen}
 */
export function openScreen(query) {
  const requests = new RequestRunner();
  let chosen = TABS.find(({ name }) => name === query.get("mode"));
  /** @type {Own | null} */
  let own = null;

  async function load() {
    own = await loadOwn();
  }

  /** @type {Change} */
  const change = (work = async () => {}) => requests.run((signal) => work(signal).finally(load));

  /** @type {Afresh} Another device may have changed what a warning rests on. */
  async function afresh(ask) {
    const shown = own?.profile.player_id;
    let isStillShown = false;
    await requests.run(async (signal) => {
      await load();
      isStillShown = !signal.aborted && own?.profile.player_id === shown;
    });
    if (own && isStillShown) ask(own);
  }

  const listingSwitch = ratings.listingSwitch(change);

  /** @param {RecordTab} tab */
  function choose(tab) {
    chosen = tab;
    amendAddress({ page: "profile", mode: tab.name });
    redraw();
  }

  /** @param {Own} own */
  function panels(own) {
    const { profile, devices, held } = own;
    if (profile.has_card) {
      return h(
        "div.stack",
        {},
        puzzles.dailyTab.panels(own),
        ownDataPanel(profile, change, afresh),
      );
    }
    const shown = chosen ?? usualTab(profile);
    const tabs = TABS.map((tab) => ({ value: tab, label: t(tab.label) }));
    const guests = held && earlierPanel(held, mustChoose(), change);
    return h(
      "div.stack",
      { "aria-busy": String(requests.isRunning) },
      mustChoose() ? guests : replacedWarning(),
      nameButton(profile.name, change),
      ratings.holdWarning(profile),
      segments(t("options.mode"), tabs, shown, choose),
      shown.panels(own),
      h(
        "div.buttons",
        {},
        link(t("matches.title"), { page: "matches" }, { class: "button" }),
        ratings.leaderboardsLink(shown.name),
      ),
      listingSwitch(profile),
      devicesPanel(profile, devices, change, afresh),
      !mustChoose() && guests,
      ownDataPanel(profile, change, afresh),
    );
  }

  const content = remote(load, () => (own ? panels(own) : nobodyYet()));
  return {
    view: () => page({ name: "profile", title: t("profile.title") }, content()),
    close: () => requests.stop(),
  };
}

/** @returns {Promise<Own | null>} */
async function loadOwn() {
  await lookBack();
  const profile = await ownProfile();
  if (!profile) return null;
  const [listed, held, steps] = await Promise.all([
    devices(api),
    earlier.guests.length > 0 ? holdings(api) : null,
    ratings.ratingSteps(profile),
  ]);
  return { profile, devices: listed.devices, steps, held };
}

/** @param {Profile} profile */
function usualTab({ stats }) {
  return /** @type {RecordTab} */ (TABS.findLast((tab) => tab.isUsual(stats)));
}

function nobodyYet() {
  return h(
    "div.stack",
    {},
    h("p.subtitle", {}, t("profile.none")),
    h("p.subtitle", {}, t("code.elsewhere")),
    link(t("code.title"), { page: "link" }, { class: "button" }),
  );
}
