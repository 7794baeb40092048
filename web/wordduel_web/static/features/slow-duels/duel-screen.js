// One slow duel: its offer, its board, and its end.

import { api } from "../../core/api.js";
import { deadline } from "../../core/dates.js";
import { h, redraw } from "../../core/dom.js";
import { dateAndTime, t } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { duellists, moves, sharedBoard } from "../../game/duel.js";
import { keyboard } from "../../game/keyboard.js";
import { dictionaryLink, verdictNote } from "../../game/reveal.js";
import { DUEL_ROWS } from "../../game/rules.js";
import { cardHolder, noticePlayer, replacedWarning } from "../../players/guest.js";
import { nameButton } from "../../players/name-form.js";
import { button, link } from "../../ui/controls.js";
import { heading, homeButton, homeLink, page, storageWarning, topBar } from "../../ui/page.js";
import { remote } from "../../ui/requests.js";
import { linkToShare } from "../../ui/share.js";
import { choices, confirmFirst, showSheet } from "../../ui/sheet.js";
import { accept, decline, openDuel, rematch, resign } from "../../wordduel_sdk/slow-duels.js";
import { reportButton } from "../moderation/report-button.js";
import { notificationOffer } from "../notifications/asking.js";
import { resultOf, rivalName, scoreOf, terms, whyNotOffered } from "./phrases.js";
import { Session } from "./session.js";
import { startOffer } from "./ways-in.js";

/** @import { TextKey } from "../../core/i18n.js" */
/** @import { Screen } from "../../core/router.js" */
/** @import { Problem } from "../../protocol.js" */

/**
 * @param {URLSearchParams} query
 * @returns {Screen}
 */
export function openScreen(query) {
  /** @type {Session | undefined} */
  let session;
  let isOpen = true;

  async function load() {
    const duel = await openDuel(api, query.get("duel") ?? "").catch(
      (/** @type {Problem} */ problem) => problem.code !== "not_found" && Promise.reject(problem),
    );
    const own = await api.knownGuest();
    if (own) await noticePlayer(own.player_id);
    if (duel && own && isOpen) session = new Session(duel, own);
  }

  const loading = remote(load, () => ending("slow.missing"));

  function view() {
    const frame = { name: "notice", title: t("slow.title") };
    if (!session) return page(frame, loading());
    const { status, withdrawal } = session.duel;
    if (session.isGone) return page(frame, ending("slow.missing"));
    if (withdrawal)
      return page(frame, ending(`slow.withdrawn.${withdrawal}`), againstItsMaker(session));
    if (status === "open") return offerView(session);
    return session.showsResult ? resultView(session) : playingView(session);
  }

  function close() {
    isOpen = false;
    session?.close();
  }

  return { view, close };
}

/** @param {TextKey} why */
function ending(why) {
  const offer = button(t("slow.offer"), startOffer());
  return h(
    "div.stack",
    {},
    replacedWarning(),
    h("p", { role: "alert" }, t(why)),
    offer,
    homeButton(),
  );
}

/** @param {Session} session Or someone could pester them with offers that are gone at once. */
function againstItsMaker(session) {
  const { duel, own, requests } = session;
  if (duel.offered_to !== own.player_id || duel.withdrawal !== "cancelled") return null;
  const refuse = () =>
    requests.run(async () => {
      await decline(api, duel.duel_id, { refuseMore: true });
      go({});
    });
  return h(
    "div.panel.stack",
    {},
    h("p", {}, t("slow.declineHow", { name: rivalName(duel) })),
    button(t("slow.declineAll"), refuse, { class: "danger" }),
    report(session),
  );
}

/** @param {Session} session */
function offerView(session) {
  const { duel, own } = session;
  const [isOwn, name] = [duel.players[0]?.player_id === own.player_id, rivalName(duel)];
  const title = isOwn
    ? t(duel.rival ? "slow.entry.sent" : "slow.sendLink", { name })
    : t("slow.entry.offered", { name });
  const score = scoreOf(duel);
  return page(
    { name: "slow-offer", title },
    h("p.subtitle", {}, terms(duel)),
    score && h("p.centred", {}, score),
    storageWarning(),
    ...(isOwn ? ownOffer(session) : anothersOffer(session)),
    h("small.centred", {}, t("slow.lapses", { time: dateAndTime(duel.offer_ends_at ?? 0) })),
    pausedNote(session),
  );
}

/** @param {Session} session */
function ownOffer(session) {
  const { duel_id: id, url, rival } = session.duel;
  const how = rival ? "slow.theyWillSee" : cardHolder ? "slow.byClassLink" : "slow.byLink";
  return [
    h("div.panel", {}, h("p", {}, t(how)), !rival && linkToShare(url, t("slow.invitation"))),
    !rival && ownName(session),
    notificationOffer("turn"),
    button(t("slow.withdraw"), () => session.act(() => decline(api, id)), { class: "quiet" }),
  ];
}

/** @param {Session} session */
function anothersOffer(session) {
  const { duel } = session;
  const turnDown = (/** @type {boolean} */ refuseMore) => () =>
    session.act(() => decline(api, duel.duel_id, { refuseMore }));
  const askHow = () =>
    showSheet("slow.decline", () => [
      h("p", {}, t("slow.declineHow", { name: rivalName(duel) })),
      choices([
        [t("slow.declineOne"), turnDown(false), ""],
        [t("slow.declineAll"), turnDown(true), "danger"],
      ]),
    ]);
  return [
    h("p", {}, t("help.slow")),
    !duel.offered_to && ownName(session),
    button(t("slow.accept"), () => session.act(() => accept(api, duel.duel_id)), {
      class: "primary",
    }),
    duel.offered_to && button(t("slow.decline"), askHow),
    report(session),
  ];
}

/** @param {Session} session Someone who came by a link may have only a made-up name. */
function ownName(session) {
  async function renamed() {
    session.own = (await api.knownGuest()) ?? session.own;
    redraw();
  }
  const name = nameButton(session.own.name, renamed);
  return !cardHolder && h("p.playing-as", {}, t("slow.playingAs"), " ", name);
}

/** @param {Session} session */
function playingView(session) {
  const { duel, table, draft, language, typing, isOwnTurn } = session;
  const isRunning = () => session.duel.status === "playing";
  const row = t("duel.row", { row: Math.min(duel.board.length + 1, DUEL_ROWS), rows: DUEL_ROWS });
  const title = [heading(t("slow.title")), h("small", {}, `${t("slow.unrated")}\u00a0· ${row}`)];
  const giveUp = () => session.act(() => resign(api, duel.duel_id));
  const askToResign = () => confirmFirst("duel.resign", "slow.resignWarning", giveUp, isRunning);
  return [
    topBar(homeLink(), h("div.title.slow-title", {}, title)),
    h(
      "main.match.duel.slow",
      { key: duel.duel_id },
      typing.field(),
      duellists(table),
      h(
        "div.banner",
        { class: isOwnTurn && "your-turn" },
        isRunning() && [
          ...whoseTurn(session),
          button(t("duel.resign"), askToResign, { class: "quiet" }),
        ],
      ),
      sharedBoard(table, table.rows, draft, language),
      isOwnTurn || !isRunning() ? keyboard(session, duel.board) : meanwhile(session),
    ),
  ];
}

/** @param {Session} session */
function whoseTurn({ duel, isOwnTurn }) {
  const who = t(isOwnTurn ? "duel.yourTurn" : "slow.theirTurn");
  const until = t("slow.until", { time: deadline(duel.turn_ends_at ?? 0) });
  return [h("span", {}, who), h("b", {}, until)];
}

/** @param {Session} session In the keyboard's place, until the rival has moved. */
function meanwhile(session) {
  const offer = notificationOffer("turn");
  return h(
    "div.stack.meanwhile",
    {},
    offer ?? h("p.subtitle", {}, t("slow.comeBack")),
    nextLink(session, "primary") || homeButton(),
    pausedNote(session),
  );
}

/** @param {Session} session */
function resultView(session) {
  const { duel, table, language } = session;
  const score = scoreOf(duel);
  const review = { duel: duel.duel_id, review: duel.match_id ?? "" };
  return page(
    { name: "slow-result", title: resultOf(duel) },
    h("p.subtitle", {}, duel.reason && t(`reason.${duel.reason}`), " ", t("stakes.slow")),
    h(
      "p.centred",
      {},
      `${t("reveal.title")} `,
      dictionaryLink(duel.language, duel.reveal?.word ?? ""),
    ),
    verdictNote(session.verdict),
    score && h("p.panel.centred", {}, h("b", {}, score)),
    duel.score && rematchButton(session),
    nextLink(session, ""),
    link(t("review.title"), review, { class: "button" }),
    h("section.rows", { "aria-label": t("match.board") }, moves(table, table.rows, language)),
    report(session),
  );
}

/** @param {Session} session */
function rematchButton({ duel, rematch: asked, requests }) {
  const look = { class: "button primary" };
  if (asked && !(asked.status === "open" && asked.waits_for_you)) {
    return link(t("slow.toRematch"), { duel: asked.duel_id }, look);
  }
  const ask = () =>
    requests.run(async (signal) => {
      const next = await rematch(api, duel.duel_id).catch(whyNotOffered);
      if (!signal.aborted) go({ duel: next.duel_id });
    });
  return button(t(asked ? "slow.acceptRematch" : "rematch.ask"), ask, { class: "primary" });
}

/**
 * @param {Session} session
 * @param {string} look
 */
function nextLink({ next }, look) {
  const label = next && t("slow.next", { name: rivalName(next) });
  return next && link(label, { duel: next.duel_id }, { class: `button ${look}` });
}

/** @param {Session} session */
function pausedNote({ following }) {
  return h("small.centred", { role: "status" }, following.isPaused && t("connection.paused"));
}

/** @param {Session} session */
function report({ duel: { rival }, own }) {
  return rival && !cardHolder && reportButton([rival], own.player_id);
}
