"""Routes for guests."""

from functools import partial

from wordduel.app import holdings, profiles
from wordduel.game.refusal import Refusal
from wordduel.platform.addresses import Addresses
from wordduel.platform.allowances import EXPORT_PAGES, EXPORTS
from wordduel.platform.pages import PageQuery, fitting
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.routes import Request, Routes
from wordduel.players import blocked_names, browsers, exporting, guests, ownership
from wordduel.players.cookies import Cookies
from wordduel.players.guests import Guest, SignIn
from wordduel.players.models import Export, Holdings, Profile, Statistics, Welcome
from wordduel.players.names import NewPlayer, Renaming
from wordduel_words.made_up_names import make_name

routes = Routes()


@routes.add("POST", "/players", status=201, public=True)
def create_player(
    storage: Storage, addresses: Addresses, request: Request, body: NewPlayer
) -> Welcome:
    """Become a guest"""
    blocked_names.require_unblocked(storage, body.name)
    language = body.name_language(request.headers.get("accept-language", ""))
    name = body.name or make_name(language, storage.rng)
    sign_in = guests.create(storage, name, browsers.platform(request))
    Cookies(request, addresses).remember(sign_in)
    return profiles.welcome(sign_in)


@routes.add("GET", "/players/me")
def get_profile(ports: Ports, addresses: Addresses, request: Request, caller: SignIn) -> Profile:
    """Who am I?"""
    Cookies(request, addresses).remember(caller)
    return profiles.profile(ports, caller.guest)


@routes.add("PATCH", "/players/me")
def update_player(ports: Ports, guest: Guest, body: Renaming) -> Profile:
    """Change my name, or whether I am listed"""
    blocked_names.require_unblocked(ports, body.name)
    if body.listed and guest.unlisted:
        raise Refusal("invalid", "listed: the site's operator keeps you off the leaderboards.")
    return profiles.profile(ports, profiles.edit(ports, guest.player_id, body.changes()))


@routes.add("DELETE", "/players/me", status=204)
def delete_player(ports: Ports, addresses: Addresses, request: Request, caller: SignIn) -> None:
    """Forget me"""
    ownership.forget(ports, caller.guest.player_id)
    Cookies(request, addresses).forget(caller)


@routes.add("GET", "/players/me/holdings")
def get_holdings(ports: Ports, guest: Guest) -> Holdings:
    """What I would leave behind"""
    return holdings.of(ports, guest)


@routes.add("GET", "/players/me/stats")
def get_stats(storage: Storage, guest: Guest) -> Statistics:
    """My statistics and ratings"""
    return profiles.stats(storage, guest)


@routes.add("GET", "/players/me/export")
def export_player(ports: Ports, addresses: Addresses, caller: SignIn, query: PageQuery) -> Export:
    """All that is stored about me"""
    guest, cursor = caller.guest, query.cursor
    (EXPORT_PAGES if cursor else EXPORTS).spend(ports, guest.player_id)
    return fitting(
        partial(exporting.export, ports, guest, caller.device, cursor, addresses.site_url)
    )
