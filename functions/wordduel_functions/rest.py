"""The REST function: every route but the analysis, which needs the solver."""

import io
import os
from dataclasses import dataclass, replace
from functools import partial

import segno

import wordduel_words
from wordduel.protocol import endpoints, openapi, replies
from wordduel.protocol.languages import language_views
from wordduel.protocol.names import NewPlayer, Renaming
from wordduel.protocol.options import QuickOptions, RoomOptions, preferred_language
from wordduel.protocol.reading import read_model
from wordduel.protocol.records import record_view
from wordduel.protocol.views import options_view
from wordduel.rules.match import Options
from wordduel.rules.modes import DEFAULT_MODE, change_options, default_options
from wordduel.rules.refusal import Refusal
from wordduel.rules.room import Room
from wordduel.service.matches import records
from wordduel.service.players import forgetting, guests, match_lists
from wordduel.service.players.guests import Guest
from wordduel.service.ports import Ports
from wordduel.service.rooms import hosting, matchmaking
from wordduel.service.rooms.hosting import Limits
from wordduel_functions import wiring
from wordduel_functions.http_api import Request, Response, respond
from wordduel_functions.lambda_events import LambdaEvent
from wordduel_words.openers import ranked_openers


@dataclass(frozen=True)
class Addresses:
    site_url: str
    socket_url: str

    def join_url(self, code: str) -> str:
        return f"{self.site_url}/?room={code}"


def handler(event: LambdaEvent, context: object) -> Response:
    addresses = Addresses(os.environ["SITE_URL"].rstrip("/"), os.environ["SOCKET_URL"])
    limits = Limits(
        rooms_per_guest_per_hour=int(os.environ["ROOMS_PER_GUEST_PER_HOUR"]),
        new_rooms_enabled=os.environ["NEW_ROOMS_ENABLED"] == "true",
        quick_match_enabled=os.environ["QUICK_MATCH_ENABLED"] == "true",
    )
    return handle(event, wiring.ports(), addresses, limits)


def handle(event: LambdaEvent, ports: Ports, addresses: Addresses, limits: Limits) -> Response:
    api = _Api(ports, addresses, limits)
    operations = {
        endpoints.CONFIG: api.config,
        endpoints.CREATE_PLAYER: api.create_player,
        endpoints.PROFILE: api.profile,
        endpoints.RENAME: api.rename,
        endpoints.DELETE_PLAYER: api.delete_player,
        endpoints.MY_MATCHES: api.my_matches,
        endpoints.CREATE_ROOM: api.create_room,
        endpoints.ROOM: api.room,
        endpoints.ROOM_QR: api.room_qr,
        endpoints.QUICK_MATCH: api.quick_match,
        endpoints.MATCH: api.match,
        endpoints.OPENERS: api.openers,
        endpoints.OPENAPI: lambda request: openapi.document(),
    }
    return respond(event, ports, operations)


@dataclass(frozen=True)
class _Api:
    ports: Ports
    addresses: Addresses
    limits: Limits

    def config(self, request: Request) -> replies.Config:
        return {
            "site_url": self.addresses.site_url,
            "socket_url": self.addresses.socket_url,
            "languages": language_views(),
        }

    def create_player(self, request: Request) -> replies.Welcome:
        guest, token = guests.create(self.ports, request.body(NewPlayer).name)
        return {"player_id": guest.player_id, "name": guest.name, "token": token}

    def profile(self, request: Request) -> replies.Profile:
        return _profile(request.guest())

    def rename(self, request: Request) -> replies.Profile:
        return _profile(
            guests.change(
                self.ports,
                request.guest().player_id,
                partial(replace, name=request.body(Renaming).name),
            )
        )

    def delete_player(self, request: Request) -> None:
        forgetting.forget(self.ports, request.guest().player_id)

    def my_matches(self, request: Request) -> replies.MatchPage:
        return match_lists.page(
            self.ports, request.guest().player_id, request.query("cursor") or None
        )

    def create_room(self, request: Request) -> replies.Invitation:
        guest, options = request.guest(), _options(request, RoomOptions)
        return self._invitation(request, hosting.open_room(self.ports, self.limits, guest, options))

    def quick_match(self, request: Request) -> replies.Invitation:
        guest, wish = request.guest(), _options(request, QuickOptions)
        room = matchmaking.find_seat(self.ports, self.limits, guest, wish.mode, wish.language)
        return self._invitation(request, room)

    def room(self, request: Request) -> replies.RoomSummary:
        room = self._look_up(request)
        return {
            "code": room.code,
            "options": options_view(room.options),
            "phase": room.phase,
            "free_seats": room.free_seats,
        }

    def room_qr(self, request: Request) -> str:
        svg = io.BytesIO()
        link = self.addresses.join_url(self._look_up(request).code)
        segno.make_qr(link).save(svg, kind="svg", scale=8, light="white")
        return svg.getvalue().decode()

    def match(self, request: Request) -> replies.MatchRecord:
        player_id = request.guest().player_id
        return record_view(*records.find(self.ports, player_id, request.path["match_id"]))

    def openers(self, request: Request) -> dict[str, object]:
        if request.path["code"] not in wordduel_words.codes():
            raise Refusal("not_found", f"The languages are {', '.join(wordduel_words.codes())}.")
        mode = read_model(QuickOptions, {"mode": request.query("mode")}, "invalid").mode
        return {"openers": ranked_openers(request.path["code"], mode or DEFAULT_MODE)}

    def _look_up(self, request: Request) -> Room:
        room = hosting.look_up(self.ports, request.path["code"])
        request.log_entry["room"] = room.code
        return room

    def _invitation(self, request: Request, room: Room) -> replies.Invitation:
        request.log_entry["room"] = room.code
        return {
            "code": room.code,
            "join_url": self.addresses.join_url(room.code),
            "socket_url": self.addresses.socket_url,
            "options": options_view(room.options),
        }


def _options(request: Request, model: type[QuickOptions]) -> Options:
    defaults = default_options(preferred_language(request.header("accept-language")))
    return change_options(defaults, request.body(model).chosen())


def _profile(guest: Guest) -> replies.Profile:
    return {"player_id": guest.player_id, "name": guest.name, "newcomer": guest.newcomer}
