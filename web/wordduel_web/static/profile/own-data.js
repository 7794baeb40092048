// Taking one's data away, or having it deleted.

import { h } from "../core/dom.js";
import { saveFile } from "../core/files.js";
import { date, t } from "../core/i18n.js";
import { go } from "../core/router.js";
import { expectNewPlayer, game } from "../net/game.js";
import { button, link } from "../views/controls.js";
import { confirmFirst } from "../views/sheet.js";
import { exportData, forget } from "../wordduel_sdk/player.js";

/**
 * @param {import("../protocol.js").Profile} profile
 * @param {import("../screens/profile.js").Change} change
 */
export function ownDataPanel(profile, change) {
  const askToForget = () => confirmFirst("forget.title", "forget.warning", () => change(forgetMe));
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
    link(t("privacy.title"), { page: "privacy" }, { class: "button quiet" }),
  );
}

async function download() {
  const text = JSON.stringify(await exportData(game), null, 2);
  saveFile("word-duel.json", text);
}

async function forgetMe() {
  await forget(game);
  expectNewPlayer();
  go({});
}
