"""The store on SQLite."""

import sqlite3
from typing import Any

from wordduel.service.ports import Conflict, Item, ItemKey, Write
from wordduel_local.database import Database

_SELECT = "SELECT pk, sk, version, format, expires_at, body FROM items"


class SqliteStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self, key: ItemKey) -> Item | None:
        with self._database.transaction() as sql:
            return _read(sql, key)

    def write(self, *writes: Write) -> None:
        with self._database.transaction() as sql:
            for write in writes:
                found = sql.execute(
                    "SELECT version FROM items WHERE pk = ? AND sk = ?", write.item.key
                ).fetchone()
                if (found and found[0]) != write.replaces:
                    raise Conflict(_read(sql, writes[0].item.key))
            items = [write.item for write in writes]
            sql.executemany(
                "REPLACE INTO items VALUES (?, ?, ?, ?, ?, ?)",
                [(*i.key, i.version, i.format, i.expires_s, i.body) for i in items],
            )

    def delete(self, key: ItemKey) -> None:
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM items WHERE pk = ? AND sk = ?", key)

    def last_items(self, partition: str, limit: int, before: str | None = None) -> list[Item]:
        with self._database.transaction() as sql:
            rows = sql.execute(
                f"{_SELECT} WHERE pk = ? AND (? IS NULL OR sk < ?) ORDER BY sk DESC LIMIT ?",
                (partition, before, before, limit),
            )
            return [_item(row) for row in rows]

    def increment(self, key: ItemKey, format: int, expires_s: int) -> int:
        with self._database.transaction() as sql:
            sql.execute(
                """INSERT INTO items VALUES (?, ?, 1, ?, ?, x'') ON CONFLICT (pk, sk)
                   DO UPDATE SET version = version + 1, expires_at = excluded.expires_at""",
                (*key, format, expires_s),
            )
            counter = _read(sql, key)
        assert counter is not None
        return counter.version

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


def _item(row: tuple[Any, ...]) -> Item:
    return Item(ItemKey(*row[:2]), *row[2:])
