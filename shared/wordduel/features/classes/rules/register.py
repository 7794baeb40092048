"""Finding pupils' names in a register, as a teacher pastes it."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence

from wordduel.game.names import NAME_LIMIT, characters
from wordduel.game.refusal import Refusal

Row = Sequence[str]

MOST_ROWS = 400  # twice a class, so that its teacher can be told how many too many there are
_MOST_COLUMNS = 400
_MOST_TITLE_ROWS = 6
_LONGEST_CELL = 200  # Only its start is read, since some of the work is quadratic.


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split("|"))


# Headings, as `_plain` leaves them. Model-written, in the seven languages.
_FORENAME = _words(
    "first name|firstname|first|forename|given name|preferred name|legal forename|prenom|prenoms|"
    "nombre|nombres|ad|adı|adi|isim|имя|imie|imiona|이름"
)
_SURNAME = _words(
    "last name|lastname|last|surname|family name|legal surname|nom|nom de famille|apellido|"
    "apellidos|primer apellido|soyad|soyadı|soyadi|фамилия|nazwisko|성"
)
_WHOLE_NAME = _words(
    "name|names|full name|pupil|pupils|pupil name|student|students|student name|eleve|eleves|"
    "nom prenom|nom et prenom|alumno|alumnos|alumno a|estudiante|apellidos y nombre|"
    "nombre completo|ad soyad|adı soyadı|adi soyadi|ogrenci|фио|ф и о|фамилия имя|ученик|uczen|"
    "imie i nazwisko|nazwisko i imie|성명|학생|학생명"
)

_ALSO_NAMES = _words("ad|adi|isim")

_NUMBERING = re.compile(r"^\s*(?:\d+[.):]?\s+|\d+[.):]|[-*•·–]\s*)")
_ADDRESS_OR_DATE = re.compile(r"<[^<>]{0,99}>|\(?\d+(?:[./-]\d+){2}\)?")
_NOT_A_NAME = re.compile(r"[\d@]")
_SEXES = _words("m|f|h|k|e|м|ж|남|여|male|female|boy|girl|garcon|fille|erkek|kız|муж|жен")


def read(text: str) -> list[str]:
    """A name for each pupil, forename first wherever the register says which that is."""
    lines = [line for line in text.replace("\ufeff", "").splitlines() if line.strip()]
    _require(len(lines) <= MOST_ROWS, f"over {MOST_ROWS} lines")
    rows = _rows(lines)
    _require(len(rows) <= MOST_ROWS, f"over {MOST_ROWS} names")
    _require(all(len(row) <= _MOST_COLUMNS for row in rows), f"over {_MOST_COLUMNS} columns")
    for at, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        if columns := _named_columns(row, is_first=not at):
            # Whatever stands above the headings is a title, and they may come again on each page.
            below = (other for other in rows[at + 1 :] if other != row)
            return _names([other[n] for n in columns if n < len(other)] for other in below)
    return _names(_without_other_columns(rows))


def _require(is_within_limits: bool, excess: str) -> None:
    if not is_within_limits:
        raise Refusal("too_large", f"text: it has {excess}. Paste only one class's names.")


def _rows(lines: list[str]) -> list[Row]:
    text = "\n".join(lines)
    if "\t" in text:
        return [line.split("\t") for line in lines]
    if ";" in text:
        return [[name] for name in text.split(";")] if len(lines) == 1 else _cells(lines, ";")
    as_csv = _cells(lines, ",")
    has_headings = any(len(row) > 1 and _named_columns(row) for row in as_csv[:_MOST_TITLE_ROWS])
    if has_headings or '",' in text:
        return as_csv
    # One comma parts a surname from a forename. More part pupils, unless they part other columns.
    if 2 * sum(len(row) > 2 for row in as_csv) <= len(lines):
        return [[line] for line in lines]
    cells = [cell for row in as_csv for cell in row]
    return as_csv if len(lines) > 1 and any(map(_is_other, cells)) else [[cell] for cell in cells]


def _cells(lines: list[str], delimiter: str) -> list[Row]:
    """Line by line, so that a stray quotation mark cannot swallow the pupils below it."""
    return [next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines]


def _named_columns(row: Row, *, is_first: bool = True) -> list[int]:
    """If it is a row of headings: the forename's and the surname's, or the whole name's."""
    headings = list(map(_plain, row))

    def column(*kinds: frozenset[str]) -> list[int]:
        return [n for kind in kinds for n, heading in enumerate(headings) if heading in kind][:1]

    if len(row) == 1 and (headings[0] in _ALSO_NAMES or not is_first):
        return column(_WHOLE_NAME)
    return column(_FORENAME, _WHOLE_NAME) + column(_SURNAME)


def _is_other(cell: str) -> bool:
    return bool(_NOT_A_NAME.search(cell)) or _plain(cell) in _SEXES


def _without_other_columns(rows: list[Row]) -> list[Row]:
    """Such as numbers, dates of birth, addresses and the class's name."""

    def is_other(number: int) -> bool:
        cells = [row[number].strip() for row in rows if number < len(row) and row[number].strip()]
        return 2 * sum(map(_is_other, cells)) >= len(cells) or (
            len(cells) > 3 and len(set(cells)) == 1
        )

    kept = [n for n in range(max(map(len, rows), default=0)) if not is_other(n)][:2] or [0]
    # A row with one cell is a name wherever it stands, as when one is added at the end by hand.
    return [row if len(row) == 1 else [row[n] for n in kept if n < len(row)] for row in rows]


def _names(rows: Iterable[Row]) -> list[str]:
    names = (" ".join(" ".join(map(_forename_first, row)).split()) for row in rows)
    return [_fitted(name) for name in names if name]


def _forename_first(cell: str) -> str:
    cell = _ADDRESS_OR_DATE.sub("", _NUMBERING.sub("", cell[:_LONGEST_CELL])).strip(' ",')
    surname, _, forename = cell.partition(",")
    return f"{forename.strip()} {surname}"


def _fitted(name: str) -> str:
    """Its last words become initials, or go, until it is short enough."""
    first, *rest = unicodedata.normalize("NFC", name).split(" ")
    while rest and len(characters(" ".join([first, *rest]))) > NAME_LIMIT:
        last = rest.pop()
        if len(characters(shorter := " ".join([first, *rest, f"{last[0]}."]))) <= NAME_LIMIT:
            return shorter
    return " ".join([first, *rest])


def _plain(heading: str) -> str:
    """In lower case, without punctuation or the accents of the Latin alphabet."""
    bare = re.sub(
        "[\u0300-\u036f]", "", unicodedata.normalize("NFD", heading[:_LONGEST_CELL].lower())
    )
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare)))
