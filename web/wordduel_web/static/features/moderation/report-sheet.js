// Telling the site's operator of a player. Refusals are toasts, so that the sheet keeps its size.

import { api } from "../../core/api.js";
import { closeDialog } from "../../core/dialog.js";
import { h, redraw } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { toast } from "../../core/notifications.js";
import { nameOf } from "../../players/names.js";
import { button, segments } from "../../ui/controls.js";
import { RequestRunner } from "../../ui/requests.js";
import { showSheet } from "../../ui/sheet.js";
import { report } from "../../wordduel_sdk/player.js";

/** @import { View } from "../../core/dom.js" */
/** @import { Problem } from "../../protocol.js" */

/** @typedef {{player_id: string | null, name: string, bot?: unknown, program?: boolean, rank?: number}} Listed */

const REASONS = /** @type {const} */ (["name", "cheating"]);

/**
 * @param {Listed[]} players As they are now: someone who leaves can still be reported.
 * @param {typeof report} [file] Where their names are not those of a room or a profile.
 */
export function showReport(players, file = report) {
  const requests = new RequestRunner();
  let playerId = (players.length === 1 && players[0]?.player_id) || "";
  /** @type {(typeof REASONS)[number] | undefined} */
  let reason;

  /** @param {Element} pressed */
  async function send(pressed) {
    if (!playerId || !reason) return toast(t("report.incomplete"));
    const { name } = players.find((player) => player.player_id === playerId) ?? {};
    await file(api, playerId, reason, name).catch((problem) => Promise.reject(inOwnWords(problem)));
    // Another sheet may have taken this one's place.
    if (pressed.isConnected) closeDialog();
    toast(t("report.sent"));
  }

  function whom() {
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => {
      playerId = target.value;
    };
    /** @type {(value: string | null, label: string) => View} */
    const option = (value, label) => h("option", { value, selected: value === playerId }, label);
    const options = [
      ...(players.length > 1 ? [option("", t("report.choose"))] : []),
      ...players.map((player) => option(player.player_id, labelOf(player))),
    ];
    const select = h("select", { onchange, autofocus: true }, options);
    return h("label.select", {}, h("span", {}, t("leaders.player")), select);
  }

  function why() {
    const reasons = REASONS.map((value) => ({ value, label: t(`report.${value}`) }));
    return segments(t("report.reason"), reasons, reason, (chosen) => {
      reason = chosen;
      redraw();
    });
  }

  showSheet("report.title", () => [
    whom(),
    why(),
    h("p", {}, t("report.how")),
    button(
      t("report.send"),
      ({ target }) => requests.run(() => send(/** @type {Element} */ (target))),
      {
        class: "primary",
        "aria-busy": String(requests.isRunning),
      },
    ),
  ]);
}

/** @param {Listed} player A leaderboard can have namesakes, whom their places tell apart. */
function labelOf({ name, program, rank }) {
  return (rank ? `${number(rank)}. ` : "") + nameOf({ name, program });
}

/** @param {Problem} problem */
export function inOwnWords(problem) {
  const { code } = problem;
  const isOwn = code === "not_found" || code === "rate_limited" || code === "invalid";
  return isOwn ? { code: "", message: t(`reportError.${code}`) } : problem;
}
