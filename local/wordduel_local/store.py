"""The store on SQLite."""

import sqlite3
from collections.abc import Callable, Collection
from typing import Any

from wordduel.service.events.kinds import new_events
from wordduel.service.storage.limits import require_within_limits
from wordduel.service.storage.store import COUNTER_FORMAT, Conflict, Item, ItemKey, Put, Write
from wordduel_local.database import Database

_SELECT = "SELECT pk, sk, version, format, expires_at, body, nonce FROM items"


class SqliteStore:
    def __init__(
        self, database: Database, on_event: Callable[[ItemKey], None] = lambda key: None
    ) -> None:
        self._database = database
        self._on_event = on_event

    def read(self, key: ItemKey) -> Item | None:
        with self._database.transaction() as sql:
            return _read(sql, key)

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
        events = new_events(writes)
        with self._database.transaction() as sql:
            if any(_version(sql, write.key) != write.replaces for write in writes):
                raise Conflict(_read(sql, writes[0].key))
            for write in writes:
                if isinstance(write, Put):
                    sql.execute("REPLACE INTO items VALUES (?, ?, ?, ?, ?, ?, ?)", _row(write.item))
                else:
                    sql.execute("DELETE FROM items WHERE pk = ? AND sk = ?", write.key)
            sql.executemany("INSERT INTO outbox VALUES (?, ?)", events)
        for event in events:
            self._on_event(event)

    def increment(self, key: ItemKey, expires_s: int) -> int:
        with self._database.transaction() as sql:
            sql.execute(
                """INSERT INTO items VALUES (?, ?, 1, ?, ?, x'', x'') ON CONFLICT (pk, sk)
                   DO UPDATE SET version = version + 1, expires_at = excluded.expires_at""",
                (*key, COUNTER_FORMAT, expires_s),
            )
            count = _version(sql, key)
        assert count is not None
        return count

    def remove_expired(self, now_ms: int, limit: int) -> int:
        """What DynamoDB's TTL does on AWS. Returns how many items went."""
        with self._database.transaction() as sql:
            return sql.execute(
                """DELETE FROM items WHERE rowid IN
                   (SELECT rowid FROM items WHERE expires_at <= ? LIMIT ?)""",
                (now_ms // 1000, limit),
            ).rowcount


def _read(sql: sqlite3.Connection, key: ItemKey) -> Item | None:
    row = sql.execute(f"{_SELECT} WHERE pk = ? AND sk = ?", key).fetchone()
    return _item(row) if row else None


def _version(sql: sqlite3.Connection, key: ItemKey) -> int | None:
    row = sql.execute("SELECT version FROM items WHERE pk = ? AND sk = ?", key).fetchone()
    return row[0] if row else None


def _row(item: Item) -> tuple[object, ...]:
    return (*item.key, item.version, item.format, item.expires_s, item.body, item.nonce)


def _item(row: tuple[Any, ...]) -> Item:
    return Item(ItemKey(*row[:2]), *row[2:])
