"""Who may play whom, and what each is called."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from wordduel.features.groups.items import MEMBERS, class_ids_of, group_ids_of, member_key
from wordduel.features.matches.items import LISTS
from wordduel.features.slow_duels.items import OWN_DUELS, SCORES
from wordduel.features.slow_duels.rules import SlowDuel
from wordduel.game.names import FORGOTTEN_NAME, name_among
from wordduel.platform.ports import Storage
from wordduel.players.guests import GUESTS, Guest

MOST_REFUSED = 100
_MATCHES_SEARCHED = 250


@dataclass(frozen=True)
class People:
    """Those of some players who are still there."""

    guests: Mapping[str, Guest]

    @classmethod
    def read(cls, storage: Storage, player_ids: Iterable[str], *known: Guest) -> "People":
        guests = {guest.player_id: guest for guest in known}
        keys = [GUESTS.key(id_) for id_ in dict.fromkeys(player_ids) if id_ not in guests]
        return cls(
            guests | {guest.player_id: guest for _, guest in GUESTS.find_many(storage, keys)}
        )

    def names(self, storage: Storage, duel: SlowDuel, *onlookers: str) -> dict[str, str]:
        """Two who share a group go by their names in it, which is how they know each other."""
        player_ids = list(dict.fromkeys([*duel.parties, *onlookers]))
        present = [self.guests[id_] for id_ in player_ids if id_ in self.guests]
        group_id = shared_group(*present) if len(present) == 2 else None
        keys = [member_key(group_id, id_) for id_ in player_ids] if group_id else []
        own = {one.player_id: one.name for one in present if _is_named(one, present, duel)}
        own |= {member.player_id: member.name for _, member in MEMBERS.find_many(storage, keys)}
        names: dict[str, str] = {}
        for id_ in player_ids:
            names[id_] = (
                name_among([*names.items()], own[id_], id_, 2) if id_ in own else FORGOTTEN_NAME
            )
        return names


def shared_group(one: Guest, other: Guest) -> str | None:
    """A class comes first, since its names are those that a teacher has allowed."""
    shared = set(group_ids_of(one)) & set(group_ids_of(other))
    return min(shared & set(class_ids_of(one)) or shared, default=None)


def is_stranded(duel: SlowDuel, one: Guest, other: Guest) -> bool:
    """Whether it was offered within a group, which one of them left before it was accepted."""
    return duel.is_within_group and len(duel.player_ids) == 1 and not shared_group(one, other)


def _is_named(guest: Guest, present: list[Guest], duel: SlowDuel) -> bool:
    """A name is text of its owner's choosing, so nobody outside a pupil's class can show them one.
    And an offer must not be a way to learn what a member is called outside the group."""
    return not any(
        is_stranded(duel, guest, other)
        or (other.card and other.card.class_id not in class_ids_of(guest))
        for other in present
        if other is not guest
    )


def may_meet(one: Guest, other: Guest) -> bool:
    """A pupil with a card meets nobody outside their class."""
    classes = set(class_ids_of(one)) & set(class_ids_of(other))
    return all(guest.card.class_id in classes for guest in (one, other) if guest.card)


def refuses(guest: Guest, maker: str) -> bool:
    return maker in OWN_DUELS.of(guest).refused_makers


def refusing(guest: Guest, maker: str) -> Guest:
    refused = (*OWN_DUELS.of(welcoming(guest, maker)).refused_makers, maker)
    return OWN_DUELS.edited(guest, refused_makers=refused[-MOST_REFUSED:])


def welcoming(guest: Guest, maker: str | None) -> Guest:
    refused = tuple(id_ for id_ in OWN_DUELS.of(guest).refused_makers if id_ != maker)
    return OWN_DUELS.edited(guest, refused_makers=refused)


def may_offer(storage: Storage, maker: Guest, rival: Guest) -> bool:
    if rival.banned or refuses(rival, maker.player_id) or not may_meet(maker, rival):
        return False
    return bool(shared_group(maker, rival)) or _have_played(storage, maker, rival)


def _have_played(storage: Storage, maker: Guest, rival: Guest) -> bool:
    if SCORES.read(storage, maker.player_id, rival.player_id).value:
        return True
    latest = islice(LISTS.find_all(storage, maker.player_id, descending=True), _MATCHES_SEARCHED)
    standings = (standing for _, entry in latest for standing in entry.result.standings)
    return any(standing.player.player_id == rival.player_id for standing in standings)
