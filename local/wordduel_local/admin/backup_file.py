"""A backup's file: gzipped lines of JSON. A header, a line for each item, and a seal."""

import gzip
import shutil
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Annotated, BinaryIO

from filelock import FileLock
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from wordduel import VERSION
from wordduel.platform.store import Item, ItemKey
from wordduel.platform.writes import ITEM_BYTES
from wordduel_local.admin.output import tracked
from wordduel_local.admin.sites import Place
from wordduel_local.errors import UsageError
from wordduel_local.server.disk import flush_file, flush_folder

FORMAT = 1
_LONGEST_LINE_BYTES = 2 * ITEM_BYTES
_SCRATCH, _LOCK = ".wordduel-", "wordduel-backup.lock"

Number = Annotated[int, Field(ge=0, lt=2**63)]
KeyPart = Annotated[str, Field(min_length=1, max_length=250)]


class _Header(BaseModel):
    wordduel_backup: int
    release: str
    taken_at: Number
    source: Place | None = None  # where a restore looks for newer data; release 1.1 gave none


class _Row(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", cache_strings=False)

    pk: KeyPart
    sk: KeyPart
    version: Number
    format: Number
    expires_at: Number
    body: bytes = Field(max_length=ITEM_BYTES)


class _Seal(BaseModel):
    items: int
    sha256: str  # of every line before it


@dataclass(frozen=True)
class Backup:
    """A file that has been read to its end, and is whole."""

    taken_ms: int
    source: Place | None
    count: int
    digest: str
    _file: BinaryIO

    def items(self) -> Iterator[Item]:
        lines = _lines(self._file)
        next(lines)
        return (_item(next(lines)) for _ in range(self.count))


def write(path: Path, items: Iterable[Item], taken_ms: int, source: Place) -> None:
    """The file appears only when it is whole, and only its owner can read it."""
    try:
        if path.exists():
            raise UsageError(f"{path} is there already. Choose another name.")
        _clear_abandoned(path.parent)
        with (
            tempfile.TemporaryDirectory(prefix=_SCRATCH, dir=path.parent) as scratch,
            FileLock(Path(scratch) / _LOCK),
        ):
            partial = Path(scratch) / path.name
            partial.touch(mode=0o600)
            header = _Header(
                wordduel_backup=FORMAT, release=VERSION, taken_at=taken_ms, source=source
            )
            with gzip.open(partial, "wb", compresslevel=6) as packed:
                for line in _sealed(header, items):
                    packed.write(line)
            flush_file(partial)
            partial.rename(path)
            flush_folder(path.parent)
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}.") from None


@contextmanager
def checked(path: Path) -> Iterator[Backup]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None
    with file:
        try:
            backup = _check(file)
        except (_Unfit, OSError, EOFError, zlib.error) as error:
            cause = error if isinstance(error, _Unfit) else f"it is damaged or no backup ({error})"
            raise UsageError(f"Nothing was restored from {path}: {cause}.") from None
        yield backup


class _Unfit(Exception):
    pass


def _clear_abandoned(folder: Path) -> None:
    """What backups that were killed have left. One that is running holds its lock."""
    for scratch in folder.glob(_SCRATCH + "?" * 8):
        with suppress(OSError):  # which includes the lock's being held
            names = [file.name for file in scratch.iterdir()]
            # Release 1.1 had no lock, so only its contents tell it from a folder of the operator's.
            if _LOCK in names or (len(names) == 1 and _is_cut_short(scratch / names[0])):
                with FileLock(scratch / _LOCK, blocking=False):
                    pass
                shutil.rmtree(scratch)


def _is_cut_short(path: Path) -> bool:
    with path.open("rb") as file:
        try:
            return not sum(1 for _ in _lines(file))
        except EOFError:
            return True
        except zlib.error:
            return False


def _sealed(header: _Header, items: Iterable[Item]) -> Iterator[bytes]:
    line = _line(header)
    digest, count = sha256(line), 0
    yield line
    for item in items:
        line = _line(_row(item))
        digest.update(line)
        count += 1
        yield line
    yield _line(_Seal(items=count, sha256=digest.hexdigest()))


def _check(file: BinaryIO) -> Backup:
    lines = _lines(file)
    line = next(lines, b"")
    try:
        header = _Header.model_validate_json(line)
    except ValidationError:
        raise _Unfit("it is not a Word Duel backup") from None
    if header.wordduel_backup > FORMAT:
        raise _Unfit(f"it needs release {header.release!r} or later")
    digest = sha256(line)
    for count, line in enumerate(tracked("Checking", lines)):
        if line == _line(_Seal(items=count, sha256=digest.hexdigest())):
            if next(lines, None):  # Reading to the end also checks gzip's own sum.
                raise _Unfit("something follows its last line")
            return Backup(header.taken_at, header.source, count, digest.hexdigest(), file)
        try:
            _item(line)
        except ValidationError:
            raise _Unfit(f"it is damaged at or before line {count + 2:,}") from None
        digest.update(line)
    raise _Unfit("it is cut short")


def _lines(file: BinaryIO) -> Iterator[bytes]:
    file.seek(0)
    with gzip.open(file) as packed:
        while line := packed.readline(_LONGEST_LINE_BYTES):
            yield line


def _line(model: BaseModel) -> bytes:
    return model.model_dump_json().encode() + b"\n"


def _row(item: Item) -> _Row:
    try:
        return _Row(
            pk=item.key.partition,
            sk=item.key.sort,
            version=item.version,
            format=item.format,
            expires_at=item.expires_s,
            body=item.body,
        )
    except ValidationError:
        raise UsageError(
            f"The stored item {tuple(item.key)} is damaged. Delete it first."
        ) from None


def _item(line: bytes) -> Item:
    row = _Row.model_validate_json(line)
    return Item(ItemKey(row.pk, row.sk), row.version, row.format, row.expires_at, row.body)
