"""Undoing what a clock did while it was ahead, once it has been set back."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from wordduel.features.parties import pushes
from wordduel.features.parties.venue import PartyUpdate
from wordduel.features.puzzles import daily
from wordduel.features.puzzles.ids import DAILY_PREFIX, read_daily_id
from wordduel.features.puzzles.items import BOARDS
from wordduel.features.puzzles.streaks import DailyTally
from wordduel.features.rooms import pushes as room_pushes
from wordduel.features.rooms.venue import RoomUpdate
from wordduel.game.durations import DAY_MS
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Damaged, Ports
from wordduel.platform.store import Item
from wordduel.platform.venues import storing
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players import guests

_DAYS_SEARCHED = 7


def venues(ports: Ports, items: Iterable[Item], by_ms: int) -> None:
    for item in items:
        code = item.key.id
        with suppress(Refusal, Damaged):  # There is no venue left.
            if storing.is_party(item):
                pushes.announce(ports, PartyUpdate(ports, code, item).turn_back(by_ms))
            else:
                room_pushes.announce(ports, RoomUpdate(ports, code, item).turn_back(by_ms))


def boards(ports: Ports, items: Iterable[Item], by_ms: int) -> None:
    """A daily word that was played on its day, and seemed late, counts for the streak after all."""
    for item in items:
        if item.key.sort.startswith(DAILY_PREFIX):
            with suppress(Refusal, Damaged):
                _daily_board(ports, item, by_ms)


def _daily_board(ports: Ports, item: Item, by_ms: int) -> None:
    (language, day), now_ms = read_daily_id(item.key.sort), ports.clock.now_ms()
    if daily.ends_ms(day) < now_ms - _DAYS_SEARCHED * DAY_MS:
        return
    for attempt in attempts(ports):
        stored = BOARDS.read_key(ports, item.key) if attempt else BOARDS.open(ports, item)
        if stored.value is None or stored.value.started_ms <= now_ms:
            return
        board = replace(stored.value, started_ms=min(stored.value.started_ms - by_ms, now_ms))
        writes = [stored.put(board, stored.expires_ms)]
        if board.finished:
            stored_guest, guest = guests.require(ports, item.key.id)
            tally = guest.dailies.get(language, DailyTally()).marking(day, board)
            guest = replace(guest, dailies={**guest.dailies, language: tally})
            writes.append(stored_guest.put(guest, guest.expires_ms))
        if try_write(ports, *writes):
            return
    raise Contended
