"""The data folder and its SQLite file."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from wordduel.platform.ports import Damaged, Unavailable
from wordduel_local.errors import UsageError
from wordduel_local.server.disk import flush_file, flush_folder

FILE_NAME = "wordduel.sqlite"

CHECKPOINT_EVERY_CHANGES = 400  # about SQLite's usual thousand pages

_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_SETTINGS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    -- See `_checkpoint`.
    PRAGMA wal_autocheckpoint = 0;
"""
_SERVERS_SETTINGS = """
    -- A commit would make everyone wait for the disk, so `flush` does that on another thread.
    PRAGMA synchronous = NORMAL;
    -- Not a migration, since release 1.1 can do without it, and can then still open the file.
    CREATE TABLE IF NOT EXISTS clock_notes (ran_ms, lowest_ms, deletable_ms, left_ms, left_row);
    -- 32 MB. The usual 2 MB does not hold a thousand rooms.
    PRAGMA cache_size = -32000;
    -- Everyone waits while it does, and an operator's command holds the lock only for a moment.
    PRAGMA busy_timeout = 1000;
"""
# The file's `user_version` is how many of these it has had.
_MIGRATIONS = (
    """
    CREATE TABLE IF NOT EXISTS items (
        pk TEXT NOT NULL, sk TEXT NOT NULL, version INTEGER NOT NULL, format INTEGER NOT NULL,
        expires_at INTEGER NOT NULL, body BLOB NOT NULL, PRIMARY KEY (pk, sk)
    );
    CREATE INDEX IF NOT EXISTS items_by_expiry ON items (expires_at);
    CREATE TABLE IF NOT EXISTS timers (
        id INTEGER PRIMARY KEY, room TEXT NOT NULL, due_ms INTEGER NOT NULL,
        version INTEGER NOT NULL
    );
    """,
    """
    ALTER TABLE items ADD COLUMN nonce BLOB NOT NULL DEFAULT x'';
    CREATE TABLE outbox (pk TEXT NOT NULL, sk TEXT NOT NULL, PRIMARY KEY (pk, sk));
    """,
    """
    CREATE TABLE clock (trusted_ms INTEGER NOT NULL, doubted_ms INTEGER);
    INSERT INTO clock VALUES (0, NULL);
    """,
    "CREATE TABLE relay (id INTEGER PRIMARY KEY, body BLOB NOT NULL);",
)


class Database:
    """One connection that threads take turns on, in a folder that no other server may share.

    An operator's command can work beside the server, unless it would have to migrate the file.
    """

    def __init__(self, folder: Path, *, beside_server: bool = False) -> None:
        self._folder = folder
        self._file = folder / FILE_NAME
        self._turn = threading.Lock()
        self.changes = 0  # It grows with each commit that changes anything.
        self._checkpointed = 0
        self._folder_lock = FileLock(folder / "wordduel.lock", thread_local=False)
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            if not self._file.exists():
                self._file.touch(mode=0o600)
                flush_folder(folder)
                flush_folder(folder.resolve().parent)
            if not (beside_server and _is_up_to_date(self._file)):
                self._folder_lock.acquire(blocking=False)
            self._connection = _connect(self._file)
            self._guard = sqlite3.connect(self._file, timeout=0, check_same_thread=False)
            if beside_server:
                self._folder_lock.release()
            else:
                self._connection.executescript(_SERVERS_SETTINGS)
        except Timeout:
            message = f"Another server is using the data folder {folder}. Stop it, or pass --data."
            if beside_server:
                message = f"The server on {folder} is of an earlier release. Upgrade it first."
            raise UsageError(message) from None
        except (OSError, sqlite3.Error) as error:
            self._folder_lock.release()
            reason = getattr(error, "strerror", None) or error
            message = f"Cannot use the data folder {folder}: {reason}. Choose another with --data."
            raise UsageError(self._damage(error) or message) from None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._turn:
                with self._connection:
                    yield self._connection
                self.changes = self._connection.total_changes
                if self.changes >= self._checkpointed + CHECKPOINT_EVERY_CHANGES:
                    self._checkpoint()
        except sqlite3.Error as error:
            raise self._failure(error) from error

    def flush(self) -> None:
        """Wait until all that is committed is on the disk. It holds up nobody else."""
        try:
            flush_file(self._file.with_name(f"{FILE_NAME}-wal"))
        except OSError as error:
            raise Unavailable(f"The disk did not take a write: {error.strerror}") from error

    def rows(self, query: str, *parameters: object) -> Iterator[tuple[Any, ...]]:
        """All as of one moment, however long they take to read. No writer waits for them."""
        try:
            with closing(sqlite3.connect(self._file)) as connection:
                yield from connection.execute(query, parameters)
        except sqlite3.Error as error:
            raise self._failure(error) from error

    def close(self) -> None:
        with self._turn:
            self._guard.close()
            self._connection.close()
        self._folder_lock.release()

    def _checkpoint(self) -> None:
        """Before 3.51.3, SQLite can lose a commit that another process makes just as a checkpoint
        begins: its notes call that the WAL-reset bug. So the guard keeps all writers out."""
        self._checkpointed = self.changes
        # If this fails, the commit stands, and a later one tries again.
        with suppress(sqlite3.Error), self._guard:
            self._guard.execute("BEGIN IMMEDIATE")
            self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def _failure(self, error: sqlite3.Error) -> Unavailable:
        damage = self._damage(error)
        return Damaged(damage) if damage else Unavailable(f"SQLite: {error}")

    def _damage(self, error: Exception) -> str | None:
        if not getattr(error, "sqlite_errorname", "").startswith(_DAMAGE):
            return None
        return (
            f"The database in the data folder {self._folder} is damaged: {error}. "
            "Restore a backup, or start afresh in another folder with --data."
        )


def _is_up_to_date(file: Path) -> bool:
    with closing(sqlite3.connect(file)) as connection:
        return _migrations_applied(connection) >= len(_MIGRATIONS)


def _migrations_applied(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _connect(file: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(file, check_same_thread=False)
    applied = _migrations_applied(connection)
    if applied > len(_MIGRATIONS):
        raise sqlite3.DatabaseError("it was written by a newer release")
    connection.executescript(_SETTINGS)
    for number, migration in enumerate(_MIGRATIONS[applied:], start=applied + 1):
        connection.executescript(f"BEGIN; {migration} PRAGMA user_version = {number}; COMMIT;")
    return connection
