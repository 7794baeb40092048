// The host's bar. Ending a round and starting the next are in different places, since a round can
// end by itself under the host's finger.

import { siteUrl } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { address } from "../../core/router.js";
import { button, link, toggle } from "../../ui/controls.js";
import { shareButtons } from "../../ui/share.js";
import { confirmFirst, showSheet } from "../../ui/sheet.js";
import { isClockRunning } from "../rooms/state.js";
import { showPlayers } from "./roster.js";

/** @import { Wall } from "./wall-screen.js" */
/** @import { PartyVisit } from "./session.js" */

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
