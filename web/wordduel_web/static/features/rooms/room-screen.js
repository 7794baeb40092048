// One room, from the first `join` to going home: it chooses the view for the room's phase.

import { language } from "../../core/api.js";
import { closeDialog } from "../../core/dialog.js";
import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { clearToast, toast } from "../../core/notifications.js";
import { address, amendAddress, go, keepInHistory } from "../../core/router.js";
import { Draft } from "../../game/draft.js";
import { Typing } from "../../game/keyboard.js";
import { isRunning } from "../../game/rules.js";
import { askInPage, runningElsewhere } from "../../game/running-match.js";
import { connectionStatus } from "../../game/session.js";
import { homeLink, page } from "../../ui/page.js";
import { waiting } from "../../ui/requests.js";
import { lazyScreen, loadScreen } from "../../ui/screens.js";
import { roomCode } from "../../wordduel_sdk/index.js";
import { askBeforeGoing, costOfLeaving, outsideView, whyOutside } from "./exits.js";
import { lobbyView } from "./lobby.js";
import { matchView } from "./match.js";
import { hasEntered } from "./new-room.js";
import { tellChange, tellTime } from "./news.js";
import { seatInResult } from "./phrases.js";
import { rematchLine, resultsView } from "./results.js";
import { RoomSession } from "./session.js";
import { isPlaying, othersKeen } from "./state.js";

/** @import { Place, Screen } from "../../core/router.js" */
/** @import { HeldPlace, Problem, Room } from "../../protocol.js" */

/**
 * @param {URLSearchParams} opening
 * @returns {Screen}
 */
export function openScreen(opening) {
  const code = codeAt(opening);
  const session = new RoomSession(code, { changed, ticked: tellTime, ended });
  const roomLanguage = () => language(session.room?.options.language ?? "");
  const draft = new Draft(() => session.target());
  const typing = new Typing(draft, roomLanguage);
  // A review opened from the results keeps the seat, for a rematch.
  let review = reviewAt(opening);
  /** @type {{room: Room, you: number} | null} The player's own result, which outlasts the seat. */
  let finish = history.state?.finish?.room.stakes ? history.state.finish : null; // 1.1 kept none.
  /** @type {"keep" | "leave" | null} */
  let seatChoice = null;
  const watch = opening.get("watch");
  /** @type {HeldPlace | undefined} Another match of theirs, until they choose to join all the same. */
  let running;
  let isOpen = true;
  if (watch !== null) session.enter(watch === "seat" ? "queue" : "watch");
  else if (hasEntered() || history.state?.hasJoined) join();
  else runningElsewhere(code).then(askOrJoin);
  // Home is the way back to a kept seat, so it must open in an outage too.
  loadScreen("home").catch(() => {});

  /** @param {HeldPlace | undefined} other */
  function askOrJoin(other) {
    running = other;
    if (isOpen && !running) join();
    redraw();
  }

  function join() {
    running = undefined;
    keepInHistory({ hasJoined: true });
    session.enter("join");
  }

  /** @param {URLSearchParams} query */
  function reviewAt(query) {
    return query.get("review") ? lazyScreen("review", query, rematchOffer) : null;
  }

  function closeReview() {
    review?.close?.();
    review = null;
  }

  function rematchOffer() {
    const { room, problem } = session;
    const isOffered = room && room.you !== null && !problem && othersKeen(room).length > 0;
    return isOffered && rematchLine(contextFor(room));
  }

  /** @returns {Place} */
  function ownPlace() {
    if (session.entry === "join") return { room: code };
    return { room: code, watch: session.entry === "queue" ? "seat" : "1" };
  }

  /**
   * @param {Room} room
   * @param {Room | null} before
   */
  function changed(room, before) {
    draft.follow();
    if (isPlaying(room) && room.match_id !== before?.match_id) {
      closeDialog();
      closeReview();
    }
    if (!review) amendAddress(ownPlace());
    const you = room.result ? seatInResult(room.result, session.live?.playerId) : undefined;
    if (finish || you !== undefined) {
      finish = you === undefined ? null : { room, you };
      keepInHistory({ finish });
    }
    if (before) tellChange(room, before, session.secondsLeft() ?? 0);
  }

  /** @param {Problem} problem */
  function ended(problem) {
    clearToast();
    if (review && session.room) toast(whyOutside(problem, session.room));
  }

  /** @param {URLSearchParams} query */
  function keeps(query) {
    const { room, problem } = session;
    if (query.get("room") && codeAt(query) === code) {
      if (!review?.keeps?.(query)) closeReview();
      if (!room || problem || !isPlaying(room)) review ??= reviewAt(query);
      return true;
    }
    if (seatChoice || !costOfLeaving(session)) return false;
    // Back has already changed the address, and a stray swipe must cost nothing.
    history.pushState({ finish }, "", address(ownPlace()));
    closeReview();
    askBeforeGoing(session, (choice) => {
      seatChoice = choice;
      go({});
    });
    return true;
  }

  function frame() {
    return { back: homeLink(), status: connectionStatus(session) };
  }

  /** @param {Room} room */
  function contextFor(room) {
    return { room, language: roomLanguage(), session, draft, typing, ...frame() };
  }

  function view() {
    const { room, problem } = session;
    if (running) return askInPage(running, join);
    if (review) return review.view();
    if (finish?.room.result && (room || problem)) {
      return resultsView(contextFor(finish.room), finish.room.result, finish.you);
    }
    if (problem) return outsideView(session, problem);
    if (!room) {
      return page(
        { name: "notice", title: t("connection.joining"), ...frame() },
        h("p.room-code", { translate: "no" }, code),
        waiting(),
      );
    }
    const context = contextFor(room);
    if (isRunning(room)) return matchView(context);
    return room.result ? resultsView(context, room.result) : lobbyView(context);
  }

  function close() {
    isOpen = false;
    closeReview();
    typing.stop();
    // Out of touch with the room, we cannot know that leaving is free: a duel may have begun.
    const isInTouch = session.room && session.live?.status === "online";
    if (seatChoice ? seatChoice === "leave" : isInTouch) session.leave();
    else session.close();
  }

  return { view, keeps, close };
}

/** @param {URLSearchParams} query */
function codeAt(query) {
  return roomCode(query.get("room") ?? "") ?? "";
}
