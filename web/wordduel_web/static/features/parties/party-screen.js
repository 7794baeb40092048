// A party, for one of its players: the door, and then the view for its phase.

import { api, language } from "../../core/api.js";
import { cue } from "../../core/cues.js";
import { closeDialog } from "../../core/dialog.js";
import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { announce, clearToast, toast } from "../../core/notifications.js";
import { go, keepInHistory, redirect } from "../../core/router.js";
import { recall, remember } from "../../core/storage.js";
import { warnOfTime } from "../../game/clock.js";
import { Draft } from "../../game/draft.js";
import { Typing } from "../../game/keyboard.js";
import { describeRow, spelled } from "../../game/letters.js";
import { isClockRunning, isFinished, isRunning } from "../../game/rules.js";
import { askInPage, holdsPlace } from "../../game/running-match.js";
import { ownProfile } from "../../players/guest.js";
import { nameField, whyNot } from "../../players/name-form.js";
import { nameOf } from "../../players/names.js";
import { button, link, textForm } from "../../ui/controls.js";
import { page, storageWarning } from "../../ui/page.js";
import { heedBan, RequestRunner, remote } from "../../ui/requests.js";
import { loadScreen } from "../../ui/screens.js";
import { joinParty, lookUpParty, record } from "../../wordduel_sdk/parties.js";
import { describeParty, describePlace, roundTitle, titleOf } from "./phrases.js";
import { endView, lobbyView, roundView } from "./player-views.js";
import { codeAt, PartySession, screenLink, unlessGone } from "./session.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Screen } from "../../core/router.js" */
/** @import { Target } from "../../game/draft.js" */
/** @import { Party, PartySummary, Problem } from "../../protocol.js" */

/**
 * @param {URLSearchParams} query
 * @returns {Screen}
 */
export function openScreen(query) {
  const code = codeAt(query);
  const session = new PartySession({ changed, ticked, ended: clearToast });
  const partyLanguage = () => language(session.state?.options.language ?? "");
  const draft = new Draft(target);
  const typing = new Typing(draft, partyLanguage);
  /** @type {(() => Child[]) | null} Until they choose to go in. */
  let doorView = () => page({ name: "notice", title: t("party.title") }, arriving());
  let isOpen = true;
  let isForClass = false;
  const arriving = remote(arrive, () => null);
  loadScreen("home").catch(() => {}); // the way back, in an outage too

  async function arrive() {
    const removedAs = await nameWhenRemoved(code);
    if (history.state?.hasJoined && !removedAs) return enter();
    const [party, profile] = await Promise.all([
      lookUpParty(api, code).catch(unlessGone),
      ownProfile(),
    ]);
    // Those who cannot come in are told why by the server, without first being asked for a name.
    const isShut = !party || party.locked || (party.phase === "finished" && !removedAs);
    isForClass = party?.for_class ?? false;
    // Joining would make a guest, of whom their card would then have to warn.
    if (isForClass && !profile) return showDoor(() => classOnlyView(code, tryAgain));
    // A pupil's name is the one that their class has.
    if (isShut || isForClass || profile?.has_card || (holdsPlace(code) && !removedAs))
      return enter();
    const running = profile?.rooms.find(isRunning);
    const ownDoor = door(party, profile?.name, removedAs, enter);
    doorView = running ? () => askInPage(running, () => showDoor(ownDoor)) : ownDoor;
  }

  /** @param {() => Child[]} view */
  function showDoor(view) {
    doorView = view;
    redraw();
  }

  function enter() {
    doorView = null;
    if (isOpen) session.begin((signal) => joinParty(api, code, { signal }));
  }

  /** From the start, since someone who was turned away or removed has to be asked for a name. */
  function tryAgain() {
    redirect({ party: code });
  }

  function leave() {
    session.leave();
    session.live = null;
    keepInHistory({ hasJoined: false });
    go({});
  }

  /** @returns {Target | null} */
  function target() {
    const { state: party, problem } = session;
    if (!party?.you) return null;
    return {
      id: party.round_id,
      language: party.options.language,
      length: party.word_length,
      rows: party.you.rows,
      isOpen: !problem && isClockRunning(party) && !isFinished(party.you.rows),
      send: (word) => session.attempt((live) => live.guess(word)),
    };
  }

  /**
   * @param {Party} party
   * @param {Party | null} before
   */
  function changed(party, before) {
    if (party.hosting) return redirect({ party: code, host: "1" });
    draft.follow();
    if (before) return tellChange(party, before, session.secondsLeft() ?? 0);
    keepInHistory({ hasJoined: true });
    remember("joined", code);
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
    const { state: party, problem } = session;
    if (isForClass && problem?.code === "locked") return classOnlyView(code, tryAgain);
    if (problem || !party?.you) {
      return session.outsideView(
        code,
        tryAgain,
        (why) => why.code === "locked" && screenLink(code),
      );
    }
    const context = { party, you: party.you, session, language: partyLanguage(), draft, typing };
    if (isRunning(party)) return roundView(context);
    return party.phase === "lobby" ? lobbyView(context, leave) : endView(context);
  }

  function close() {
    isOpen = false;
    typing.stop();
    session.close();
  }

  return { view, close };
}

/**
 * @param {string} code
 * @param {() => unknown} tryAgain
 */
function classOnlyView(code, tryAgain) {
  return page(
    { name: "outside", title: t("partyError.class") },
    link(t("card.title"), { page: "card" }, { class: "button primary" }),
    button(t("nav.retry"), tryAgain),
    screenLink(code),
  );
}

/** @param {string} code Null unless they have been removed from the last party that they joined. */
async function nameWhenRemoved(code) {
  if (recall("joined") !== code || !(await api.knownGuest())) return null;
  const own = await record(api, code).catch(() => null);
  return own?.options.names === "chosen" ? own.removed_as : null;
}

/**
 * What a player sees before joining: whose eyes are on them, and a name to choose.
 * @param {PartySummary} party
 * @param {string | undefined} present The guest's name, if there is a guest.
 * @param {string | null} removedAs The name that the host removed them with, perhaps for it.
 * @param {() => unknown} enter
 */
function door(party, present, removedAs, enter) {
  const { options } = party;
  const requests = new RequestRunner();
  const isChosen = options.names === "chosen";
  let complaint = "";

  /** @param {string} name */
  async function join(name) {
    const isAs = (/** @type {unknown} */ old) =>
      name.trim().toLowerCase() === `${old}`.toLowerCase();
    if (removedAs && [removedAs, present].some(isAs)) {
      complaint = t("party.sameName");
      return;
    }
    try {
      if (isChosen && name !== present) await api.rename(name);
      enter();
    } catch (error) {
      if (heedBan(error)) return;
      complaint = whyNot(name, /** @type {Problem} */ (error));
    }
  }

  return () =>
    page(
      { name: "door", title: t("party.join") },
      h("p.subtitle", {}, titleOf(party), describeParty(options)),
      h(
        "div.panel",
        { "aria-busy": String(requests.isRunning) },
        removedAs && h("p", {}, t("party.anotherName")),
        h("p", {}, t(isChosen ? "party.nameShown" : "party.nameGiven")),
        textForm(
          (name) => requests.run(() => join(name)),
          isChosen &&
            nameField(removedAs ? undefined : present, {
              placeholder: t("name.label"),
              "data-start": true,
            }),
          h("button.button.primary", {}, t("home.join")),
        ),
        h("p.complaint", { role: "alert" }, complaint),
      ),
      h("p.warning", {}, t("party.hostSees")),
      storageWarning(),
      screenLink(party.code),
    );
}

/**
 * Tells the player what has just happened: by a toast, a sound or the screen reader.
 * @param {Party} party
 * @param {Party} before
 * @param {number} secondsLeft
 */
function tellChange(party, before, secondsLeft) {
  const { you, phase, reveal } = party;
  if (!you || !before.you) return;
  const words = language(party.options.language);
  const isSameRound = party.round_id === before.round_id;
  for (const row of you.rows.slice(isSameRound ? before.you.rows.length : 0)) {
    announce(...describeRow(row, words));
  }
  const isNewPhase = phase !== before.phase || !isSameRound;
  if (isNewPhase) clearToast();
  if (you.name !== before.you.name) toast(t("party.renamed", { name: nameOf(you) }));
  if (!isNewPhase) return;
  if (phase === "card") {
    closeDialog();
    const length =
      party.options.list_size > 0 && `. ${t("party.tiles", { count: party.word_length ?? 0 })}`;
    announce(roundTitle(party), length, party.clue && `. ${party.clue}`);
  } else if (phase === "playing") {
    announce(t("say.go", { count: secondsLeft }));
    cue("turn");
  } else if (phase === "closing") {
    announce(`${t("party.closing")} ${t("match.timeLeft", { count: secondsLeft })}`);
    cue("solve");
  } else if (phase === "reveal" && reveal) {
    const points = t("count.points", { count: you.points ?? 0 });
    const place = ` ${describePlace(you, party.players)}`;
    const earned = t("say.points", { points, total: you.total });
    announce(
      `${t("reveal.title")} `,
      spelled(words, reveal.word),
      party.clue && `. ${party.clue}`,
      `. ${earned}.`,
      place,
    );
  }
}
