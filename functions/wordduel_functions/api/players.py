"""Routes for guests."""

from wordduel.protocol.names import NewPlayer, Renaming
from wordduel.protocol.players import Export, Profile, Statistics, Welcome
from wordduel.service.players import exporting, forgetting, guests, profiles
from wordduel.service.players.guests import Guest, SignIn
from wordduel.service.ports import Ports, Storage
from wordduel_functions.api import browsers
from wordduel_functions.api.addresses import Addresses
from wordduel_functions.api.matches import PageQuery
from wordduel_functions.api.routes import Request, Routes
from wordduel_words.made_up_names import make_name

routes = Routes()


@routes.add("POST", "/players", status=201, public=True)
def create_player(
    storage: Storage, addresses: Addresses, request: Request, body: NewPlayer
) -> Welcome:
    """Become a guest"""
    language = body.name_language(request.headers.get("accept-language", ""))
    name = body.name or make_name(language, storage.rng)
    sign_in = guests.create(storage, name, browsers.platform(request))
    browsers.set_cookie(request, addresses, sign_in)
    return profiles.welcome(sign_in)


@routes.add("GET", "/players/me")
def get_profile(ports: Ports, addresses: Addresses, request: Request, caller: SignIn) -> Profile:
    """Who am I?"""
    browsers.set_cookie(request, addresses, caller)
    return profiles.profile(ports, caller.guest)


@routes.add("PATCH", "/players/me")
def update_player(ports: Ports, guest: Guest, body: Renaming) -> Profile:
    """Change my name, or whether I am listed"""
    return profiles.profile(ports, profiles.edit(ports, guest.player_id, body.changes()))


@routes.add("DELETE", "/players/me", status=204)
def delete_player(ports: Ports, guest: Guest) -> None:
    """Forget me"""
    forgetting.forget(ports, guest.player_id)


@routes.add("GET", "/players/me/stats")
def get_stats(storage: Storage, guest: Guest) -> Statistics:
    """My statistics and ratings"""
    return profiles.stats(storage, guest)


@routes.add("GET", "/players/me/export")
def export_player(ports: Ports, addresses: Addresses, caller: SignIn, query: PageQuery) -> Export:
    """All that is stored about me"""
    return exporting.export(ports, caller, query.cursor, addresses.site_url)
