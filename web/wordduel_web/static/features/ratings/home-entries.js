// Ratings, on the home page.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { MODES } from "../../game/modes.js";
import { describeRecord } from "../../players/holdings.js";
import { link } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { ratingText } from "./rating.js";

/** @import { Statistics } from "../../protocol.js" */

/** @param {Statistics} stats */
export function recordLink(stats) {
  const ratings = MODES.flatMap((mode) => {
    const { rating } = stats[mode];
    return rating ? `${t(`mode.${mode}`)} ${ratingText(rating)}` : [];
  });
  const rated = ratings.length > 0 && t("home.ratings", { ratings: ratings.join("\u00a0· ") });
  // One line of it, so that nothing moves.
  const record = describeRecord(
    stats.race.played + stats.duel.played ? { ...stats, daily: {} } : stats,
  );
  const lines = h("span", {}, h("b", {}, record), h("small", {}, rated));
  return link([lines, icon("next")], { page: "profile" }, { class: "record" });
}
