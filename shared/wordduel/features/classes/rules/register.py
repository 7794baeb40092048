"""Finding pupils' names in a register, as a teacher pastes it.

Where it cannot tell, it keeps what is there: the teacher sees a wrong name, but not a missing one.
"""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from wordduel.game.names import NAME_LIMIT, characters
from wordduel.game.refusal import Refusal

Row = Sequence[str]

MOST_ROWS = 400  # twice a class, so that its teacher can be told how many too many there are
_MOST_COLUMNS = 400
_MOST_TITLE_ROWS = 6
_LONGEST_CELL = 200  # Only its start is read, since some of the work is quadratic.

# Headings, as `_plain` leaves them. Model-written, in the seven languages.
_WHOSE = "(?:(?:student|pupil|legal|preferred)(?: s)? )*"
_FORENAME = re.compile(
    f"{_WHOSE}(?:(?:first ?|fore|given |preferred )name|prenom|nombre)(?: ?s)?|"
    "first|ad|adı|adi|isim|имя|imie|imiona|이름"
)
_SURNAME = re.compile(
    f"{_WHOSE}(?:last ?|sur|family )name|(?:primer )?apellidos?|nom(?: de famille)?|"
    "last|soyad[ıi]?|фамилия|nazwisko|성"
)
_WHOLE_NAME = re.compile(
    f"{_WHOSE}(?:full )?names?|(?:pupil|student|eleve|alumno|estudiante)s?|alumno a|"
    "nom (?:et )?prenom|apellidos y nombre|nombre completo|ad[ıi]? soyad[ıi]?|ogrenci|"
    "фио|ф и о|фамилия имя|ученик|uczen|imie i nazwisko|nazwisko i imie|성명|학생명?"
)
_ALSO_A_NAME = re.compile("ad|adi|isim|first|last|성")
_SEX = re.compile("[mfhkeмж남여]|male|female|boy|girl|garcon|fille|erkek|kız|муж|жен")

_NUMBERING = re.compile(r"^\s*(?:\d+[.):]?\s+|\d+[.):]|[-*•·–]\s*)")
_ADDRESS_OR_DATE = re.compile(r"<[^<>]{0,99}>|\(?\d+(?:[./-]\d+){2}\)?")
_NUMBER = re.compile(r"\s*\d{1,3}\.?\s*")


def read(text: str) -> list[str]:
    """A name for each pupil, forename first wherever the register says which that is."""
    lines = [line for line in text.replace("\ufeff", "").splitlines() if line.strip()]
    _require(len(lines) <= MOST_ROWS, f"over {MOST_ROWS} lines")
    rows = _rows(lines)
    _require(all(len(row) <= _MOST_COLUMNS for row in rows), f"over {_MOST_COLUMNS} columns")
    names = _names(_pupils(rows))
    _require(len(names) <= MOST_ROWS, f"over {MOST_ROWS} names")
    return names


def _require(is_within_limits: bool, excess: str) -> None:
    if not is_within_limits:
        raise Refusal("too_large", f"text: it has {excess}. Paste only one class's names.")


def _rows(lines: list[str]) -> list[Row]:
    text = "\n".join(lines)
    if "\t" in text:
        rows: list[Row] = [line.split("\t") for line in lines]
        return _one_by_one(rows) if len(rows) == 1 and _is_a_list(rows[0]) else rows
    delimiter = ";" if ";" in text else ","
    # Line by line, so that a stray quotation mark cannot swallow the pupils below it.
    rows = [next(csv.reader([own], delimiter=delimiter, skipinitialspace=True)) for own in lines]
    at = _headings_at(rows)
    has_data = 2 * sum(any(map(_has_no_name, row)) for row in rows) > len(rows)
    if (at is not None and len(rows[at]) > 1) or has_data:
        return rows
    if delimiter == ";":
        is_table = len(rows) > 1 and all(len(row) == 2 and "," not in row[0] for row in rows)
        return rows if is_table else _one_by_one(rows)
    # One comma parts a surname from a forename, and more part pupils.
    parted = (row if _is_a_list(row) else [line] for row, line in zip(rows, lines, strict=True))
    return rows if '",' in text else _one_by_one(parted)


def _is_a_list(row: Row) -> bool:
    return sum(bool(cell.strip()) for cell in row) > 2 and not any(map(_has_no_name, row))


def _one_by_one(rows: Iterable[Row]) -> list[Row]:
    return [[cell] for row in rows for cell in row]


def _pupils(rows: list[Row]) -> Iterator[Row]:
    """The cells that make up each one's name."""
    columns: list[list[int]] = []
    if (at := _headings_at(rows)) is not None:
        # Whatever stands above the headings is a title, and they may come again on each page.
        headings, rows = rows[at], [row for row in rows[at + 1 :] if row != rows[at]]
        forenames = _columns(headings, _FORENAME) or _columns(headings, _WHOLE_NAME)
        columns = [forenames[:1] + _columns(headings, _SURNAME)[:1]] if forenames else []
    for block in columns or _blocks(rows):
        yield from ([row[n] for n in block if n < len(row)] for row in rows if len(row) > 1)
    # A row with one cell is a name wherever it stands, as when one is added at the end by hand.
    yield from (row for row in rows if len(row) == 1)


def _headings_at(rows: list[Row]) -> int | None:
    for at, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        kinds = _FORENAME, _SURNAME, _WHOLE_NAME
        found = {_plain(row[n]) for kind in kinds for n in _columns(row, kind)}
        is_sure = len(found) > 1 or any(not _ALSO_A_NAME.fullmatch(own) for own in found)
        if is_sure and all(_is_a_title(above, row) for above in rows[:at]):
            return at
    return None


def _is_a_title(row: Row, headings: Row) -> bool:
    cells = [cell for cell in row if cell.strip()]
    has_a_number = len(cells) == 1 and re.search(r"\d", _cleaned(cells[0]))  # as in "Class 4B"
    return len(cells) < len(headings) or bool(has_a_number)


def _columns(headings: Row, kind: re.Pattern[str]) -> list[int]:
    return [n for n, heading in enumerate(headings) if kind.fullmatch(_plain(heading))]


def _blocks(rows: list[Row]) -> list[list[int]]:
    """The columns that hold names. A numbered list may go on in a second block beside the first."""
    wide = [row for row in rows if len(row) > 1]
    blocks: list[list[int]] = [[]]
    for number in range(max(map(len, wide), default=0)):
        cells = [row[number] for row in wide if number < len(row) and row[number].strip()]
        if cells and all(map(_NUMBER.fullmatch, cells)):
            blocks.append([])
        elif _holds_names(cells, len(wide), is_first=not blocks[-1]):
            blocks[-1].append(number)
    return [block[:2] for block in blocks if block] or [[0]]


def _holds_names(cells: list[str], rows: int, *, is_first: bool) -> bool:
    """And not dates, addresses, sexes, the class's name, or a few pupils' notes."""
    others = sum(
        bool(_has_no_name(cell) or re.search(r"\d", _cleaned(cell)) or _SEX.fullmatch(_plain(cell)))
        for cell in cells
    )
    is_the_same = len(cells) > 3 and len(set(cells)) == 1
    return 2 * others < len(cells) and not is_the_same and (is_first or 2 * len(cells) > rows)


def _has_no_name(cell: str) -> bool:
    """It is not blank, though."""
    return bool(cell.strip()) and all(re.search(r"[\d@]", own) for own in _cleaned(cell).split())


def _cleaned(cell: str) -> str:
    return _ADDRESS_OR_DATE.sub("", _NUMBERING.sub("", cell[:_LONGEST_CELL])).strip(' ",')


def _names(rows: Iterable[Row]) -> list[str]:
    names = (" ".join(" ".join(map(_forename_first, row)).split()) for row in rows)
    return [_fitted(name) for name in names if name]


def _forename_first(cell: str) -> str:
    surname, _, forename = _cleaned(cell).partition(",")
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
