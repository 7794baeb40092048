"""Pupils whom a teacher makes: adding them, replacing their cards, and putting one back."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

from wordduel.features.groups import membership
from wordduel.features.groups.items import MEMBERSHIPS, NO_DAILY_WORD, REMOVALS, Removal
from wordduel.features.groups.rules import roster as rules
from wordduel.features.groups.rules.roster import MOST_MEMBERS, Roster
from wordduel.game.durations import DAY_MS
from wordduel.game.refusal import Refusal
from wordduel.platform import bounds
from wordduel.platform.allowances import Allowance, Rate
from wordduel.platform.ports import Ports, Storage, Unavailable
from wordduel.platform.repository import Stored
from wordduel.platform.store import Write
from wordduel.platform.venues.directory import Venues
from wordduel.platform.writes import TRANSACTION_ITEMS, Contended, attempts, try_write
from wordduel.players import cards, guests, sockets
from wordduel.players.guests import GUESTS, Guest

GRACE_MS = 30 * DAY_MS  # before a removed pupil, or a closed class, is erased

# Each also pays for its QR code, and for erasing its pupil.
CARDS = Allowance(
    "cards", Rate(5 * MOST_MEMBERS, 5_000), bounds.CHANGES, bounds.PUSHES_FOR_A_CHANGE
)

# A guest and two more items for each, and the class.
_AT_ONCE = (TRANSACTION_ITEMS - 1) // 3


@dataclass(frozen=True, slots=True)
class Issued:
    pupil: Guest
    code: str = field(repr=False)


def add(storage: Storage, teacher: Guest, class_id: str, names: Sequence[str]) -> list[Issued]:
    rules.require_room(membership.find_taught(storage, teacher, class_id)[1], len(names))
    CARDS.spend(storage, teacher.player_id, len(names))
    issued: list[Issued] = []
    for start in range(0, len(names), _AT_ONCE):
        try:
            issued += _add(storage, teacher, class_id, names[start : start + _AT_ONCE])
        except (Refusal, Unavailable) as error:
            if not issued:
                raise
            done = f"Only the first {len(issued)} were added"
            raise Refusal("try_again", f"{done}. Replace their cards, and add the rest.") from error
    return issued


def replace_cards(
    ports: Ports, venues: Venues, teacher: Guest, class_id: str, player_ids: Sequence[str]
) -> list[Issued]:
    _, roster = membership.find_taught(ports, teacher, class_id)
    if not all(roster.require_member(player_id).has_card for player_id in player_ids):
        raise Refusal("invalid", "player_ids: one who joined by the invitation has no card.")
    CARDS.spend(ports, teacher.player_id, len(player_ids))
    return [_replace_card(ports, venues, class_id, id_) for id_ in dict.fromkeys(player_ids)]


def removed(storage: Storage, class_id: str) -> Iterator[tuple[Guest, Removal]]:
    """Those with a card who can still be put back."""
    now_ms = storage.clock.now_ms()
    found = REMOVALS.find_all(storage, class_id)
    fresh = {stored.key.sort: own for stored, own in found if now_ms < own.at_ms + GRACE_MS}
    for _, guest in GUESTS.find_many(storage, list(map(GUESTS.key, fresh))):
        if _is_removed(guest, class_id):
            yield guest, fresh[guest.player_id]


def put_back(storage: Storage, teacher: Guest, class_id: str, player_id: str) -> Roster:
    """With their work, and the card that they had."""
    for _ in attempts(storage):
        found, before = membership.find_taught(storage, teacher, class_id)
        if before.member(player_id):
            return before
        stored, guest, removal = find_removed(storage, class_id, player_id)
        now_ms = storage.clock.now_ms()
        if removal.value is None or now_ms >= removal.value.at_ms + GRACE_MS:
            raise Refusal("not_found", "This pupil was removed over 30 days ago.")
        roster = _seated(_not_kept_out(before, player_id), player_id, guest.name, now_ms)
        assert guest.card is not None
        guest = _enrolled(
            replace(guest, card=replace(guest.card, is_suspended=False)), roster, now_ms
        )
        writes = [
            *membership.saving(storage, found, roster),
            *guests.saving(storage, stored, guest),
        ]
        if try_write(storage, *writes, removal.delete()):
            return roster
    raise Contended


def find_removed(
    storage: Storage, class_id: str, player_id: str
) -> tuple[Stored[Guest], Guest, Stored[Removal]]:
    stored = GUESTS.read(storage, player_id) if guests.is_id(player_id) else None
    if stored is None or stored.value is None or not _is_removed(stored.value, class_id):
        raise Refusal("not_found", "No pupil with a card and this id has been removed.")
    return stored, stored.value, REMOVALS.read(storage, class_id, player_id)


def keep(storage: Storage, player_ids: Collection[str], until_ms: int) -> None:
    """A pupil lasts as long as their class, even if they never sign in."""
    now_ms = storage.clock.now_ms()
    for _, guest in GUESTS.find_many(storage, list(map(GUESTS.key, player_ids))):
        if guest.expires_ms < until_ms:
            guests.change(storage, guest.player_id, lambda own: own.established_at(now_ms))


def _add(storage: Storage, teacher: Guest, class_id: str, names: Sequence[str]) -> list[Issued]:
    for _ in attempts(storage):
        found, roster = membership.find_taught(storage, teacher, class_id)
        now_ms, issued = storage.clock.now_ms(), []
        writes: list[Write] = []
        for name in names:
            player_id, (card, code) = guests.new_id(storage), cards.issue(storage, class_id)
            roster = _seated(roster, player_id, name, now_ms)
            pupil = _enrolled(Guest(player_id, name, (), 0, card=card), roster, now_ms)
            writes += guests.saving(storage, GUESTS.empty(player_id), pupil)
            issued.append(Issued(pupil, code))
        if try_write(storage, *membership.saving(storage, found, roster), *writes):
            return issued
    raise Contended


def _replace_card(ports: Ports, venues: Venues, class_id: str, player_id: str) -> Issued:
    card, code = cards.issue(ports, class_id)

    def with_it(guest: Guest) -> Guest:
        return guest.with_card(replace(card, is_suspended=_is_removed(guest, class_id)))

    guests.find(ports, player_id)  # `change` would blame the teacher's token for their absence.
    pupil = guests.change(ports, player_id, with_it)
    sockets.evict_signed_out(ports, venues, pupil)
    return Issued(pupil, code)


def _seated(roster: Roster, player_id: str, name: str, now_ms: int) -> Roster:
    return rules.join(roster, player_id, name, now_ms, has_card=True)


def _enrolled(guest: Guest, roster: Roster, now_ms: int) -> Guest:
    guest = replace(guest, name=roster.require_member(guest.player_id).name)
    return MEMBERSHIPS.edited(guest, groups={roster.group.id: NO_DAILY_WORD}).established_at(now_ms)


def _not_kept_out(roster: Roster, player_id: str) -> Roster:
    kept_out = tuple(other for other in roster.group.kept_out if other != player_id)
    return roster.with_group(replace(roster.group, kept_out=kept_out))


def _is_removed(guest: Guest, class_id: str) -> bool:
    return guest.card is not None and guest.card.class_id == class_id and guest.card.is_suspended
