// What a host is shown of any results: the words by how hard they were, and the files to keep.

import { h } from "../../core/dom.js";
import { saveFile } from "../../core/files.js";
import { locale, number, percent, t } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { inLanguage } from "../../game/letters.js";
import { table } from "../../ui/charts.js";
import { button, tag } from "../../ui/controls.js";
import { OwnWords } from "./own-words.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Place } from "../../core/router.js" */
/** @import { UsedList } from "../../protocol.js" */
/** @import { RequestRunner } from "../../ui/requests.js" */

/**
 * @typedef {{word: string, clue: string | null, tried: number, solved_in: number[], note?: Child}} PlayedWord
 * @typedef {{language: string, separator: "comma" | "semicolon"}} FileQuery
 */

/**
 * @param {RequestRunner} requests
 * @param {string} name The file's, without its ending.
 * @param {(format: "csv" | "xlsx", query: FileQuery) => Promise<ArrayBuffer>} fetchFile
 */
export function downloadButtons(requests, name, fetchFile) {
  /** @param {"csv" | "xlsx"} format */
  const download = (format) => () =>
    requests.run(async () => {
      // Excel's lists go by the computer's region, of which the browser's own format tells most.
      const separator = (1.5).toLocaleString().includes(",") ? "semicolon" : "comma";
      saveFile(`${name}.${format}`, await fetchFile(format, { language: locale, separator }));
    });
  return h(
    "div.buttons",
    { "aria-busy": String(requests.isRunning) },
    button(t("results.xlsx"), download("xlsx"), { class: "primary" }),
    button(t("results.csv"), download("csv")),
  );
}

/**
 * @param {PlayedWord[]} played
 * @param {string} language
 * @param {Child[]} after
 */
export function hardestPanel(played, language, ...after) {
  const words = played
    .map(difficulty)
    .sort((a, b) => (a.share ?? 2) - (b.share ?? 2) || b.mean - a.mean);
  const rows = words.map(({ word, note, tried, solved, share, mean }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("span", inLanguage(language), word), note),
      h(
        "td.share",
        { style: { "--share": share ?? 0 } },
        share === null ? "–" : percent(share),
        tag(t("results.ofTried", { count: solved, players: tried })),
      ),
      h("td", {}, solved ? number(mean, 1) : "–"),
    ),
  );
  const titles = [t("openers.word"), t("results.solved"), t("results.mean")];
  return h(
    "section.panel.hardest",
    {},
    h("h2", {}, t("results.hardest")),
    table(titles, rows),
    after,
  );
}

/**
 * @param {RequestRunner} requests
 * @param {PlayedWord[]} played
 * @param {UsedList["language"]} language
 * @param {Place} place Where the new list is then waiting.
 */
export function missedListButton(requests, played, language, place) {
  const missed = played.map(difficulty).filter(({ tried, solved }) => solved < tried);
  const prepare = () =>
    requests.run(async (signal) => {
      const words = new OwnWords(language);
      await words.reuse({ language, entries: missed.map(({ word, clue }) => ({ word, clue })) });
      words.close();
      if (!signal.aborted) go(place);
    });
  return missed.length > 0 && button(t("results.missedList"), prepare);
}

/** @param {PlayedWord} played */
function difficulty(played) {
  const { tried, solved_in: counts } = played;
  const solved = counts.reduce((sum, count) => sum + count, 0);
  const guesses = counts.reduce((sum, count, row) => sum + count * (row + 1), 0);
  return {
    ...played,
    solved,
    share: tried ? solved / tried : null,
    mean: solved && guesses / solved,
  };
}
