// One room, from the first `join` to going home: it chooses the view for the room's phase.

import { closeDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { explain, t } from "../core/i18n.js";
import { announce, toast } from "../core/notify.js";
import { redraw } from "../core/redraw.js";
import { address, go, redirect } from "../core/router.js";
import { Witness } from "../game/commitment.js";
import { Draft } from "../game/draft.js";
import { narrate } from "../game/narration.js";
import { isDecided, isHoldingRoomOpen, isRunning, othersKeen, roomCode } from "../game/room.js";
import { Typing } from "../game/typing.js";
import { language } from "../net/config.js";
import { forgetQuickMatch, quickMatchAgain } from "../net/quick-match.js";
import { Session } from "../net/session.js";
import { connectionStatus, outsideView } from "../views/connection.js";
import { lobbyView } from "../views/lobby.js";
import { matchView } from "../views/match.js";
import { homeLink, page } from "../views/page.js";
import { rematch } from "../views/rematch.js";
import { waiting } from "../views/remote.js";
import { resultsView } from "../views/results.js";
import { confirmFirst } from "../views/sheet.js";
import { reviewScreen } from "./review.js";

/** @import { Room } from "../protocol.js" */
/** @import { Screen } from "../core/router.js" */

/**
 * @param {string} linkedCode
 * @returns {Screen}
 */
export function roomScreen(linkedCode) {
  const code = roomCode(linkedCode);
  const session = new Session(code, roomChanged, turnedAway);
  const roomLanguage = () => language(session.room?.options.language ?? "");
  const draft = new Draft(session);
  const typing = new Typing(draft, roomLanguage);
  const witness = new Witness();
  const opening = new URLSearchParams(location.search);
  // A review opened from the results keeps the seat, for a rematch.
  let review = reviewAt(opening);
  let hasAgreedToLeave = false;
  let isFindingAnother = false;
  session.enter(opening.has("watch") ? "watch" : "join");

  /** @param {URLSearchParams} query */
  function reviewAt(query) {
    const matchId = query.get("review");
    return matchId ? reviewScreen(matchId, { room: code }, rematchOffer) : null;
  }

  function rematchOffer() {
    const { room, problem } = session;
    const isOffered = room && room.you !== null && !problem && othersKeen(room).length > 0;
    return isOffered && rematch(contextFor(room));
  }

  /** A reload must not turn a watcher into a player. */
  function ownAddress() {
    return address(session.room?.you === null ? { room: code, watch: "1" } : { room: code });
  }

  function isPlaying() {
    const { room, problem } = session;
    return room !== null && !problem && room.you !== null && isRunning(room) && !isDecided(room);
  }

  /**
   * @param {Room} room
   * @param {Room | null} before
   */
  function roomChanged(room, before) {
    forgetQuickMatch();
    draft.follow(room);
    witness.follow(room);
    if (isPlaying() && room.match_id !== before?.match_id) {
      closeDialog();
      review = null;
    }
    if (!review && `/${location.search}` !== ownAddress()) {
      history.replaceState(null, "", ownAddress());
    }
    const news = before && narrate(room, before, session.secondsLeft() ?? 0);
    if (news) announce(news);
  }

  /** @param {import("../protocol.js").Problem} problem */
  async function turnedAway(problem) {
    if (review && session.room) toast(explain(problem));
    isFindingAnother = true;
    const another = await quickMatchAgain(code, problem)?.catch(() => null);
    if (another && another !== code && isFindingAnother) redirect({ room: another });
    isFindingAnother = false;
    redraw();
  }

  /**
   * @param {string} action
   * @param {object} [fields]
   */
  async function act(action, fields) {
    const problem = await session.send(action, fields);
    if (problem) toast(explain(problem));
  }

  /** @param {URLSearchParams} query */
  function keeps(query) {
    if (roomCode(query.get("room") ?? "") === code) {
      review = isPlaying() ? null : reviewAt(query);
      return true;
    }
    const { room, problem } = session;
    if (hasAgreedToLeave || !room || problem) return false;
    if (!isPlaying() && !isHoldingRoomOpen(room)) return false;
    // Leaving forfeits the match or closes the room, and a stray swipe back must not do that.
    history.pushState(null, "", ownAddress());
    if (isPlaying()) confirmFirst("leave.title", `leave.${room.options.mode}`, goHome);
    else confirmFirst("leave.closeTitle", "leave.close", goHome);
    return true;
  }

  function goHome() {
    hasAgreedToLeave = true;
    go({});
  }

  function frame() {
    return { back: homeLink(), status: connectionStatus(session) };
  }

  /** @param {Room} room */
  function contextFor(room) {
    return { room, language: roomLanguage(), session, draft, typing, witness, act, ...frame() };
  }

  function view() {
    const { room, problem } = session;
    if (review) return review.view();
    if (problem && !isFindingAnother) return outsideView(session, problem);
    if (!room) {
      return page(
        { name: "notice", title: t("connection.joining"), ...frame() },
        h("p.room-code", {}, code),
        waiting(),
      );
    }
    const context = contextFor(room);
    if (isRunning(room)) return matchView(context);
    return room.phase === "finished" && room.result
      ? resultsView(context, room.result)
      : lobbyView(context);
  }

  function close() {
    isFindingAnother = false;
    typing.stop();
    session.leave();
  }

  return { view, keeps, close };
}
