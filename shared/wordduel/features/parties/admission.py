"""Who may enter a party, and under which name. A class's party admits only that class, and a pupil
with a card enters no other."""

from collections.abc import Collection, Iterable

from wordduel.features.groups.items import MEMBERS, member_key
from wordduel.features.groups.rules.roster import Member
from wordduel.features.parties.rules.party import Party
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Storage
from wordduel.players import guests
from wordduel.players.guests import Guest


def names_of_admitted(storage: Storage, party: Party, coming: Collection[Guest]) -> dict[str, str]:
    """By id."""
    if party.class_id:
        members = _in_class(storage, party, (guest.player_id for guest in coming))
        return {member.player_id: member.name for member in members}
    return {guest.player_id: guest.name for guest in coming if not guest.card}


def require_player(storage: Storage, party: Party, guest: Guest) -> str:
    """Gives their name."""
    if name := names_of_admitted(storage, party, [guest]).get(guest.player_id):
        return name
    raise guests.class_only() if guest.card else _not_in_class()


def require_overseer(storage: Storage, party: Party, guest: Guest, key: str | None = None) -> None:
    """The host, or a screen: they see every board. With the `key`, the host vouches for a screen
    for as long as the party lasts and they are a teacher."""
    if guest.card:
        raise guests.class_only()
    is_in_time = party.phase != "finished" or guest.player_id in party.watched_by
    vouchers = [party.host] if key == party.screen_key and is_in_time else []
    if party.class_id and not any_teacher(storage, party, {guest.player_id, *vouchers}):
        raise _not_in_class()


def any_teacher(storage: Storage, party: Party, player_ids: Iterable[str]) -> bool:
    return any(member.role == "owner" for member in _in_class(storage, party, player_ids))


def _in_class(storage: Storage, party: Party, player_ids: Iterable[str]) -> list[Member]:
    keys = [member_key(party.class_id or "", player_id) for player_id in player_ids]
    return [member for _, member in MEMBERS.find_many(storage, keys)]


def _not_in_class() -> Refusal:
    return Refusal("locked", "This party is only for its class. Sign in with your card first.")
