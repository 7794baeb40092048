"""Finds a written list's entries among its titles, headers and meanings.

Rows with the same delimiter make a table. Its words are in the column that its header names, or
else in the first that has plenty; if other columns are full of words too, it is a grid.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from wordduel_words.language import Language
from wordduel_words.letters import WORD_LENGTH
from wordduel_words.list_labels import (
    ANY_LANGUAGE,
    LABEL,
    LANGUAGE_NAMES,
    OTHER_COLUMN,
    TITLE,
    WORD_COLUMN,
    is_only,
    mentions,
    split_at_and,
    without_article,
)
from wordduel_words.list_rows import DASH, Row, before_meaning, rows_of, tidy

# Nothing longer is folded, since normalising a long run of accents takes quadratic time.
LONGEST_ENTRY = 60
_ROWS_THAT_MAY_BE_A_HEADER = 5
_NOT_THE_WORDS = OTHER_COLUMN | TITLE - WORD_COLUMN


class Entry(NamedTuple):
    text: str
    is_heading: bool = False


def find_entries(text: str, language: Language) -> tuple[list[Entry], bool]:
    """In order, and whether anything beside them was ignored."""
    layout = _Layout(language)
    return layout.read(text), layout.ignored


class _Layout:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._fold = cache(language.fold)
        self._found: dict[Row, list[Entry]] = defaultdict(list)
        self.ignored = False

    def read(self, text: str) -> list[Entry]:
        rows = rows_of(text, self._is_known)
        tables: dict[str, list[Row]] = defaultdict(list)
        for place, row in enumerate(rows):
            if run := self._run_after_label(row):
                self._found[row].append(Entry(tidy(row.text.partition(":")[0]), is_heading=True))
                self._take(row, run)
            elif self._is_title(row, rows[place + 1 : place + 3], place == 0):
                self._heading(row)
            elif row.delimiter and row is not rows[-1] and is_only(row.text, ANY_LANGUAGE):
                # `French / English` heads the table below, whatever parts that one's columns.
                tables[rows[place + 1].delimiter].append(row)
            else:
                tables[row.delimiter].append(row)
        lines = tables.pop("", [])
        self._read_lines(lines, len(lines) + sum(map(len, tables.values())))
        for table in tables.values():
            self._read_table(table)
        return [entry for row in rows for entry in self._found[row]]

    # Titles and headers

    def _run_after_label(self, row: Row) -> list[str]:
        """`Birds: crane, heron, stork` is a title and its words, not a word and its meaning."""
        label, colon, rest = row.text.partition(":")
        if not colon or re.search("[\t|;,]", label):
            return []
        listed = bool(re.search("[,;]", rest))
        cells = self._parts(rest) if listed else self._words(rest)
        is_run = len(cells) > 2 and _most(map(self._fits, cells))
        if mentions(label, TITLE) or (_has_space(self._bare(label)) and label[0].isupper()):
            is_label = listed or is_run
        else:
            is_label = is_run and listed and not any(_has_space(self._bare(c)) for c in cells)
        return cells if is_label else []

    def _is_title(self, row: Row, below: list[Row], is_first: bool) -> bool:
        if row.delimiter:
            # `Dictation – ó`, above lines that have no meanings.
            is_odd = is_first and {other.delimiter == DASH for other in below} == {False}
            is_name = row.text[0].isupper() and not self._fits(row.cells[0]) and len(row.cells) == 2
            return row.delimiter == DASH and (row.text.endswith(":") or (is_odd and is_name))
        [cell] = row.cells
        if (row.underlined and not cell.islower()) or self._is_titled(row):
            return True
        if (
            is_first
            and below
            and (is_only(self._bare(cell), WORD_COLUMN) or self._is_header(below[0], 0))
        ):
            return True
        if row.numbered or not row.after_gap or cell.islower() or len(below) < 2:
            return False
        # A capitalised line that opens a block, and is unlike the lines that follow.
        return all(other.numbered for other in below) or (
            below[0].after_gap
            and all(other.delimiter or other.text.islower() for other in below)
            and is_first
        )

    def _is_titled(self, row: Row) -> bool:
        """`Week three words`, but not a run of words that happens to include `class`."""
        words = row.cells[0].split()
        if len(words) < 2 or not mentions(row.cells[0], TITLE):
            return False
        is_run = (len(words) > 3 and all(map(self._fits, words))) or len(words) > 8
        return not is_run and not _most(map(self._fits, row.cells))

    def _is_header(self, row: Row, place: int) -> bool:
        if not row.delimiter:
            return False
        labels = [cell for cell in row.cells if is_only(cell, LABEL)]
        if row.underlined or (len(labels) > 1 and 2 * len(labels) >= len(_tidied(row.cells))):
            return True
        has_entry = any(map(self._is_entry, row.cells))
        return place == 0 and not has_entry and not all(map(self._fits, labels))

    def _take_header(self, rows: list[Row]) -> tuple[list[str], list[Row]]:
        """The header's cells and the rows below it. What stands above it is a title."""
        if len(rows) == 1 and is_only(rows[0].text, LABEL) and self._is_header(rows[0], 0):
            self._heading(rows[0])
            return [], []
        for place, row in enumerate(rows[:-1][:_ROWS_THAT_MAY_BE_A_HEADER]):
            if self._is_header(row, place) or (place == 0 and _heads_numbers(row, rows[1:])):
                for above in rows[: place + 1]:
                    self._heading(above)
                return row.cells, rows[place + 1 :]
            if all(row.cells) and any(self._is_entry(cell) for cell in row.cells[:2]):
                break
        return [], rows

    # Words

    def _read_lines(self, rows: list[Row], rows_in_all: int) -> None:
        """Spaces part a run of words, or on most lines a word from its meaning; else nothing."""
        split = {row: self._words(row.cells[0]) for row in rows}
        spaced = [split[row] for row in rows if len(split[row]) > 1]
        is_usual = 2 * len(spaced) > rows_in_all
        is_grid = is_usual and _most(self._fits(word) for words in spaced for word in words)
        has_meanings = is_usual and len(spaced) > 1 and _most(self._fits(w[0]) for w in spaced)
        for row, words in split.items():
            is_run = all(map(self._fits, words)) or (is_usual and len(words) > 3)
            if len(words) > 1 and has_meanings and not is_grid:
                self._take(row, words[:1])
                self.ignored = True
            elif words and (is_grid or is_run):
                self._take(row, words)
                self.ignored |= any(tidy(word)[:1].isdigit() for word in row.cells[0].split())
            else:
                self._take(row, row.cells)

    def _read_table(self, rows: list[Row]) -> None:
        header, rows = self._take_header(rows)
        # Unless every row has one, as in `Week 1,crane`.
        titles = {row for row in rows if self._is_titled(row) or row.cells == header}
        if len(rows) > 1 and _most(row in titles for row in rows):
            titles = set()
        body = [row for row in rows if row not in titles]
        columns = self._word_columns(header, body)
        for row in rows:
            cells = [cell for place, cell in enumerate(row.cells) if cell and place in columns]
            if row in titles or not cells:
                self._heading(row)
                continue
            self.ignored |= len(cells) < sum(map(bool, row.cells))
            if len(columns) > 1:
                cells = [part for cell in cells for part in self._parts(cell, row.delimiter)]
            self._take(row, cells)

    def _word_columns(self, header: list[str], rows: list[Row]) -> set[int]:
        code = self._language.code
        columns: dict[int, list[str]] = defaultdict(list)
        for row in rows:
            # `melon and peach` ends a run, unless the commas are a CSV file's.
            is_run = row.delimiter == "," and ", " in row.text
            for place, cell in enumerate(row.cells):
                if any(map(str.isalpha, cell)):
                    parts = _tidied(split_at_and(cell, code)) if is_run else []
                    columns[place].append(before_meaning(parts[0] if parts else cell))
        labels = dict(enumerate(header))
        # A header does not count over a column that is all in another alphabet.
        legible = [place for place in columns if any(map(self._tiles, columns[place]))]
        for names in (LANGUAGE_NAMES.get(code, set()), WORD_COLUMN):
            if named := {p for p in legible if _is_named(labels.get(p, ""), names)}:
                return named
        places = [p for p in sorted(columns) if not mentions(labels.get(p, ""), OTHER_COLUMN)]
        if set(places).isdisjoint(legible):
            places = sorted(columns)
        is_pairs = len(columns) == 2 and rows[0].delimiter == DASH
        is_one_row = len(rows) == 1 and len(header) != len(rows[0].cells) and not is_pairs
        if is_one_row or sum(map(len, columns.values())) <= len(rows):
            return set(places)

        known = {p: sum(map(self._is_known, set(columns[p]))) for p in places}
        native = {p for p in places if 2 * known[p] > len(rows)}
        foreign = [
            p for p in places if _most(not self._is_known(c) for c in columns[p] if self._fits(c))
        ]
        if len(places) == 2 and native and foreign:
            return native
        worth = {p: known[p] + sum(map(self._fits, set(columns[p]))) for p in places}
        best = max(worth.values())
        first = next((p for p in places if 2 * worth[p] > best), places[0])

        # `a heron` is a meaning beside `crane`, but may be another word beside `a crane`.
        if _most(map(_has_space, columns[first])):
            columns = {p: [self._bare(cell) for cell in columns[p]] for p in places}
        others = [p for p in places if p != first and not _most(map(_has_space, columns[p]))]
        cells = [cell for place in others for cell in columns[place]]
        is_grid = (
            2 * sum(known[p] for p in others) > len(rows)
            # Made-up words; rows of uneven length; `Week 1,Week 2`.
            or (len(set(cells)) > 3 and all(map(self._fits, cells)))
            or (len({len(row.cells) for row in rows}) > 1 and len(others) + 1 == len(places) > 2)
            or len({label.rstrip("0123456789") for label in header}) == 1
        )
        return {first, *others} if is_grid and not is_pairs else {first}

    def _take(self, row: Row, cells: list[str]) -> None:
        words = [before_meaning(cell) for cell in cells]
        self.ignored |= words != cells or row.has_remark
        self._found[row] += map(Entry, words)

    def _heading(self, row: Row) -> None:
        self._found[row].append(Entry(row.text, is_heading=True))

    def _parts(self, text: str, delimiter: str = ",") -> list[str]:
        """Only among commas does "and" join entries; elsewhere it is prose."""
        parts = _tidied(re.split("[,;]", text))
        if delimiter in ",;":
            return _tidied(p for part in parts for p in split_at_and(part, self._language.code))
        return parts

    def _words(self, text: str) -> list[str]:
        """The first keeps its article."""
        bare = self._bare(text)
        words = _tidied(" ".join(split_at_and(bare, self._language.code)).split())
        words[:1] = [text.removesuffix(bare) + word for word in words[:1]]
        return [word for word in words if any(map(str.isalpha, word))]

    def _bare(self, text: str) -> str:
        return without_article(text, self._language.code)

    def _tiles(self, text: str) -> str:
        return (self._fold(self._bare(text)) or "") if len(text) <= LONGEST_ENTRY else ""

    def _fits(self, text: str) -> bool:
        return len(self._tiles(text)) == WORD_LENGTH

    def _is_known(self, text: str) -> bool:
        return self._fits(text) and self._language.accepts(self._tiles(text))

    def _is_entry(self, text: str) -> bool:
        return self._is_known(text) and not is_only(text, LABEL)


def _is_named(label: str, names: set[str]) -> bool:
    """`Word` or `Spelling word`, but not `Word type` or `Spelling list`."""
    return mentions(label, names) and not mentions(label, _NOT_THE_WORDS)


def _heads_numbers(row: Row, below: list[Row]) -> bool:
    """`Fruit,Price` above `apple,3`."""
    return any(
        cell.isalpha() and all("".join(o.cells[place : place + 1]).isdigit() for o in below[:3])
        for place, cell in enumerate(row.cells)
    )


def _tidied(cells: Iterable[str]) -> list[str]:
    return list(filter(None, map(tidy, cells)))


def _has_space(text: str) -> bool:
    return " " in text


def _most(verdicts: Iterable[bool]) -> bool:
    counted = list(verdicts)
    return 2 * sum(counted) > len(counted)
