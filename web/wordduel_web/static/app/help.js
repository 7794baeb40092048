import { config } from "../core/api.js";
import { h } from "../core/dom.js";
import { optionalText, t } from "../core/i18n.js";
import { tile } from "../game/board.js";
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

export function legend() {
  const letters = [...t("help.letters")];
  const meanings = { G: t("help.placed"), A: t("help.elsewhere"), "-": t("help.absent") };
  const items = Object.entries(meanings).map(([mark, meaning], index) =>
    h("li", {}, tile(letters[index], mark), h("span", {}, meaning)),
  );
  return h("ul.legend", {}, items);
}

/** @param {string} code A word language. Where a tile is not a letter as read, a text says so. */
export function tilesNote(code) {
  const note = optionalText(`tiles.${code}`);
  return note && h("small.tiles-note", {}, note);
}
