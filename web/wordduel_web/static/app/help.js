import { config } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { legend, tilesNote } from "../game/board.js";
import { showSheet } from "../ui/sheet.js";

export function showHelp() {
  showSheet("help.title", () => [
    h("p", {}, t("help.goal")),
    legend(),
    ...config.languages.map(({ code }) => tilesNote(code)),
    h("h3", {}, t("mode.race")),
    h("p", {}, t("help.race")),
    h("h3", {}, t("mode.duel")),
    h("p", {}, t("help.duel")),
    h("h3", {}, t("help.puzzlesTitle")),
    h("p", {}, t("help.puzzles")),
    h("h3", {}, t("help.fairTitle")),
    h("p", {}, t("help.fair")),
  ]);
}
