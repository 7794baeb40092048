import { game } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { amendAddress } from "../core/router.js";
import { dailyPanels, recordPanels } from "../features/ratings/profile-entries.js";
import { MODES } from "../game/modes.js";
import { devicesPanel, earlierPanel, ownDataPanel } from "../players/devices.js";
import { earlier, lookBack, mustChoose, ownProfile, replacedWarning } from "../players/guest.js";
import { showRename } from "../players/name-form.js";
import { button, link, segments, toggle } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { page } from "../ui/page.js";
import { Errand, remote } from "../ui/requests.js";
import { devices, holdings, ratingHistory, setListed } from "../wordduel_sdk/player.js";

/** @import { Afresh, Change, Own } from "../players/devices.js" */
/** @import { Profile } from "../protocol.js" */

/** @typedef {(typeof RECORDS)[number]} RecordName */

const RECORDS = /** @type {const} */ ([...MODES, "daily"]);

/**
 * @param {URLSearchParams} query
 * @returns {import("../core/router.js").Screen}
 */
export function openScreen(query) {
  const errand = new Errand();
  let mode = RECORDS.find((name) => name === query.get("mode"));
  /** @type {Own | null} */
  let own = null;
  /** @type {boolean | null} The switch's position, until the server has answered. */
  let wantsListing = null;

  async function load() {
    own = await loadOwn();
  }

  /** @type {Change} */
  const change = (work = async () => {}) => errand.run((signal) => work(signal).finally(load));

  /** @type {Afresh} Another device may have changed what a warning rests on. */
  async function afresh(ask) {
    const shown = own?.profile.player_id;
    let isStillShown = false;
    await errand.run(async (signal) => {
      await load();
      isStillShown = !signal.aborted && own?.profile.player_id === shown;
    });
    if (own && isStillShown) ask(own);
  }

  /** @param {boolean} isOn */
  async function list(isOn) {
    wantsListing = isOn;
    await change(() => setListed(game, isOn).catch(whyNotListed));
    wantsListing = null;
    redraw();
  }

  /** @param {RecordName} chosen */
  function choose(chosen) {
    mode = chosen;
    amendAddress({ page: "profile", mode });
    redraw();
  }

  /** @param {Own} own */
  function panels({ profile, devices, steps, held }) {
    const name = [h("bdi", {}, profile.name), icon("edit", t("name.change"))];
    const shown = mode ?? usualMode(profile.stats);
    const records = RECORDS.map((value) => ({
      value,
      label: t(value === "daily" ? "daily.title" : `mode.${value}`),
    }));
    const rename = () => showRename(profile.name, change);
    const guests = held && earlierPanel(held, mustChoose(), change);
    return h(
      "div.stack",
      { "aria-busy": String(errand.isRunning) },
      mustChoose() ? guests : replacedWarning(),
      button(name, rename, { class: "quiet name" }),
      segments(t("options.mode"), records, shown, choose),
      shown === "daily" ? dailyPanels(profile.stats) : recordPanels(profile.stats, shown, steps),
      h(
        "div.buttons",
        {},
        link(t("matches.title"), { page: "matches" }, { class: "button" }),
        link(t("leaders.title"), { page: "leaderboards", mode: shown }, { class: "button" }),
      ),
      toggle(t("leaders.listed"), wantsListing ?? profile.listed, list),
      devicesPanel(profile, devices, change, afresh),
      !mustChoose() && guests,
      ownDataPanel(profile, change, afresh),
    );
  }

  const content = remote(load, () => (own ? panels(own) : nobodyYet()));
  return {
    view: () => page({ name: "profile", title: t("profile.title") }, content()),
    close: () => errand.stop(),
  };
}

/** @param {import("../protocol.js").Problem} problem */
function whyNotListed(problem) {
  throw problem.code === "invalid" ? { code: "", message: t("leaders.delisted") } : problem;
}

/** @returns {Promise<Own | null>} */
async function loadOwn() {
  await lookBack();
  const profile = await ownProfile();
  if (!profile) return null;
  const modes = MODES.filter((mode) => profile.stats[mode].rating);
  const [listed, held, ...histories] = await Promise.all([
    devices(game),
    earlier.guests.length > 0 ? holdings(game) : null,
    ...modes.map((mode) => ratingHistory(game, mode)),
  ]);
  const steps = histories.flatMap(({ steps }) => steps);
  return { profile, devices: listed.devices, steps, held };
}

/**
 * @param {Profile["stats"]} stats
 * @returns {RecordName}
 */
function usualMode({ race, duel, daily }) {
  if (Object.values(daily).some(({ played }) => played > race.played + duel.played)) return "daily";
  // A rated match that everyone left moves only the rating.
  return duel.played > race.played || (duel.rating && !race.played) ? "duel" : "race";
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
