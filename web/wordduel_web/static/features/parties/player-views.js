// A party as a player sees it: the wait, a race's board and keyboard, and their place.

import { h } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { legend, ownBoard, revealedRow, tilesNote } from "../../game/board.js";
import { clock, closingBanner, countdown } from "../../game/clock.js";
import { keyboard } from "../../game/keyboard.js";
import { dictionaryLink, verdictNote } from "../../game/reveal.js";
import { isClockRunning } from "../../game/rules.js";
import { connectionStatus } from "../../game/session.js";
import { cardHolder } from "../../players/guest.js";
import { playerName, youTag } from "../../players/names.js";
import { button, link } from "../../ui/controls.js";
import { heading, homeButton, homeLink, page, topBar } from "../../ui/page.js";
import { waiting } from "../../ui/requests.js";
import { reportButton } from "../moderation/report-button.js";
import {
  clueLine,
  describeBoard,
  describeParty,
  describePlace,
  lastWord,
  lengthNotes,
  roundTitle,
  whatNext,
} from "./phrases.js";

/** @import { Draft } from "../../game/draft.js" */
/** @import { Typing } from "../../game/keyboard.js" */
/** @import { Language, Party } from "../../protocol.js" */
/** @import { PartySession } from "./session.js" */

/**
 * @typedef {object} Context
 * @property {Party} party
 * @property {NonNullable<Party["you"]>} you
 * @property {PartySession} session
 * @property {Language} language
 * @property {Draft} draft
 * @property {Typing} typing
 */

/**
 * @param {Context} context
 * @param {() => unknown} leave
 */
export function lobbyView({ party, you, session }, leave) {
  return page(
    { name: "party-lobby", title: t("party.youAreIn"), status: connectionStatus(session) },
    h("p.own-name", {}, h("bdi", {}, you.name)),
    h("p.subtitle", {}, t("party.waitToStart")),
    waiting(),
    h(
      "div.panel",
      {},
      h("p", {}, t(party.options.list_size ? "party.goal" : "help.goal")),
      legend(),
      h("p", {}, t("party.points")),
    ),
    tilesNote(party.options.language),
    h("p.warning", {}, t("party.hostSees")),
    button(t("party.leave"), leave, { class: "quiet" }),
  );
}

/** @param {Context} context */
export function roundView(context) {
  const { party, you, session, language, draft, typing } = context;
  return [
    topBar(
      homeLink(),
      h("div.title", {}, heading(roundTitle(party))),
      clock(party, party.options.round_seconds, session.secondsLeft()),
      connectionStatus(session),
    ),
    h(
      "main.match.race.party",
      { key: party.round_id, "data-phase": party.phase },
      typing.field(),
      h("div.prompt", {}, banner(context), party.phase !== "reveal" && clueLine(party)),
      ownBoard(you.rows, draft, language),
      keyboard(context, you.rows),
      party.phase === "card" && roundCard(context),
      party.phase === "reveal" && revealCard(context),
    ),
  ];
}

/** @param {Context} context */
export function endView({ party, you, session }) {
  const title = describePlace(you, party.players) || t("party.over");
  const isListed = party.top.some(({ player_id }) => player_id === you.player_id);
  const ranked = [...party.top, ...(isListed ? [] : [{ ...you, rank: you.rank ?? 0 }])];
  const scorers = ranked.filter(({ total }) => total > 0);
  const places = scorers.map((player) =>
    h(
      "li",
      { class: player.player_id === you.player_id && "winner" },
      h("span.place", {}, number(player.rank)),
      playerName(player),
      youTag(player.player_id === you.player_id),
      h("b", {}, number(player.total)),
    ),
  );
  const review = { review: party.code, of: "party" };
  return page(
    { name: "party-end", title, status: connectionStatus(session) },
    h("p.own-name", {}, t("count.points", { count: you.total })),
    h("p.subtitle", {}, describeParty(party.options, party.round ?? 0)),
    lastWord(party),
    party.round !== null && link(t("review.title"), review, { class: "button primary" }),
    places.length > 0 && h("ol.panel.seats.standings", {}, places),
    homeButton(),
    !cardHolder && reportButton(scorers, you.player_id),
  );
}

/** @param {Context} context */
function banner({ party, you, session, draft }) {
  if (isClockRunning(party) && !draft.isOpen) {
    const { solve_order: order } = you;
    return h("p.banner", {}, order ? t("party.solved", { order }) : t("race.outOfRows"));
  }
  if (party.phase === "closing") {
    return closingBanner(t("party.closing"), session.secondsLeft());
  }
  return h("p.banner", {}, playerName(you), h("b", {}, t("count.points", { count: you.total })));
}

/** @param {Context} context */
function roundCard({ party, session }) {
  return h(
    "section.card.round-card",
    {},
    h("h2", {}, roundTitle(party)),
    countdown(session.secondsLeft()),
    lengthNotes(party),
    tilesNote(party.options.language),
  );
}

/** @param {Context} context */
function revealCard({ party, you, session, language }) {
  const { word = "", letters = "" } = party.reveal ?? {};
  const place = describePlace(you, party.players);
  return h(
    "section.card.reveal-card",
    {},
    h("h2", {}, `${t("reveal.title")} `, dictionaryLink(language.code, word)),
    revealedRow(language, letters),
    clueLine(party),
    h("p.earned", {}, h("b", {}, `+${number(you.points ?? 0)}`), describeBoard(you.rows)),
    place && h("p.own-place", {}, place),
    h("small", {}, whatNext(party, session.secondsLeft())),
    verdictNote(session.live?.verdict),
  );
}
