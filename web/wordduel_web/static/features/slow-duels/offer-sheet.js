// Making an offer: to whom, in which language, and with how long for a move.

import { api, wordLanguage } from "../../core/api.js";
import { closeDialog } from "../../core/dialog.js";
import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { toast } from "../../core/notifications.js";
import { go } from "../../core/router.js";
import { cardHolder, noticePlayer } from "../../players/guest.js";
import { nameOf } from "../../players/names.js";
import { button, segments, select, wordLanguageSelect } from "../../ui/controls.js";
import { RequestRunner } from "../../ui/requests.js";
import { showSheet } from "../../ui/sheet.js";
import { offerDuel } from "../../wordduel_sdk/slow-duels.js";
import { rivalName, whyNotOffered } from "./phrases.js";

/** @import { Rival } from "./ways-in.js" */

const TURN_HOURS = /** @type {const} */ ([24, 72]);

/**
 * @param {Rival[]} rivals
 * @param {string} [language]
 */
export function showOffer(rivals, language = wordLanguage()) {
  const requests = new RequestRunner();
  /** @type {{language: string, turn_hours: 24 | 72, rival_id: string | null}} */
  const wish = { language, turn_hours: TURN_HOURS[0], rival_id: rivals[0]?.player_id ?? null };

  /** @param {Partial<typeof wish>} change */
  function choose(change) {
    Object.assign(wish, change);
    redraw();
  }

  const offer = () =>
    requests.run(async () => {
      const duel = await offerDuel(api, /** @type {any} */ (wish)).catch(whyNotOffered);
      await noticePlayer(duel.players[0]?.player_id ?? "");
      if (!new URLSearchParams(location.search).has("room")) return go({ duel: duel.duel_id });
      // To go there would be to leave the room, whose rematch may be about to start.
      closeDialog();
      toast(t("slow.entry.sent", { name: rivalName(duel) }));
    });

  function whom() {
    if (rivals.length === 0) return h("p", {}, t(cardHolder ? "slow.byClassLink" : "slow.byLink"));
    if (rivals.length === 1) return h("p", {}, t("slow.toRival", { name: nameOf(rivals[0]) }));
    const choices = rivals.map((own) => ({ value: own.player_id ?? "", label: nameOf(own) }));
    return select(t("slow.rival"), choices, wish.rival_id ?? "", (id) => choose({ rival_id: id }));
  }

  showSheet("slow.title", () => [
    whom(),
    segments(
      t("slow.turn"),
      TURN_HOURS.map((value) => ({ value, label: t(`slow.hours${value}`) })),
      wish.turn_hours,
      (hours) => choose({ turn_hours: hours }),
    ),
    wordLanguageSelect(wish.language, (code) => choose({ language: code })),
    h("small", {}, t("slow.unratedNote")),
    button(t(rivals.length ? "slow.send" : "slow.makeLink"), offer, { class: "primary" }),
  ]);
}
