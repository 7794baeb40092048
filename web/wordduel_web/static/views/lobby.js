// A room between matches: who is here, how to invite more, and the host's controls.

import { h } from "../core/dom.js";
import { explain, number, t } from "../core/i18n.js";
import { toast } from "../core/notify.js";
import { address } from "../core/router.js";
import { describeOptions, nameOf } from "../game/phrases.js";
import { seatAt } from "../game/room.js";
import { siteUrl } from "../net/config.js";
import { button, iconButton } from "./controls.js";
import { legend } from "./help.js";
import { optionsForm } from "./options.js";
import { page } from "./page.js";
import { absence, avatar, playerName, tag } from "./player.js";
import { showRename } from "./rename.js";
import { shareButtons } from "./share.js";

/** @import { RoomContext } from "./match.js" */

const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);

/** @param {RoomContext} context */
export function lobbyView(context) {
  const { room, back, status } = context;
  if (room.quick) return quickLobby(context);
  return page(
    { name: "lobby", title: t("lobby.title"), back, status },
    h("p.subtitle", {}, describeOptions(room.options)),
    roomPanels(context),
    h("div.dock", {}, takeSeatButton(context) || startControl(context)),
  );
}

/** @param {RoomContext} context */
export function roomPanels(context) {
  const { room, act } = context;
  /** @param {object} options */
  const configure = (options) => act("configure", { options });
  return h(
    "div.panels",
    {},
    invitation(room.code),
    seats(context),
    room.hosting &&
      h(
        "section.panel.options",
        {},
        h("h2", {}, t("options.title")),
        optionsForm(room.options, configure, room.seats.length),
      ),
  );
}

/** @param {RoomContext} context */
export function takeSeatButton({ room, session }) {
  const isFree = room.you === null && room.seats.length < room.options.seats;
  return isFree && button(t("lobby.takeSeat"), () => join(session), { class: "primary" });
}

/** @param {RoomContext} context */
function quickLobby(context) {
  const { room, session, back, status } = context;
  const seconds = session.secondsLeft();
  return page(
    { name: "quick", title: t("quick.title"), back, status },
    h("p.subtitle", {}, describeOptions(room.options)),
    h("p.countdown", { role: "timer" }, seconds !== null && number(seconds)),
    h("p.subtitle", {}, t("quick.bots")),
    seats(context),
    legend(),
  );
}

/** @param {RoomContext} context */
function startControl({ room, act }) {
  if (!room.hosting) {
    const host = seatAt(room, room.host);
    return h("p", {}, host ? t("lobby.waitingFor", { name: nameOf(host) }) : t("lobby.waiting"));
  }
  if (room.seats.length < 2) return h("p", {}, t("lobby.needRival"));
  return button(t("lobby.start"), () => act("start"), { class: "primary" });
}

/** @param {string} code */
function invitation(code) {
  const url = siteUrl() + address({ room: code });
  const qr = { src: `/api/v1/rooms/${code}/qr.svg`, alt: t("lobby.qr") };
  return h(
    "section.panel.invitation",
    {},
    h(
      "div",
      {},
      h("h2", {}, t("lobby.invite")),
      h("p.room-code", { translate: "no" }, code),
      h("p.room-link", { id: "room-link" }, url),
    ),
    h("img", qr),
    shareButtons("room-link", t("share.copyLink"), { text: t("share.invitation"), url }),
  );
}

/** @param {RoomContext} context */
function seats(context) {
  const { room, act } = context;
  const count = `${number(room.seats.length)}/${number(room.options.seats)}`;
  const botButtons = LEVELS.map((level) =>
    button(t(`level.${level}`), () => act("addbot", { level })),
  );
  return h(
    "section.panel",
    {},
    h("h2", {}, t("lobby.players"), h("small", {}, count)),
    h(
      "ul.seats",
      {},
      room.seats.map((seat) => seatRow(context, seat)),
    ),
    room.hosting &&
      room.seats.length < room.options.seats &&
      h("fieldset", {}, h("legend", {}, t("lobby.addBot")), h("div.buttons", {}, botButtons)),
    room.watchers > 0 && h("small", {}, t("count.watchers", { count: room.watchers })),
  );
}

/**
 * @param {RoomContext} context
 * @param {import("../protocol.js").Seat} seat
 */
function seatRow({ room, session, act }, seat) {
  const isYou = seat.seat === room.you;
  const kick = () => act("kick", { seat: seat.seat });
  return h(
    "li",
    { key: seat.seat },
    avatar(seat),
    playerName(seat),
    absence(seat),
    tag(isYou && t("seat.you")),
    tag(seat.seat === room.host && t("seat.host")),
    tag(seat.bot && t(`level.${seat.bot}`)),
    isYou && iconButton("edit", t("name.change"), () => showRename(() => join(session))),
    !isYou && room.hosting && iconButton("close", t("lobby.kick", { name: seat.name }), kick),
  );
}

/** @param {RoomContext["session"]} session */
async function join(session) {
  const problem = await session.join();
  if (problem) toast(explain(problem));
}
