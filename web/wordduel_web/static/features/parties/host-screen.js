// Setting a party up, and the way back to those that one has hosted.

import { api, language, languageAt } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { dateAndTime, number, t } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { recall, remember } from "../../core/storage.js";
import {
  button,
  link,
  panelLink,
  segments,
  toggle,
  wordLanguageSelect,
} from "../../ui/controls.js";
import { page, storageWarning } from "../../ui/page.js";
import { pagedList, RequestRunner } from "../../ui/requests.js";
import { loadScreen } from "../../ui/screens.js";
import { createParty, hostedParties } from "../../wordduel_sdk/parties.js";
import { tally, titleField, wordsPanel } from "./list-views.js";
import { OwnWords } from "./own-words.js";
import { timeOfParty, titleOf } from "./phrases.js";

/** @import { Place, Screen } from "../../core/router.js" */
/** @import { PartyOptions, PartySummary } from "../../protocol.js" */

/** @typedef {Omit<PartyOptions, "language" | "list_size">} Choices */

/** @type {Choices} */
const USUAL = {
  rounds: 5,
  round_seconds: 120,
  pace: "host",
  closing_window: false,
  names: "chosen",
  clues: "shown",
};
const ROUNDS = [1, 3, 5, 10, 15, 20];
const CLOCKS = /** @type {const} */ ([60, 90, 120, 180, 240]);

/**
 * @param {URLSearchParams} query It may name a group that the party is `for`, and its language. With
 *   `seats=class`, that group is a class.
 * @returns {Screen}
 */
export function openScreen(query) {
  const groupId = query.get("for");
  const isForClass = query.get("seats") === "class";
  /** @type {Choices} */
  const choices = { ...USUAL, ...recall("party") };
  const words = new OwnWords(languageAt(query));
  const requests = new RequestRunner();
  const hosted = pagedList(
    (cursor) => hostedParties(api, cursor).then((page) => [page.parties, page.cursor]),
    hostedItem,
    { kept: "host.kept", none: "host.none" },
  );
  let hasOwnWords = words.field.value !== "";
  if (hasOwnWords) words.offerUsed();

  /** @param {Partial<Choices>} changes */
  function change(changes) {
    Object.assign(choices, changes);
    redraw();
  }

  /** A short list can be played whole. */
  function roundCounts() {
    const most = Math.min(Math.max(...ROUNDS), (hasOwnWords && words.taken.length) || Infinity);
    return [...ROUNDS.filter((count) => count < most), most];
  }

  function chosenRounds() {
    const counts = roundCounts();
    return counts.find((count) => count >= choices.rounds) ?? Math.max(...counts);
  }

  /** @param {AbortSignal} signal */
  async function open(signal) {
    const own = hasOwnWords ? await words.confirmed() : undefined;
    if (own === null) return;
    await loadScreen("wall");
    const rounds = chosenRounds();
    const seconds = CLOCKS.find((value) => value === choices.round_seconds);
    const wish = {
      ...choices,
      rounds,
      round_seconds: seconds,
      language: words.language,
      words: own,
      title: recall("title"),
      group_id: groupId,
      names: isForClass ? undefined : choices.names,
    };
    const { code } = await createParty(api, wish);
    remember("party", choices);
    remember("title", null);
    if (own) words.discard();
    if (!signal.aborted) go({ party: code, host: "1" });
  }

  function wordsChoice() {
    const sources = [
      { value: false, label: t("host.ourWords") },
      { value: true, label: t("host.ownWords") },
    ];
    return h(
      "div.panel",
      {},
      wordLanguageSelect(words.language, (code) => words.chooseLanguage(code)),
      segments(t("result.words"), sources, hasOwnWords, (isOwn) => {
        hasOwnWords = isOwn;
        if (isOwn) words.offerUsed();
        redraw();
      }),
      hasOwnWords && wordsPanel(words, () => requests.run(() => words.offerMoreUsed())),
    );
  }

  function options() {
    const rounds = roundCounts().map((value) => ({ value, label: number(value) }));
    const clocks = CLOCKS.map((value) => ({ value, label: t("count.seconds", { count: value }) }));
    return h(
      "div.panel",
      {},
      titleField(t("host.titleExample")),
      segments(t("options.rounds"), rounds, chosenRounds(), (rounds) => change({ rounds })),
      segments(t("options.clock"), clocks, choices.round_seconds, (round_seconds) =>
        change({ round_seconds }),
      ),
      toggle(t("host.auto"), choices.pace === "auto", (isOn) =>
        change({ pace: isOn ? "auto" : "host" }),
      ),
      toggle(t("host.closing"), choices.closing_window, (closing_window) =>
        change({ closing_window }),
      ),
      !isForClass &&
        toggle(t("host.generated"), choices.names === "generated", (isOn) =>
          change({ names: isOn ? "generated" : "chosen" }),
        ),
      !isForClass && choices.names === "generated" && h("small", {}, t("host.generatedNote")),
      hasOwnWords &&
        words.taken.some(({ clue }) => clue) &&
        toggle(t("host.holdClues"), choices.clues === "at_reveal", (isOn) =>
          change({ clues: isOn ? "at_reveal" : "shown" }),
        ),
    );
  }

  const view = () =>
    page(
      { name: "host", title: t("host.title") },
      h(
        "p.subtitle",
        {},
        t(isForClass ? "host.forClass" : groupId ? "group.playHow" : "host.pitch"),
      ),
      storageWarning(),
      h(
        "div.panels",
        {},
        wordsChoice(),
        options(),
        h(
          "div.dock",
          {},
          hasOwnWords && tally(words),
          button(t("host.open"), () => requests.run(open), {
            class: "primary",
            "aria-busy": String(requests.isRunning),
          }),
        ),
      ),
      h("h2", {}, t("host.past")),
      hosted.view(),
    );

  function close() {
    requests.stop();
    hosted.close();
    words.close();
  }

  return { view, close };
}

/** @param {PartySummary} party */
function hostedItem(party) {
  const { code, options, phase, players } = party;
  const isOver = phase === "finished";
  const summary = h(
    "span",
    {},
    titleOf(party),
    h(party.title ? "span" : "b", {}, dateAndTime(timeOfParty(party))),
    h(
      "span",
      {},
      `${code}\u00a0· ${t("count.players", { count: players })}\u00a0· `,
      t(isOver ? "results.title" : "host.carryOn"),
    ),
    h(
      "small",
      {},
      language(options.language).name,
      options.list_size > 0 && `\u00a0· ${t("host.ownWords")}`,
    ),
  );
  /** @type {Place} */
  const place = isOver ? { results: code } : { party: code, host: "1" };
  const soFar =
    !isOver &&
    party.played_at !== null &&
    link(t("host.resultsSoFar"), { results: code }, { class: "button quiet" });
  return h("div.hosted", {}, panelLink(summary, place), soFar);
}
