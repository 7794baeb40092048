// The host's bar, and its sheets for renaming players, removing them and putting them back. Ending
// a round and starting the next are in different places, since a round can end by itself under the
// host's finger.

import { siteUrl } from "../../core/api.js";
import { closeDialog } from "../../core/dialog.js";
import { h, redraw } from "../../core/dom.js";
import { isFramed } from "../../core/frame.js";
import { number, t } from "../../core/i18n.js";
import { address } from "../../core/router.js";
import { isClockRunning } from "../../game/rules.js";
import { nameField, whyNot } from "../../players/name-form.js";
import { nameOf, playerName } from "../../players/names.js";
import { button, link, tag, textForm, toggle } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { shareButtons } from "../../ui/share.js";
import { choices, confirmFirst, showSheet } from "../../ui/sheet.js";
import { showsReveal } from "./phrases.js";

/** @import { Place } from "../../core/router.js" */
/** @import { PartySession, Wall } from "./session.js" */

/** By the clock, or by a second tap. */
const OVERTAKEN = ["match_in_progress", "stale_round", "wrong_phase"];

/** @param {Wall} wall */
export function hostBar(wall) {
  const { party, boards, session } = wall;
  const isOver = party.phase === "finished";
  const players = `${t("lobby.players")} · ${number(boards.length)}`;
  const endRound = () => session.act((live) => live.endRound(), OVERTAKEN);
  return h(
    "footer.host-bar",
    {},
    button(players, () => showPlayers(session)),
    !isOver && button(t("wall.menu"), () => showMore(session)),
    !isOver &&
      toggle(t("wall.lock"), party.locked, (isOn) => session.act((live) => live.lock(isOn))),
    !isOver &&
      button(t("wall.endRound"), endRound, {
        class: "end-round",
        disabled: !isClockRunning(party),
      }),
    onward(wall),
  );
}

/** @param {Wall} wall */
function onward({ party, session }) {
  const look = { class: "button primary onward-step" };
  if (showsReveal(party) && party.round === party.options.rounds) {
    return button(t("reason.points"), () => session.act((live) => live.finish()), look);
  }
  if (party.phase === "finished") return link(t("results.title"), { results: party.code }, look);
  const isLobby = party.phase === "lobby";
  const isDue = party.phase === "reveal";
  const start = () => session.act((live) => live.start(), OVERTAKEN);
  const disabled = isLobby ? party.players === 0 : !isDue;
  return button(t(isLobby ? "lobby.start" : "wall.nextRound"), start, { ...look, disabled });
}

/** @param {PartySession} session */
function showMore(session) {
  const party = session.state?.code ?? "";
  const key = session.state?.screen_key ?? "1";
  const isOn = () => !session.problem && session.state?.phase !== "finished";
  const finish = () => session.act((live) => live.finish());

  /**
   * @param {"wall.playersLink" | "wall.screenLink"} title
   * @param {Place} place
   * @param {import("../../core/dom.js").Child} [note]
   */
  function linkPanel(title, place, note) {
    const url = siteUrl() + address(place);
    const shown = h("p.room-link", { id: title }, url);
    return h(
      "section.panel",
      {},
      h("h3", {}, t(title)),
      shown,
      shareButtons(title, t("share.copyLink"), { url }),
      note,
    );
  }

  const inATab = { class: "button", href: address({ results: party }), target: "_blank" };
  // A tab that a frame opens would not know the host.
  const soFar = () =>
    isFramed
      ? link(t("host.resultsSoFar"), { results: party }, { class: "button" })
      : h("a", inATab, t("wall.resultsSoFar"));
  const content = () => [
    linkPanel("wall.playersLink", { party }),
    linkPanel(
      "wall.screenLink",
      { party, screen: key },
      h("p", {}, `${t("wall.key")}: `, h("b", {}, key.replace(/\d{3}\B/g, "$& "))),
    ),
    soFar(),
    button(
      t("wall.finish"),
      () => confirmFirst("wall.finish", "wall.finishWarning", finish, isOn),
      { class: "danger" },
    ),
  ];
  showSheet("wall.menu", content, isOn);
}

/** @param {PartySession} session */
function showPlayers(session) {
  let sought = "";

  /** @param {{target: HTMLInputElement}} event */
  function seek({ target }) {
    sought = plain(target.value);
    redraw();
  }

  function content() {
    const isSought = (/** @type {{name: string}} */ { name }) => plain(name).includes(sought);
    const removed = (session.state?.removed ?? []).filter(isSought);
    const items = (session.live?.boards ?? []).filter(isSought).map((board) => {
      const label = [playerName(board), tag(!board.connected && t("seat.offline")), icon("edit")];
      const open = button(label, () => showPlayer(session, board.player_id));
      return h("li", { key: board.player_id }, open);
    });
    const search = { type: "search", "aria-label": t("wall.find"), placeholder: t("wall.find") };
    // First, so that a slip is not hidden below two hundred names.
    const lines = [...removed.map((player) => removedLine(session, player)), ...items];
    return [h("input", { ...search, oninput: seek }), h("ul.roster", {}, lines)];
  }

  showSheet("lobby.players", content, () => !session.problem);
}

/**
 * @param {PartySession} session
 * @param {{player_id: string, name: string, banned: boolean}} player
 */
function removedLine(session, player) {
  const id = `removed-${player.player_id}`;
  const putBack = () => session.act((live) => live.readmit(player.player_id));
  const state = h("small", {}, t(player.banned ? "wall.banned" : "wall.removed"));
  return h(
    "li.removed",
    { key: id },
    h("span", { id }, playerName(player), state),
    button(t("wall.putBack"), putBack, { "aria-describedby": id }),
  );
}

/**
 * @param {PartySession} session
 * @param {string} id
 */
export function showPlayer(session, id) {
  const find = () => session.live?.boards.find(({ player_id }) => player_id === id);
  const present = find()?.name;
  let complaint = "";

  /** @param {string} [name] */
  async function rename(name) {
    const problem = await session.attempt((live) => live.rename(id, name));
    if (problem) complaint = whyNot(name ?? "", problem);
    else closeDialog();
    redraw();
  }

  /** @param {boolean} ban */
  const remove = (ban) => session.act((live) => live.kick(id, { ban }));
  const field = { "aria-label": t("wall.newName"), autocomplete: "off" };
  const content = () => [
    textForm(rename, nameField(present, field), h("button.button.primary", {}, t("wall.rename"))),
    h("p.complaint.name-complaint", { role: "alert" }, complaint),
    button(t("wall.makeUpName"), () => rename()),
    h("p", {}, t("wall.removeQuestion", { name: nameOf(find()), players: t("lobby.players") })),
    choices([
      [t("kick.remove"), () => remove(false), ""],
      [t("kick.ban"), () => remove(true), "danger"],
    ]),
  ];
  showSheet("leaders.player", content, () => !session.problem && find() !== undefined);
}

/** @param {string} text Without case or accents. */
function plain(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
}
