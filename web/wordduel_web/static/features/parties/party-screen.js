// A party, for one of its players: the door, and then the view for its phase.

import { language } from "../../core/api.js";
import { t } from "../../core/i18n.js";
import { clearToast } from "../../core/notifications.js";
import { go, keepInHistory, redirect } from "../../core/router.js";
import { Draft } from "../../game/draft.js";
import { warnOfTime } from "../../game/hurry.js";
import { Typing } from "../../game/keyboard.js";
import { game, ownProfile } from "../../players/guest.js";
import { page } from "../../ui/page.js";
import { remote } from "../../ui/requests.js";
import { loadScreen } from "../../ui/screens.js";
import { joinParty, lookUpParty } from "../../wordduel_sdk/parties.js";
import { isClockRunning, isFinished, isRunning } from "../rooms/state.js";
import { door } from "./door.js";
import { tellChange } from "./news.js";
import { endView, lobbyView, roundView } from "./player-views.js";
import { codeAt, PartyVisit } from "./session.js";

/** @import { Party } from "../../protocol.js" */

/**
 * @param {URLSearchParams} query
 * @returns {import("../../core/router.js").Screen}
 */
export function openScreen(query) {
  const code = codeAt(query);
  const visit = new PartyVisit({ changed, ticked, ended: clearToast });
  const partyLanguage = () => language(visit.state?.options.language ?? "");
  const draft = new Draft(target);
  const typing = new Typing(draft, partyLanguage);
  /** @type {(() => import("../../core/dom.js").Child[]) | null} Until they choose to go in. */
  let doorView = () => page({ name: "notice", title: t("party.title") }, arriving());
  let isOpen = true;
  const arriving = remote(arrive, () => null);
  loadScreen("home").catch(() => {}); // the way back, in an outage too

  async function arrive() {
    if (history.state?.hasJoined) return enter();
    const [party, profile] = await Promise.all([
      lookUpParty(game, code).catch(unlessGone),
      ownProfile(),
    ]);
    // Those who cannot come in are told why by the server, without first being asked for a name.
    const isShut = !party || party.locked || party.phase === "finished";
    if (isShut || profile?.room === code) enter();
    else doorView = door(party, profile?.name, enter);
  }

  function enter() {
    doorView = null;
    if (isOpen) visit.begin((signal) => joinParty(game, code, { signal }));
  }

  /** Someone who was turned away has yet to be asked for a name. */
  function tryAgain() {
    if (history.state?.hasJoined) enter();
    else redirect({ party: code });
  }

  function leave() {
    visit.leave();
    visit.live = null;
    keepInHistory({ hasJoined: false });
    go({});
  }

  /** @returns {import("../../game/draft.js").Target | null} */
  function target() {
    const { state: party, problem } = visit;
    if (!party?.you) return null;
    return {
      id: party.round_id,
      language: party.options.language,
      rows: party.you.rows,
      isOpen: !problem && isClockRunning(party) && !isFinished(party.you.rows),
      send: (word) => visit.attempt((live) => live.guess(word)),
    };
  }

  /**
   * @param {Party} party
   * @param {Party | null} before
   */
  function changed(party, before) {
    if (party.hosting) return redirect({ party: code, host: "1" });
    draft.follow();
    if (before) tellChange(party, before, visit.secondsLeft() ?? 0);
    else keepInHistory({ hasJoined: true });
  }

  /**
   * @param {Party} _
   * @param {number} secondsLeft
   */
  function ticked(_, secondsLeft) {
    if (draft.isOpen) warnOfTime(secondsLeft);
  }

  function view() {
    if (doorView) return doorView();
    const { state: party, problem } = visit;
    if (problem || !party?.you) return visit.outsideView(code, tryAgain);
    const context = { party, you: party.you, visit, language: partyLanguage(), draft, typing };
    if (isRunning(party)) return roundView(context);
    return party.phase === "lobby" ? lobbyView(context, leave) : endView(context);
  }

  function close() {
    isOpen = false;
    typing.stop();
    visit.close();
  }

  return { view, close };
}

/** @param {import("../../protocol.js").Problem} problem */
function unlessGone(problem) {
  return problem.code === "no_such_room" ? null : Promise.reject(problem);
}
