"""Which of a player's challenges someone has finished since the player last looked."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from wordduel.platform.ports import Storage
from wordduel.platform.store import Write
from wordduel.platform.writes import if_writable
from wordduel.players import guests
from wordduel.players.guests import GUESTS, Guest, GuestPart

MOST_NEWS = 5


@dataclass(frozen=True, slots=True)
class News:
    # When each expires, by its id, oldest first. Not who played, so a crowd writes the maker once.
    played_challenges: Mapping[str, int] = field(default_factory=dict)


NEWS = GuestPart(News)


def unseen(storage: Storage, guest: Guest) -> dict[str, int]:
    news, now_ms = NEWS.of(guest).played_challenges, storage.clock.now_ms()
    return {id_: expires_ms for id_, expires_ms in news.items() if now_ms < expires_ms}


def telling(storage: Storage, maker: str, puzzle_id: str, expires_ms: int) -> list[Write]:
    stored = GUESTS.read(storage, maker)
    if stored.value is None or puzzle_id in (news := unseen(storage, stored.value)):
        return []
    latest = dict([*news.items(), (puzzle_id, expires_ms)][-MOST_NEWS:])
    return guests.saving(storage, stored, NEWS.edited(stored.value, played_challenges=latest))


def note_seen(storage: Storage, guest: Guest, puzzle_id: str) -> None:
    def seen(guest: Guest) -> Guest:
        others = {id_: ms for id_, ms in unseen(storage, guest).items() if id_ != puzzle_id}
        return NEWS.edited(guest, played_challenges=others)

    if puzzle_id in unseen(storage, guest):
        with if_writable():
            guests.change(storage, guest.player_id, seen)
