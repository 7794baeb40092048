"""Routes for opening and finding rooms, and for their players' becoming a group."""

from wordduel.features.groups import after_a_match
from wordduel.features.groups.models import GroupView, MatchGroup
from wordduel.features.groups.routes import founding_of
from wordduel.features.groups.views import group_view
from wordduel.features.matches.rules.match import Options
from wordduel.features.matches.rules.modes import change_options, default_options
from wordduel.features.matches.views import options_view
from wordduel.features.rooms import matchmaking
from wordduel.features.rooms.items import person_of
from wordduel.features.rooms.models import Invitation, QuickOptions, RoomOptions, RoomSummary
from wordduel.features.rooms.rules import seating
from wordduel.features.rooms.rules.room import Room
from wordduel.features.rooms.venue import ROOM_VENUE
from wordduel.game.refusal import Refusal
from wordduel.platform import allowances
from wordduel.platform.codes import make_code, make_seed, read_code
from wordduel.platform.ports import Ports
from wordduel.platform.qr_codes import SVG, qr_svg
from wordduel.platform.restrictions import Limits, require_new_rooms
from wordduel.platform.routes import Addresses, Request, Routes, VenueCode
from wordduel.platform.venues.directory import Venues
from wordduel.platform.venues.loop import Update
from wordduel.platform.writes import Contended, attempts
from wordduel.players import presence
from wordduel.players.guests import Guest

routes = Routes()


@routes.add("POST", "/rooms", status=201, throttle="rooms")
def create_room(
    ports: Ports,
    venues: Venues,
    limits: Limits,
    addresses: Addresses,
    request: Request,
    guest: Guest,
    body: RoomOptions,
) -> Invitation:
    """Open a room as host

    The caller has seat 0. By default it is a race with 6 seats and 3 rounds of 90 seconds, in the
    language of `Accept-Language` or else English. An unknown option, or a race's option on a duel,
    is `invalid`.
    """
    room = _open_room(ports, venues, limits, guest, _options(request, body))
    return _invitation(addresses, request, room)


@routes.add("POST", "/quick-match", throttle="rooms")
def quick_match(
    ports: Ports,
    venues: Venues,
    limits: Limits,
    addresses: Addresses,
    request: Request,
    guest: Guest,
    body: QuickOptions,
) -> Invitation:
    """Get a seat in a quick match

    The answer can take 2 seconds, and 3 more in a crowd, which is seated by rating. The seat is
    held for 15 seconds, or only 2 if another player is kept waiting. A seat without a connection at
    the start goes to a bot. Asking again before the start gives the same room, and asking for
    another kind of match gives that seat up. A program is refused, with `invalid`.
    """
    wish = _options(request, body)
    room = matchmaking.find_seat(ports, venues, limits, guest, wish.mode, wish.language)
    return _invitation(addresses, request, room)


@routes.add("GET", "/rooms/{code}", public=True)
def get_room(ports: Ports, request: Request, code: VenueCode) -> RoomSummary:
    """Look a room up"""
    room = _look_up(ports, request, code)
    return {
        "code": room.code,
        "options": options_view(room.options),
        "phase": room.phase,
        "free_seats": room.free_seats,
        "locked": room.locked,
    }


@routes.add("GET", "/rooms/{code}/qr.svg", public=True, media_type=SVG, throttle="QR codes")
def get_room_qr(ports: Ports, addresses: Addresses, request: Request, code: VenueCode) -> str:
    """A room's link as a QR code"""
    return qr_svg(addresses.join_url(_look_up(ports, request, code).code))


@routes.add("POST", "/rooms/{code}/group", also=[409], throttle="groups")
def group_players(
    ports: Ports,
    venues: Venues,
    addresses: Addresses,
    request: Request,
    guest: Guest,
    code: VenueCode,
    body: MatchGroup,
) -> GroupView:
    """Be a group with the players of a private room's finished match

    The first of them to ask makes the group, in the match's language. For two days the others have
    it as their profile's `group_invitation`, and join it by asking this too. If they all share a
    group already, it gives that one. Anyone whom the host has banned is left out. A quick match, or
    one with no other person, is `invalid`.
    """
    room, player_id = _look_up(ports, request, code), guest.player_id
    match = room.match if room.phase == "finished" else None
    people = {player.player_id for player in match.players if player.player_id} if match else set()
    if match is None or player_id not in people or player_id in room.kicked:
        raise Refusal("not_found", "You have played no match here that has just finished.")
    if room.quick or people - {*room.kicked} == {player_id}:
        raise Refusal("invalid", "code: only the people of a private match can be a group.")
    wish = founding_of(ports, body, match.options.language, "friends")
    roster = after_a_match.make_or_join(ports, player_id, people, room.kicked, wish)
    return group_view(ports, venues, addresses, roster, player_id)


def _open_room(
    ports: Ports, venues: Venues, limits: Limits, guest: Guest, options: Options
) -> Room:
    require_new_rooms(ports, limits)
    allowances.spend_on_a_room(ports, guest.player_id, limits.rooms_per_guest_per_hour)
    for _ in attempts(ports):
        code, now_ms = make_code(ports.rng), ports.clock.now_ms()
        room = seating.open_room(code, make_seed(ports), options, person_of(guest), now_ms)
        if Update(ports, ROOM_VENUE, code).create(room):
            presence.note_seat(ports, venues, guest, code)
            return room
    raise Contended


def _options(request: Request, body: QuickOptions) -> Options:
    defaults = default_options(request.language)
    return change_options(defaults, body.chosen())


def _look_up(ports: Ports, request: Request, code: str) -> Room:
    room = Update(ports, ROOM_VENUE, read_code(code)).look()
    seating.require_open(room)
    request.log_entry["room"] = room.code
    return room


def _invitation(addresses: Addresses, request: Request, room: Room) -> Invitation:
    request.log_entry["room"] = room.code
    return {
        "code": room.code,
        "join_url": addresses.join_url(room.code),
        "socket_url": addresses.socket_url,
        "options": options_view(room.options),
    }
