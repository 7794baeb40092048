// The host's bar, and its sheets for renaming players, removing them and putting them back. Ending
// a round and starting the next are in different places, since a round can end by itself under the
// host's finger.

import { siteUrl } from "../../core/api.js";
import { closeDialog } from "../../core/dialog.js";
import { h, redraw } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { address } from "../../core/router.js";
import { isClockRunning } from "../../game/rules.js";
import { nameField, whyNot } from "../../players/name-form.js";
import { nameOf, playerName } from "../../players/names.js";
import { button, link, tag, textForm, toggle } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { shareButtons } from "../../ui/share.js";
import { choices, confirmFirst, showSheet } from "../../ui/sheet.js";

/** @import { PartyVisit, Wall } from "./session.js" */

/** By the clock, or by a second tap. */
const OVERTAKEN = ["match_in_progress", "stale_round", "wrong_phase"];

/** @param {Wall} wall */
export function hostBar(wall) {
  const { party, boards, visit } = wall;
  const isOver = party.phase === "finished";
  const players = `${t("lobby.players")} · ${number(boards.length)}`;
  const endRound = () => visit.act((live) => live.endRound(), OVERTAKEN);
  return h(
    "footer.host-bar",
    {},
    button(players, () => showPlayers(visit)),
    !isOver && button(t("wall.menu"), () => showMore(visit)),
    !isOver && toggle(t("wall.lock"), party.locked, (isOn) => visit.act((live) => live.lock(isOn))),
    !isOver &&
      button(t("wall.endRound"), endRound, {
        class: "end-round",
        disabled: !isClockRunning(party),
      }),
    onward(wall),
  );
}

/** @param {Wall} wall */
function onward({ party, visit }) {
  const look = { class: "button primary onward-step" };
  if (party.phase === "finished") return link(t("results.title"), { results: party.code }, look);
  const isLobby = party.phase === "lobby";
  const isDue = party.phase === "reveal" && party.round !== party.options.rounds;
  const start = () => visit.act((live) => live.start(), OVERTAKEN);
  const disabled = isLobby ? party.players === 0 : !isDue;
  return button(t(isLobby ? "lobby.start" : "wall.nextRound"), start, { ...look, disabled });
}

/** @param {PartyVisit} visit */
function showMore(visit) {
  const party = visit.state?.code ?? "";
  const isOn = () => !visit.problem && visit.state?.phase !== "finished";
  const finish = () => visit.act((live) => live.finish());

  /**
   * @param {"wall.playersLink" | "wall.screenLink"} title
   * @param {import("../../core/router.js").Place} place
   */
  function linkPanel(title, place) {
    const url = siteUrl() + address(place);
    const shown = h("p.room-link", { id: title }, url);
    return h(
      "section.panel",
      {},
      h("h3", {}, t(title)),
      shown,
      shareButtons(title, t("share.copyLink"), { url }),
    );
  }

  const soFar = { class: "button", href: address({ results: party }), target: "_blank" };
  const content = () => [
    linkPanel("wall.playersLink", { party }),
    linkPanel("wall.screenLink", { party, screen: "1" }),
    h("a", soFar, t("wall.resultsSoFar")),
    button(
      t("wall.finish"),
      () => confirmFirst("wall.finish", "wall.finishWarning", finish, isOn),
      { class: "danger" },
    ),
  ];
  showSheet("wall.menu", content, isOn);
}

/** @param {PartyVisit} visit */
function showPlayers(visit) {
  let sought = "";

  /** @param {{target: HTMLInputElement}} event */
  function seek({ target }) {
    sought = plain(target.value);
    redraw();
  }

  function content() {
    const isSought = (/** @type {{name: string}} */ { name }) => plain(name).includes(sought);
    const removed = (visit.state?.removed ?? []).filter(isSought);
    const items = (visit.live?.boards ?? []).filter(isSought).map((board) => {
      const label = [playerName(board), tag(!board.connected && t("seat.offline")), icon("edit")];
      const open = button(label, () => showPlayer(visit, board.player_id));
      return h("li", { key: board.player_id }, open);
    });
    const search = { type: "search", "aria-label": t("wall.find"), placeholder: t("wall.find") };
    // First, so that a slip is not hidden below two hundred names.
    const lines = [...removed.map((player) => removedLine(visit, player)), ...items];
    return [h("input", { ...search, oninput: seek }), h("ul.roster", {}, lines)];
  }

  showSheet("lobby.players", content, () => !visit.problem);
}

/**
 * @param {PartyVisit} visit
 * @param {{player_id: string, name: string, banned: boolean}} player
 */
function removedLine(visit, player) {
  const id = `removed-${player.player_id}`;
  const putBack = () => visit.act((live) => live.readmit(player.player_id));
  const state = h("small", {}, t(player.banned ? "wall.banned" : "wall.removed"));
  return h(
    "li.removed",
    { key: id },
    h("span", { id }, playerName(player), state),
    button(t("wall.putBack"), putBack, { "aria-describedby": id }),
  );
}

/**
 * @param {PartyVisit} visit
 * @param {string} id
 */
export function showPlayer(visit, id) {
  const find = () => visit.live?.boards.find(({ player_id }) => player_id === id);
  const present = find()?.name;
  let complaint = "";

  /** @param {string} [name] */
  async function rename(name) {
    const problem = await visit.attempt((live) => live.rename(id, name));
    if (problem) complaint = whyNot(name ?? "", problem);
    else closeDialog();
    redraw();
  }

  /** @param {boolean} ban */
  const remove = (ban) => visit.act((live) => live.kick(id, { ban }));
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
  showSheet("leaders.player", content, () => !visit.problem && find() !== undefined);
}

/** @param {string} text Without case or accents. */
function plain(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
}
