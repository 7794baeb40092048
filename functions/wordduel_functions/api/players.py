"""Routes for guests."""

from dataclasses import replace
from functools import partial

from wordduel.protocol.names import NewPlayer, Renaming
from wordduel.protocol.replies import Profile, Welcome
from wordduel.service.players import forgetting, guests
from wordduel.service.players.guests import Guest
from wordduel.service.ports import Ports, Storage
from wordduel.service.rooms import whereabouts
from wordduel_functions.api.routes import Request, Routes
from wordduel_words.made_up_names import make_name

routes = Routes()


@routes.add("POST", "/players", status=201, public=True)
def create_player(storage: Storage, request: Request, body: NewPlayer) -> Welcome:
    """Become a guest"""
    language = body.name_language(request.headers.get("accept-language", ""))
    guest, token = guests.create(storage, body.name or make_name(language, storage.rng))
    return {"player_id": guest.player_id, "name": guest.name, "token": token}


@routes.add("GET", "/players/me")
def get_profile(ports: Ports, guest: Guest) -> Profile:
    """Who am I?"""
    return _profile(ports, guest)


@routes.add("PATCH", "/players/me")
def update_player(ports: Ports, guest: Guest, body: Renaming) -> Profile:
    """Change my name"""
    return _profile(ports, guests.change(ports, guest.player_id, partial(replace, name=body.name)))


@routes.add("DELETE", "/players/me", status=204)
def delete_player(storage: Storage, guest: Guest) -> None:
    """Forget me"""
    forgetting.forget(storage, guest.player_id)


def _profile(ports: Ports, guest: Guest) -> Profile:
    return {
        "player_id": guest.player_id,
        "name": guest.name,
        "newcomer": guest.newcomer,
        "room": whereabouts.find(ports, guest),
    }
