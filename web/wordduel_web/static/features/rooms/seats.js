// Who is in a room. Every seat has its line, taken or not, so that no control moves under a finger.

import { h } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { isRunning } from "../../game/rules.js";
import { showRename } from "../../players/name-form.js";
import { avatar, nameOf, playerName, youTag } from "../../players/names.js";
import { button, iconButton, tag, toggle } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { choices, showSheet } from "../../ui/sheet.js";
import { reportButton } from "../moderation/report-button.js";
import { seatRating } from "../ratings/rating.js";
import { asksForSeat, seatAt } from "./state.js";

/** @import { Room, Seat, Watcher } from "../../protocol.js" */
/** @import { RoomContext } from "./session.js" */

const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);

/** @param {RoomContext} context */
export function seatsPanel(context) {
  const { room, session } = context;
  const count = `${number(room.seats.length)}/${number(room.options.seats)}`;
  const disabled = room.seats.length >= room.options.seats;
  const botButtons = LEVELS.map((level) =>
    button(t(`level.${level}`), () => session.act((live) => live.addBot(level)), { disabled }),
  );
  const lines = seatNumbers(room).map((place) => {
    const seat = seatAt(room, place);
    return seat ? seatLine(context, seat) : h("li.vacant", {}, t("lobby.vacant"));
  });
  return h(
    "section.panel",
    {},
    h(
      "div.list-top",
      {},
      h("h2", {}, t("lobby.players"), h("small", {}, count)),
      reportButton([...room.seats, ...room.watching], session.live?.playerId),
    ),
    room.hosting &&
      h("fieldset", {}, h("legend", {}, t("lobby.addBot")), h("div.buttons", {}, botButtons)),
    h("ul.seats", {}, lines),
    room.watchers > 0 && [
      h("h3", {}, t("count.watchers", { count: room.watchers })),
      h(
        "ul.seats.watchers",
        {},
        room.watching.map((watcher) => watcherLine(context, watcher)),
      ),
    ],
  );
}

/**
 * The taken ones, which can be any, and the lowest free ones, which newcomers get.
 * @param {Room} room
 */
function seatNumbers({ seats, options }) {
  const numbers = new Set(seats.map(({ seat }) => seat));
  for (let free = 0; numbers.size < options.seats; free++) numbers.add(free);
  return [...numbers].sort((a, b) => a - b);
}

/**
 * @param {RoomContext} context
 * @param {Seat} seat
 */
function seatLine({ room, session }, seat) {
  const isYou = seat.seat === room.you;
  const rename = () => showRename(seat.name, () => session.act((live) => live.join()));
  // Never a ban: by the time that it arrives, a person may have the bot's seat.
  const removeBot = () => session.act((live) => live.kick(seat.seat, { ban: false }));
  return h(
    "li.taken",
    {},
    avatar(seat, room.seats),
    playerName(seat),
    seatRating(seat),
    absence(seat),
    youTag(isYou),
    tag(seat.seat === room.host && t("seat.host")),
    tag(seat.bot && t(`level.${seat.bot}`)),
    tag(seat.program && t("seat.program")),
    isYou && iconButton("edit", t("name.change"), rename),
    !isYou &&
      room.hosting &&
      removeButton(seat, seat.bot ? removeBot : () => askToRemove(session, seat)),
  );
}

/**
 * @param {RoomContext} context
 * @param {Watcher} watcher
 */
function watcherLine({ room, session }, watcher) {
  const isYou = watcher.player_id === session.live?.playerId;
  return h(
    "li",
    { key: watcher.player_id },
    playerName(watcher),
    youTag(isYou),
    tag(watcher.wants_seat && t("watch.wantsSeat")),
    !isYou && room.hosting && removeButton(watcher, () => askToRemove(session, watcher)),
  );
}

/**
 * @param {Seat | Watcher} person
 * @param {() => unknown} remove
 */
function removeButton({ name }, remove) {
  return iconButton("close", t("lobby.kick", { name }), remove);
}

/**
 * @param {RoomContext["session"]} session
 * @param {Seat | Watcher} person
 */
function askToRemove(session, person) {
  const id = person.player_id ?? "";
  const remove = (/** @type {boolean} */ ban) => session.act((live) => live.kick(id, { ban }));
  const content = () => [
    h("p", {}, t("kick.question", { name: nameOf(person) })),
    choices([
      [t("kick.remove"), () => remove(false), "primary"],
      [t("kick.ban"), () => remove(true), "danger"],
    ]),
  ];
  showSheet("kick.title", content, () => {
    const { room, problem } = session;
    if (!room?.hosting || problem) return false;
    return [...room.seats, ...room.watching].some(({ player_id }) => player_id === id);
  });
}

/**
 * A watcher's way to a seat.
 * @param {RoomContext} context
 */
export function seatRequest({ room, session }) {
  if (!isRunning(room) && room.seats.length < room.options.seats) {
    return button(t("lobby.takeSeat"), () => session.act((live) => live.join()), {
      class: "primary",
    });
  }
  const isAsked = asksForSeat(room, session.live?.playerId);
  return h(
    "div.seat-request",
    {},
    toggle(t("watch.ask"), isAsked, (isOn) => session.act((live) => live.askForSeat(isOn))),
    h("small", {}, t("watch.how")),
  );
}

/** @param {Seat} seat */
export function absence({ left, connected, bot }) {
  if (left) return icon("flag", t("seat.left"));
  return !connected && !bot && icon("offline", t("seat.offline"));
}
