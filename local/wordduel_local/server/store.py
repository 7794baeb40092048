"""The store on SQLite."""

import sqlite3
from collections import OrderedDict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any

from wordduel.platform.deliveries import is_delivery
from wordduel.platform.events import new_events
from wordduel.platform.store import COUNTER_FORMAT, Conflict, Item, ItemKey, Put, Write, created
from wordduel.platform.writes import require_within_limits
from wordduel_local.server.database import Database

REMEMBERED_VALUES = 2_000

_SELECT = "SELECT pk, sk, version, format, expires_at, body, nonce FROM items"
_IF_AT = "WHERE pk = ? AND sk = ? AND version = ?"
_INSERT = "INSERT INTO items VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
_UPDATE = f"UPDATE items SET (version, format, expires_at, body, nonce) = (?, ?, ?, ?, ?) {_IF_AT}"


class SqliteStore:
    scans_one_moment = True

    def __init__(
        self,
        database: Database,
        on_event: Callable[[ItemKey], None] = lambda key: None,
        on_lasting_write: Callable[[], None] = lambda: None,
    ) -> None:
        self._database = database
        self._on_event = on_event
        self._on_lasting_write = on_lasting_write
        self._written: OrderedDict[ItemKey, Item] = OrderedDict()  # with values; oldest first

    def read(self, key: ItemKey) -> Item | None:
        with self._database.transaction() as sql:
            item, written = _read(sql, key), self._written.get(key)
            return written if written == item else item

    def read_many(self, keys: Collection[ItemKey]) -> dict[ItemKey, Item]:
        with self._database.transaction() as sql:
            return {key: item for key in keys if (item := _read(sql, key))}

    def read_range(
        self, partition: str, limit: int, *, after: str | None = None, descending: bool = False
    ) -> list[Item]:
        follows, order = ("<", "DESC") if descending else (">", "ASC")
        with self._database.transaction() as sql:
            rows = sql.execute(
                f"""{_SELECT} WHERE pk = :pk AND (:after IS NULL OR sk {follows} :after)
                    ORDER BY sk {order} LIMIT :limit""",
                {"pk": partition, "after": after, "limit": limit},
            )
            return [_item(row) for row in rows]

    def write(self, *writes: Write) -> None:
        require_within_limits(writes)
        events = [*new_events(writes), *filter(is_delivery, created(writes))]
        with self._database.transaction() as sql:
            if not all(_apply(sql, write) for write in writes):
                sql.rollback()
                raise Conflict(_read(sql, writes[0].key))
            for event in events:
                sql.execute("INSERT INTO outbox VALUES (?, ?)", event)
            self._remember(writes)
        if any(write.lasting for write in writes):
            self._on_lasting_write()
        for event in events:
            self._on_event(event)

    def increment(self, key: ItemKey, expires_s: int) -> int:
        with self._database.transaction() as sql:
            sql.execute(
                """INSERT INTO items VALUES (?, ?, 1, ?, ?, x'', x'') ON CONFLICT (pk, sk)
                   DO UPDATE SET version = version + 1, expires_at = excluded.expires_at""",
                (*key, COUNTER_FORMAT, expires_s),
            )
            counter = _read(sql, key)
        assert counter is not None
        return counter.version

    def scan(self, prefix: str = "") -> Iterator[Item]:
        return map(_item, self._database.rows(f"{_SELECT} WHERE pk GLOB ?", f"{prefix}*"))

    def load(self, items: Sequence[Item]) -> None:
        rows = [(*item.key, *_values(item)) for item in items]
        with self._database.transaction() as sql:
            sql.executemany("INSERT OR REPLACE INTO items VALUES (?, ?, ?, ?, ?, ?, ?)", rows)

    def remove_expired(self, by_ms: int, limit: int) -> int:
        """What DynamoDB's TTL does on AWS. Returns how many items went."""
        with self._database.transaction() as sql:
            return sql.execute(
                """DELETE FROM items WHERE rowid IN
                   (SELECT rowid FROM items WHERE expires_at <= ? LIMIT ?)""",
                (by_ms // 1000, limit),
            ).rowcount

    def _remember(self, writes: Iterable[Write]) -> None:
        for write in writes:
            if isinstance(write, Put) and write.item.value is not None:
                self._written[write.key] = write.item
                self._written.move_to_end(write.key)
                if len(self._written) > REMEMBERED_VALUES:
                    self._written.popitem(last=False)


def _apply(sql: sqlite3.Connection, write: Write) -> bool:
    """False if its condition does not hold."""
    if not isinstance(write, Put):
        return bool(
            sql.execute(f"DELETE FROM items {_IF_AT}", (*write.key, write.replaces)).rowcount
        )
    item, values = write.item, _values(write.item)
    if write.replaces is None:
        return bool(sql.execute(_INSERT, (*item.key, *values)).rowcount)
    return bool(sql.execute(_UPDATE, (*values, *item.key, write.replaces)).rowcount)


def _values(item: Item) -> tuple[object, ...]:
    return item.version, item.format, item.expires_s, item.body, item.nonce


def _read(sql: sqlite3.Connection, key: ItemKey) -> Item | None:
    row = sql.execute(f"{_SELECT} WHERE pk = ? AND sk = ?", key).fetchone()
    return _item(row) if row else None


def _item(row: tuple[Any, ...]) -> Item:
    return Item(ItemKey(*row[:2]), *row[2:])
