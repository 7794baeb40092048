"""Inviting a group to a room or a party. It is offered for as long as it can be joined."""

from collections.abc import Sequence
from dataclasses import replace

from wordduel.features.groups import membership
from wordduel.features.groups.items import GROUPS_INVITED, GroupInvited
from wordduel.features.groups.rules.roster import Group, Offer, Roster
from wordduel.game.durations import DAY_MS
from wordduel.game.refusal import Refusal
from wordduel.platform import bounds
from wordduel.platform.allowances import Allowance, Rate
from wordduel.platform.events import EVENT_LIFE_MS
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.routes import Addresses
from wordduel.platform.venues.directory import Venues
from wordduel.platform.venues.loop import Opening
from wordduel.platform.writes import try_write
from wordduel.players import presence, tokens
from wordduel.players.guests import GUESTS, Guest

MOST_OFFERS = 3
OFFER_LIFE_MS = DAY_MS  # No venue goes sooner, so its code cannot have become another's.

# Each can make 200 phones buzz. Beyond these, an offer is made quietly.
ANNOUNCING = Allowance(
    "invitations", Rate(5, 600_000), bounds.CHANGES, 40 * bounds.PUSHES_FOR_A_CHANGE
)


def make(storage: Storage, guest: Guest, group_id: str, code: str) -> None:
    """A member has one at a time, so that none can crowd the others' out."""
    offer = Offer(code, guest.player_id, storage.clock.now_ms())

    def with_it(roster: Roster) -> Roster:
        others = (
            o for o in roster.group.offers if o.code != code and o.player_id != offer.player_id
        )
        return roster.with_group(replace(roster.group, offers=(offer, *others)[:MOST_OFFERS]))

    membership.change(storage, guest, group_id, with_it)
    # One event for a code, so that repeating the request makes up for a failure, and no more.
    event = GROUPS_INVITED.read(storage, tokens.digest(f"{group_id} {code}")[:24])
    if event.version is None and ANNOUNCING.allows(storage, guest.player_id):
        invited = GroupInvited(group_id, code, guest.player_id, offer.at_ms)
        try_write(storage, event.put(invited, offer.at_ms + EVENT_LIFE_MS))


def still_open(
    storage: Storage, venues: Venues, roster: Roster, code: str
) -> tuple[str, Opening] | None:
    """Who made this offer and what is played there, if members can still take it up."""
    made = [o for o in roster.group.offers if o.code == code and o.player_id in roster.names]
    game = open_to(storage, venues, "", made).get(code)
    return (made[0].player_id, game) if game else None


def url_of(addresses: Addresses, code: str, game: Opening) -> str:
    return addresses.party_url(code) if game == "party" else addresses.join_url(code)


def put_out(ports: Ports, venues: Venues, group: Group, player_id: str) -> None:
    """Whoever has gone from a class cannot stay in the parties that it is playing."""
    farewell = player_id, Refusal("kicked", "You are no longer in this party's class.")
    guest = GUESTS.read(ports, player_id).value if group.is_class else None
    for code in venues.of_class(ports, presence.visited(ports, guest), group.id) if guest else ():
        venues.edit(
            ports, code, lambda venue, state, at: venue.expel(player_id, state, at), farewell
        )


def open_to(
    storage: Storage, venues: Venues, player_id: str, offers: Sequence[Offer]
) -> dict[str, Opening]:
    """Of the latest few of these, by code."""
    now_ms = storage.clock.now_ms()
    fresh = [offer for offer in offers if abs(now_ms - offer.at_ms) < OFFER_LIFE_MS]
    latest = sorted(fresh, key=lambda offer: offer.at_ms)[-2 * MOST_OFFERS :]
    return venues.openings(storage, {offer.code: offer.player_id for offer in latest}, player_id)
