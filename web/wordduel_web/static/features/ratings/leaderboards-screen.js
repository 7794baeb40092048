// A mode's leaderboard, and how far the player is from it.

import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { amendAddress } from "../../core/router.js";
import { modeAt, modeSegments } from "../../game/modes.js";
import { ownProfile } from "../../players/guest.js";
import { playerName } from "../../players/names.js";
import { table } from "../../ui/charts.js";
import { tag } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { remote } from "../../ui/requests.js";
import { leaderboard } from "../../wordduel_sdk/player.js";
import { reportButton } from "../moderation/report-button.js";
import { ratingText } from "./rating.js";

/** @import { Screen } from "../../core/router.js" */
/** @import { Leader, Mode, Profile } from "../../protocol.js" */

const IDLE_LIMIT_MS = 30 * 86_400_000;

/**
 * @param {URLSearchParams} query
 * @returns {Screen}
 */
export function openScreen(query) {
  let mode = modeAt(query) ?? "race";
  let content = board(mode);

  /** @param {Mode} chosen */
  function choose(chosen) {
    mode = chosen;
    content = board(mode);
    amendAddress({ page: "leaderboards", mode });
  }

  const frame = () => ({ name: "leaderboards", title: t("leaders.title") });
  return { view: () => page(frame(), modeSegments(mode, choose), content()) };
}

/** @param {Mode} mode */
function board(mode) {
  return remote(
    () => Promise.all([leaderboard(api, mode), ownProfile()]),
    ([{ players }, profile]) =>
      h(
        "div.stack",
        {},
        h("small.centred", {}, t("leaders.rules")),
        profile && ownStanding(profile, mode, players),
        players.length ? leadersPanel(players, profile) : h("p.subtitle", {}, t("leaders.none")),
      ),
  );
}

/**
 * @param {Profile} profile
 * @param {Mode} mode
 * @param {Leader[]} players
 */
function ownStanding({ player_id: id, listed, stats }, mode, players) {
  const { rating } = stats[mode];
  const rank = players.find((player) => player.player_id === id)?.rank;
  if (rank) return h("p.warning", {}, t("leaders.place", { rank }));
  if (!listed) return h("p.warning", {}, t("leaders.unlisted"));
  if (!rating) return null;
  if (Date.now() - rating.latest_at > IDLE_LIMIT_MS) return h("p.warning", {}, t("leaders.idle"));
  const { matches, against_people: people } = rating;
  return h("p.warning", {}, t("leaders.progress", { rating: ratingText(rating), matches, people }));
}

/**
 * @param {Leader[]} players
 * @param {Profile | null} profile
 */
function leadersPanel(players, profile) {
  const titles = ["#", t("leaders.player"), t("rating.title"), t("leaders.matches")];
  const rows = players.map(({ player_id: id, rank, name, rating, matches }) => {
    const isYou = id === profile?.player_id;
    const who = h("span", {}, playerName({ name, bot: null }), tag(isYou && t("seat.you")));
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
