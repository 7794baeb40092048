// A room after a match: the standings, and the way to another.

import { h } from "../../core/dom.js";
import { list, number, t } from "../../core/i18n.js";
import { describeOptions, headline } from "../../game/modes.js";
import { dictionaryLink, verdictNote } from "../../game/reveal.js";
import { avatar, nameOf, playerName, youTag } from "../../players/names.js";
import { button, link } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { page } from "../../ui/page.js";
import { withSheet } from "../../ui/sheet.js";
import { matchButton } from "../groups/ways-in.js";
import { challengeButton } from "../matches/challenges.js";
import { shareSheet } from "../matches/feature.js";
import { reportButton } from "../moderation/report-button.js";
import { ratingOutcome, tableOf } from "../ratings/rating.js";
import { whetherRated } from "../ratings/stakes.js";
import { offerButton } from "../slow-duels/ways-in.js";
import { outsideNote } from "./exits.js";
import { roomPanels } from "./lobby.js";
import { offlineNotes } from "./phrases.js";
import { seatRequest } from "./seats.js";
import { othersKeen, seatAt } from "./state.js";

/** @import { Result, Room } from "../../protocol.js" */
/** @import { RoomContext } from "./session.js" */

const CONFETTI_PIECES = 18;

/**
 * @param {RoomContext} context
 * @param {Result} result
 * @param {number} [you] The seat you played in, if you did.
 */
export function resultsView(context, result, you) {
  const { room, session, back, status } = context;
  const { problem } = session;
  const matchId = room.match_id ?? "";
  const review = { room: room.code, review: matchId };
  const share = withSheet(shareSheet, ({ showGrid }) => showGrid(matchId));
  const ownId =
    session.live?.playerId ?? result.standings.find(({ seat }) => seat === you)?.player_id;
  const words = room.past_rounds.map(({ word, language }) =>
    h("li", {}, dictionaryLink(language, word)),
  );
  const people = result.standings.filter(({ bot }) => !bot);
  const needsRoom =
    you === undefined || room.seats.length < 2 || room.watching.some((w) => w.wants_seat);
  const outcome =
    you !== undefined && ratingOutcome(room, { ...tableOf(room), players: result.standings, you });
  // That friends' matches are not rated must not push their rematch out of view.
  const isNews = room.quick || room.stakes.absent.length > 0;
  return page(
    { name: "results", title: headline(result, you), back, status },
    you !== undefined && result.winners.includes(you) && confetti(),
    h("p.subtitle", {}, t(`reason.${result.reason}`)),
    standings(result, you),
    isNews && outcome,
    h("ul.words", { "aria-label": t("result.words") }, words),
    verdictNote(session.live?.verdict),
    you !== undefined &&
      h(
        "div.buttons",
        {},
        link(t("review.title"), review, { class: "button" }),
        button(t("share.result"), share),
      ),
    problem ? outsideNote(session, problem, room) : rematch(context),
    !isNews && outcome,
    you !== undefined && result.mode === "race" && challengeButton(matchId),
    you !== undefined && !room.quick && !problem && people.length > 1 && matchButton(room.code),
    you !== undefined && offerButton(people, ownId, room.options.language),
    reportButton(result.standings, ownId),
    !room.quick &&
      !problem &&
      h("details", { open: needsRoom }, h("summary", {}, t("result.room")), roomPanels(context)),
  );
}

/**
 * @param {Result} result
 * @param {number | undefined} you
 */
function standings({ standings, winners, mode }, you) {
  const rows = standings.map((player) => {
    const hasWon = winners.includes(player.seat);
    return h(
      "li",
      { class: hasWon && "winner" },
      h("span.place", {}, hasWon ? icon("crown", t("result.winner")) : number(player.rank)),
      avatar(player, standings),
      playerName(player),
      youTag(player.seat === you),
      mode === "race" && h("b", {}, number(player.total)),
    );
  });
  return h("ol.panel.seats.standings", {}, rows);
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI_PIECES }, (_, index) =>
    h("i", { style: { "--across": index / CONFETTI_PIECES, "--late": ((index * 7) % 10) / 10 } }),
  );
  return h("div.confetti", { "aria-hidden": "true" }, pieces);
}

/**
 * Asking for another match, and seeing who else has. What asking brings up appears under the
 * button, never in its place: a second tap must not withdraw, or start the match for everyone.
 * @param {RoomContext} context
 */
function rematch(context) {
  const { room, session } = context;
  const you = seatAt(room, room.you);
  if (!you) return seatRequest(context);
  const hasAsked = you.wants_rematch;
  const keen = othersKeen(room);
  const queue = room.watching.filter(({ wants_seat }) => wants_seat);
  const seconds = session.secondsLeft();
  const isAlone = room.seats.length < 2 && !room.quick;
  const notes = [
    keen.length > 0 && t("rematch.wantedBy", { names: list(keen.map(nameOf)) }),
    ...offlineNotes(room),
    seconds !== null && t("rematch.startsIn", { count: seconds }),
    seconds === null && hasAsked && t(isAlone ? "lobby.needRival" : "rematch.waiting"),
    queue.length > 0 && t("watch.askedBy", { names: list(queue.map(nameOf)) }),
  ];
  // A countdown would be read out every second, and the narration says who has asked.
  const isSpoken = seconds === null && keen.length === 0 && queue.length === 0;
  const withdraw = () => session.act((live) => live.rematch(false));
  const start = () => session.start();
  return h(
    "div.stack.rematch",
    {},
    h("small.centred", {}, nextMatch(room)),
    rematchButton(context),
    h(
      "div.afterthoughts",
      {},
      hasAsked && button(t("rematch.withdraw"), withdraw, { class: "quiet" }),
      hasAsked &&
        room.hosting &&
        !isAlone &&
        button(t("rematch.startNow"), start, { class: "quiet" }),
    ),
    h("p.subtitle", { role: isSpoken && "status" }, notes.filter(Boolean).join(" · ")),
  );
}

/**
 * Others' request in one line, for under a review. The results have the rest.
 * @param {RoomContext} context
 */
export function rematchLine(context) {
  const seconds = context.session.secondsLeft();
  const names = list(othersKeen(context.room).map(nameOf));
  const note =
    seconds === null ? t("rematch.wantedBy", { names }) : t("rematch.startsIn", { count: seconds });
  const isUnrated = context.room.rematch_stakes?.why_unrated;
  const text = isUnrated ? `${t("rematch.unrated")} · ${note}` : note;
  return h("div.rematch-offer", {}, h("small", {}, text), rematchButton(context));
}

/**
 * What the player would be agreeing to.
 * @param {Room} room
 */
function nextMatch(room) {
  const stakes = room.rematch_stakes;
  if (!stakes) return t("rematch.next", { options: describeOptions(room.options) });
  const unless = stakes.why_unrated ? ` ${t("rematch.unlessBots")}` : "";
  return `${t("rematch.ask")} · ${whetherRated(stakes, tableOf(room))}${unless}`;
}

/** @param {RoomContext} context */
function rematchButton({ room, session }) {
  const hasAsked = seatAt(room, room.you)?.wants_rematch;
  const label = hasAsked ? [icon("check"), t("rematch.asked")] : t("rematch.ask");
  const ask = () => hasAsked || session.act((live) => live.rematch(true));
  return button(label, ask, { class: !hasAsked && "primary", "aria-disabled": hasAsked && "true" });
}
