// A party's big screen. For its host it has the controls too, so one laptop can do both.

import { api } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { clearToast } from "../../core/notifications.js";
import { redirect } from "../../core/router.js";
import { isClockRunning } from "../../game/rules.js";
import { joinParty, watchParty } from "../../wordduel_sdk/parties.js";
import { hostBar } from "./host-bar.js";
import { codeAt, PartySession } from "./session.js";
import { boardsView, countdownView, lobbyView } from "./wall-crowd.js";
import { wallHeader } from "./wall-header.js";
import { podiumView, revealView } from "./wall-standings.js";

/** @import { Screen } from "../../core/router.js" */
/** @import { Party } from "../../protocol.js" */
/** @import { Wall } from "./session.js" */

/** Two hundred can guess in the same second. */
const DRAW_EVERY_MS = 100;

/**
 * @param {URLSearchParams} query
 * @returns {Screen}
 */
export function openScreen(query) {
  const code = codeAt(query);
  const isHost = query.has("host");
  const session = new PartySession({ changed, ticked() {}, ended: clearToast });
  const stopStayingAwake = stayAwake();
  let isDrawDue = false;
  addEventListener("resize", redraw);
  enter();

  async function enter() {
    await session.begin((signal) => (isHost ? joinParty : watchParty)(api, code, { signal }));
    session.live?.on("boards", () => {
      if (isDrawDue) return;
      isDrawDue = true;
      setTimeout(() => {
        isDrawDue = false;
        redraw();
      }, DRAW_EVERY_MS);
    });
  }

  /** @param {Party} party */
  function changed(party) {
    if (party.you) redirect({ party: code });
  }

  function view() {
    const { state: party, problem, live } = session;
    if (problem || !party || !live) return session.outsideView(code, enter, isHost);
    // A new round's state comes a moment before its boards.
    const boards = live.boards.map((board) =>
      board.round === party.round
        ? board
        : { ...board, marks: [], solve_order: null, points: null },
    );
    const wall = { party, boards, session };
    return [
      h(
        "div.wall",
        {},
        wallHeader(wall),
        h("main", { key: "wall", "data-phase": party.phase }, stage(wall)),
        party.hosting && hostBar(wall),
      ),
    ];
  }

  function close() {
    removeEventListener("resize", redraw);
    stopStayingAwake();
    session.close();
  }

  return { view, close };
}

/** @param {Wall} wall */
function stage(wall) {
  const { phase } = wall.party;
  if (isClockRunning(wall.party)) return boardsView(wall);
  if (phase === "card") return countdownView(wall);
  if (phase === "reveal") return revealView(wall);
  return phase === "lobby" ? lobbyView(wall) : podiumView(wall);
}

/** Nobody touches a screen for many minutes. Only an https page may keep it on. */
function stayAwake() {
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let lock;
  function request() {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => {});
  }
  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    lock?.then((held) => held?.release());
  };
}
