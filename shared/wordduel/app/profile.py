"""Routes for guests."""

from functools import partial
from typing import Any

from wordduel.app import holdings, profiles
from wordduel.app.profiles import Export, Holdings, Profile, Statistics
from wordduel.game.refusal import Refusal
from wordduel.platform.allowances import EXPORT_PAGES, EXPORTS
from wordduel.platform.incoming import Incoming
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.routes import Addresses, PageQuery, Request, Routes, fitting
from wordduel.players import exporting, names, ownership
from wordduel.players.cookies import Cookies
from wordduel.players.guests import Guest, SignIn
from wordduel.players.names import Name


class Renaming(Incoming):
    """The caller's new name, or whether to list them, or both."""

    name: Name | None = None
    """1 to 20 characters as a reader counts them."""
    listed: bool | None = None
    """False keeps them off the leaderboards."""

    def changes(self) -> dict[str, Any]:
        if changes := self.model_dump(exclude_none=True):
            return changes
        raise Refusal("invalid", "name: give it, or listed, or both.")


routes = Routes()


@routes.add("GET", "/players/me")
def get_profile(ports: Ports, addresses: Addresses, request: Request, caller: SignIn) -> Profile:
    """Who am I?"""
    Cookies(request, addresses).remember(caller)
    return profiles.profile(ports, caller.guest)


@routes.add("PATCH", "/players/me")
def update_player(ports: Ports, guest: Guest, body: Renaming) -> Profile:
    """Change my name, or whether I am listed"""
    names.require_unblocked(ports, body.name)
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
