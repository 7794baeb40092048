// Taking one's data away, or having it deleted.

import { h } from "../core/dom.js";
import { saveFile } from "../core/files.js";
import { date, t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { go } from "../core/router.js";
import { button, link } from "../ui/controls.js";
import { exportData, forget } from "../wordduel_sdk/player.js";
import { confirmLeaving } from "./earlier.js";
import { expectNewPlayer, game } from "./guest.js";

/** @type {import("../wordduel_sdk/player.js").Progress | null} While a download is under way. */
let progress = null;

/**
 * @param {import("../protocol.js").Profile} profile
 * @param {import("../app/profile-screen.js").Change} change
 * @param {import("../app/profile-screen.js").Afresh} afresh
 */
export function ownDataPanel(profile, change, afresh) {
  const askToForget = () =>
    afresh(() => confirmLeaving("forget.title", "forget.warning", () => change(forgetMe)));
  return h(
    "section.panel",
    {},
    h("h2", {}, t("data.title")),
    h("small", {}, t("data.kept", { date: date(profile.expires_at) })),
    h(
      "div.buttons",
      {},
      button(t("data.download"), () => change(download)),
      button(t("forget.title"), askToForget, { class: "danger" }),
    ),
    progress && progressNote(progress),
    link(t("privacy.title"), { page: "privacy" }, { class: "button quiet" }),
  );
}

/** @param {NonNullable<typeof progress>} progress */
function progressNote({ items, isWaiting }) {
  const fetched = t("data.progress", { count: items });
  return h("p.warning", { role: "status" }, fetched, isWaiting && ` ${t("data.waiting")}`);
}

/** @param {AbortSignal} signal */
async function download(signal) {
  /** @param {typeof progress} latest */
  function onProgress(latest) {
    progress = latest;
    redraw();
  }
  const data = await exportData(game, { onProgress, signal }).finally(() => onProgress(null));
  saveFile("word-duel.json", JSON.stringify(data, null, 2));
}

async function forgetMe() {
  await forget(game);
  expectNewPlayer();
  go({});
}
