// A mode's leaderboard, and how far the player is from it.

import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { amendAddress } from "../../core/router.js";
import { modeAt, modeSegments } from "../../game/modes.js";
import { ownProfile } from "../../players/guest.js";
import { playerName, youTag } from "../../players/names.js";
import { table } from "../../ui/charts.js";
import { page } from "../../ui/page.js";
import { remote } from "../../ui/requests.js";
import { leaderboard } from "../../wordduel_sdk/player.js";
import { reportButton } from "../moderation/report-button.js";
import { holdWarning, needsPanel } from "./needs.js";
import { ratingText, usualMode } from "./rating.js";

/** @import { Screen } from "../../core/router.js" */
/** @import { Leader, Mode, Profile } from "../../protocol.js" */

/**
 * @param {URLSearchParams} query
 * @returns {Screen}
 */
export function openScreen(query) {
  let mode = modeAt(query);
  let content = board();

  /** @param {Mode} chosen */
  function choose(chosen) {
    mode = chosen;
    content = board();
    amendAddress({ page: "leaderboards", mode });
  }

  async function load() {
    const profile = await ownProfile();
    mode ??= profile ? usualMode(profile.stats) : "race";
    return { profile, shown: mode, ...(await leaderboard(api, mode)) };
  }

  function board() {
    return remote(load, ({ profile, shown, players }) =>
      h(
        "div.stack",
        {},
        h("small.centred", {}, t("leaders.rules")),
        ownStanding(profile, shown, players),
        players.length ? leadersPanel(players, profile) : h("p.subtitle", {}, t("leaders.none")),
      ),
    );
  }

  const frame = () => ({ name: "leaderboards", title: t("leaders.title") });
  return { view: () => page(frame(), modeSegments(mode, choose), content()) };
}

/**
 * @param {Profile | null} profile
 * @param {Mode} mode
 * @param {Leader[]} players
 */
function ownStanding(profile, mode, players) {
  const rating = profile?.stats[mode].rating;
  const rank = players.find((player) => player.player_id === profile?.player_id)?.rank;
  const note = (/** @type {string} */ text) => h("p.warning", {}, text);
  if (rank) return note(t("leaders.place", { rank }));
  if (profile && !profile.listed) return holdWarning(profile) || note(t("leaders.unlisted"));
  if (!profile || !rating) return note(t(`leaders.unrated.${mode}`));
  return needsPanel(profile, mode) ?? note(t("leaders.below", { rating: ratingText(rating) }));
}

/**
 * @param {Leader[]} players
 * @param {Profile | null} profile
 */
function leadersPanel(players, profile) {
  const titles = ["#", t("leaders.player"), t("rating.title"), t("leaders.matches")];
  const rows = players.map(({ player_id: id, rank, name, rating, matches }) => {
    const isYou = id === profile?.player_id;
    const who = h("span", {}, playerName({ name, bot: null }), youTag(isYou));
    return h(
      "tr",
      { class: isYou && "you" },
      h("td", {}, number(rank)),
      h("th", { scope: "row" }, who),
      h("td", {}, h("b", {}, String(rating))),
      h("td", {}, number(matches)),
    );
  });
  return h("div.panel", {}, reportButton(players, profile?.player_id), table(titles, rows));
}
