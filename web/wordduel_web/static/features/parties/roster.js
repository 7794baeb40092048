// The host's sheets for renaming players, removing them and putting them back.

import { closeDialog } from "../../core/dialog.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { redraw } from "../../core/redraw.js";
import { nameField, whyNot } from "../../players/name-form.js";
import { playerName, tag } from "../../players/player.js";
import { button, textForm } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { choices, showSheet } from "../../ui/sheet.js";
import { nameOf } from "../rooms/phrases.js";

/** @import { PartyVisit } from "./session.js" */

/** @param {PartyVisit} visit */
export function showPlayers(visit) {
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
    h("p.complaint", { role: "alert" }, complaint),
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
