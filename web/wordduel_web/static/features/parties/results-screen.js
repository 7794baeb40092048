// A party's results, for its host: which words were hard, everyone's guesses, and files to keep.

import { api } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { date, dateAndTime, list, number, t } from "../../core/i18n.js";
import { nameOf, playerName } from "../../players/names.js";
import { backLink, link } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { RequestRunner, remote } from "../../ui/requests.js";
import { results, resultsFile } from "../../wordduel_sdk/parties.js";
import { pastBoard } from "./past-board.js";
import { describeParty, timeOfParty, titleOf } from "./phrases.js";
import { downloadButtons, hardestPanel, missedListButton } from "./result-views.js";
import { codeAt, unlessGone } from "./session.js";

/** @import { Place, Screen } from "../../core/router.js" */
/** @import { PartyResults } from "../../protocol.js" */

/**
 * @param {URLSearchParams} query It may name the class that the party was `for`.
 * @returns {Screen}
 */
export function openScreen(query) {
  const code = codeAt(query, "results");
  const classId = query.get("for");
  /** @type {Place} */
  const nextParty = classId ? { page: "host", for: classId, seats: "class" } : { page: "host" };
  const requests = new RequestRunner();
  /** @type {Set<string>} Whose boards are drawn. All of 200 players' would be 120,000 tiles. */
  const opened = new Set();
  const loading = remote(
    () => results(api, code).catch(unlessGone),
    (party) => (party ? content(party) : h("p.warning", {}, t("results.expired"))),
  );

  /** @param {PartyResults} party */
  function content(party) {
    const about = [
      dateAndTime(timeOfParty(party)),
      t("count.players", { count: party.standings.length }),
    ];
    return h(
      "div.stack",
      {},
      h(
        "p.subtitle",
        {},
        titleOf(party),
        about.join("\u00a0· "),
        h("br"),
        describeParty(party.options, party.rounds.length),
      ),
      party.phase !== "finished" && h("p.warning", {}, t("results.soFar")),
      party.removed.length > 0 && removedNote(party),
      downloadButtons(requests, `wordduel-${code}`, (format, query) =>
        resultsFile(api, code, format, query),
      ),
      party.rounds.length > 0 &&
        hardestPanel(
          party.rounds,
          party.options.language,
          h("small", {}, t("results.counted")),
          missedListButton(requests, party.rounds, party.options.language, nextParty),
        ),
      h(
        "section.panel",
        {},
        h("h2", {}, t("results.standings")),
        h("small", {}, t("results.tapName")),
        h("ol.entrants", {}, ...party.standings.map((player) => entrant(party, player))),
      ),
      h("small.centred", {}, t("results.kept", { date: date(party.expires_at) })),
    );
  }

  /**
   * @param {PartyResults} party
   * @param {PartyResults["standings"][0]} player
   */
  function entrant(party, player) {
    const { player_id: id, rank, total, solved } = player;
    function ontoggle() {
      opened.add(id);
      redraw();
    }
    const found = h(
      "small",
      {},
      t("results.found", { count: solved, rounds: party.rounds.length }),
    );
    const line = [
      h("span.place", {}, number(rank)),
      h("div", {}, playerName(player), found),
      h("b", {}, number(total)),
    ];
    const boards = opened.has(id) && h("div.past-boards", {}, boardsOf(party, id));
    return h("li", {}, h("details", { ontoggle }, h("summary", {}, line), boards));
  }

  const frame = {
    name: "party-results",
    back: backLink(classId ? { class: classId } : { page: "host" }),
  };
  return {
    view: () => page({ ...frame, title: t("results.title") }, loading()),
    close: () => requests.stop(),
  };
}

/** @param {PartyResults} party */
function removedNote({ code, removed }) {
  const note = t("results.removed", {
    names: list(removed.map(nameOf)),
    players: t("lobby.players"),
  });
  return h("p.warning", {}, `${note} `, link(t("results.toParty"), { party: code, host: "1" }));
}

/**
 * @param {PartyResults} party
 * @param {string} id
 */
function boardsOf({ rounds, options }, id) {
  return rounds.map(({ word, boards }) => {
    const { rows = [], points = 0 } = boards.find(({ player_id }) => player_id === id) ?? {};
    return pastBoard({ word, rows, points }, options.language);
  });
}
