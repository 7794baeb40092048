"""What an operator's command needs the server's own process for: its sockets, timers and outbox.

The command leaves rows in the database, so the server needs no other door, and need not be up.
"""

import asyncio
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from pydantic import TypeAdapter, ValidationError

from wordduel.platform.ports import Ports, Timer, Unavailable
from wordduel.platform.store import ItemKey
from wordduel_local.server.database import Database

LOOK_EVERY_S = 0.2
_AT_ONCE = 200


@dataclass(frozen=True)
class _Order:
    frames: Mapping[str, bytes] = field(default_factory=dict)
    closes: tuple[str, ...] = ()
    timer: Timer | None = None
    event: ItemKey | None = None


_ORDER = TypeAdapter(_Order)


class Relay:
    """Stands in for the sockets and the timers."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def send(self, frames: Mapping[str, bytes]) -> set[str]:
        self._leave(_Order(frames=frames))
        return set()  # The server's own next push finds out which are gone.

    def close(self, sockets: Collection[str]) -> None:
        self._leave(_Order(closes=tuple(sockets)))

    def start(self, timer: Timer) -> None:
        self._leave(_Order(timer=timer))

    def notice(self, event: ItemKey) -> None:
        self._leave(_Order(event=event))

    def _leave(self, order: _Order) -> None:
        if order != _Order():
            with self._database.transaction() as sql:
                sql.execute("INSERT INTO relay (body) VALUES (?)", [_ORDER.dump_json(order)])


async def run(database: Database, ports: Ports, notice: Callable[[ItemKey], None]) -> None:
    """The server's side."""
    while True:
        with suppress(Unavailable):
            carry_out(database, ports, notice)
        await asyncio.sleep(LOOK_EVERY_S)


def carry_out(database: Database, ports: Ports, notice: Callable[[ItemKey], None]) -> None:
    """A row goes only once it is done, and doing it twice is harmless."""
    with database.transaction() as sql:
        rows = sql.execute("SELECT id, body FROM relay ORDER BY id LIMIT ?", [_AT_ONCE]).fetchall()
    for row_id, body in rows:
        with suppress(ValidationError):  # A damaged row must not stop the server.
            order = _ORDER.validate_json(body)
            ports.sockets.send(order.frames)
            ports.sockets.close(order.closes)
            if order.timer:
                ports.timers.start(order.timer)
            if order.event:
                notice(order.event)
        with database.transaction() as sql:
            sql.execute("DELETE FROM relay WHERE id = ?", [row_id])
