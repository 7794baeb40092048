"""A backup's file: gzipped lines of JSON. A header, a line for each item, and a seal."""

import gzip
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Annotated, BinaryIO

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from wordduel import VERSION
from wordduel.service.storage.limits import ITEM_BYTES
from wordduel.service.storage.store import Item, ItemKey
from wordduel_local.admin.output import tracked
from wordduel_local.errors import UsageError

FORMAT = 1
_LONGEST_LINE_BYTES = 2 * ITEM_BYTES

Number = Annotated[int, Field(ge=0, lt=2**63)]
KeyPart = Annotated[str, Field(min_length=1, max_length=250)]


class _Header(BaseModel):
    wordduel_backup: int
    release: str
    taken_at: Number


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
    count: int
    digest: str
    _file: BinaryIO

    def items(self) -> Iterator[Item]:
        lines = _lines(self._file)
        next(lines)
        return (_item(next(lines)) for _ in range(self.count))


def write(path: Path, items: Iterable[Item], taken_ms: int) -> None:
    """The file appears only when it is whole, and only its owner can read it."""
    try:
        if path.exists():
            raise UsageError(f"{path} is there already. Choose another name.")
        with tempfile.TemporaryDirectory(prefix=".wordduel-", dir=path.parent) as scratch:
            partial = Path(scratch) / path.name
            partial.touch(mode=0o600)
            with partial.open("wb") as file:
                with gzip.open(file, "wb", compresslevel=6) as packed:
                    for line in _sealed(items, taken_ms):
                        packed.write(line)
                file.flush()
                os.fsync(file.fileno())
            partial.rename(path)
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


def _sealed(items: Iterable[Item], taken_ms: int) -> Iterator[bytes]:
    line = _line(_Header(wordduel_backup=FORMAT, release=VERSION, taken_at=taken_ms))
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
            return Backup(header.taken_at, count, digest.hexdigest(), file)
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
