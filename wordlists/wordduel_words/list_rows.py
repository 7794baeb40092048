"""Cuts a written list into rows of cells, by its punctuation alone."""

import csv
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from wordduel_words.word_files import INVISIBLE

# Stands for whatever leads from a word to its meaning: a dash, a colon, `=` or an arrow.
DASH = "\x1f"
_DASH = re.compile(r" -+>? |(?<=\w)- | -(?=\w)|[–—:=→]")
_DELIMITERS = ("\t", "|", ";", ",", "/", DASH, "  ")
_LOOK_ALIKES = str.maketrans("，、；：\xa0\u3000", ",,;:  ")
_MOST_LINES_IN_A_CELL = 10

# A `#` within quotes or a table's row, `#1`, `#,Word` and a spreadsheet's `#N/A` are no comments.
_COMMENT = re.compile(r'^(\s*|[^"#|\t]*)#(?![\d,;]|N/A|[A-Z/0]+[!?]).*')
_EXCEL_HINT = re.compile(r'"?sep=(.)\W*', re.IGNORECASE)
_UNDERLINE = re.compile(r"(?=.*[-=]{2})[-=|:+ ]+")
# Brackets within a word hold no remark.
_BRACKETED = re.compile(r'(?<=[\w*])(?: |(?!\S{2,6}[])]\w))(?:\([^()"\t]*\)|\[[^][\t"]*\])')
_STRESS = re.compile("(?<=[а-яё])[\u0300\u0301]", re.IGNORECASE)
_MARKED_WORD = re.compile(r"\b\w+(?:[([][^\W\d_]{1,2}[])]\w*)+|[([][^\W\d_][])][^\W\d_]{2,4}\b")
_MARKER = re.compile(r"\s*(?:[-*•·–—] *)?(?:[(#]?\d+[-–.) ]|\(?\w[.)] |\[[ xX]\]|[①-⑳])")
_BULLET = re.compile(r"\s*[-*•·–—◦▪●]\s")
_FIRST_TO_LAST_LETTER = re.compile(r"(?:[^\W_]|\ufffd)(?:.*(?:[^\W_]|[\u0300-\u036f\ufffd]))?")


@dataclass(eq=False)
class Row:
    text: str
    delimiter: str
    cells: list[str]
    """Tidied. A row without a delimiter has one."""
    numbered: bool
    """Or bulleted."""
    after_gap: bool
    has_remark: bool
    """In brackets. It is in the text, but not in the cells."""
    underlined: bool = False


def rows_of(text: str, is_known: Callable[[str], bool]) -> list[Row]:
    """Those that hold anything."""
    text = INVISIBLE.sub("", _without_json(text)).translate(_LOOK_ALIKES)
    text = _MARKED_WORD.sub(lambda word: _unmarked(word[0], is_known), _STRESS.sub("", text))
    written = [_COMMENT.sub(r"\1", line).rstrip(" ") for line in text.splitlines()]
    written = [pair for line in written for pair in _pairs(line)]
    lines = [_BRACKETED.sub("", line) for line in written]
    usage = Counter(delimiter for line in lines for delimiter in _places(line))
    rows: list[Row] = []
    at, after_gap = 0, True
    while at < len(lines):
        line, length = lines[at], 1
        if hint := _EXCEL_HINT.fullmatch(line):
            usage[hint[1]] += len(lines)
        elif _UNDERLINE.fullmatch(line) and not after_gap:
            rows[-1].underlined = len(rows) == 1 or rows[-1].after_gap
        else:
            delimiter = _delimiter(line, usage)
            cells, length = _split(lines[at : at + _MOST_LINES_IN_A_CELL], delimiter)
            if any(cells := [tidy(cell) for cell in cells]):
                numbered = bool(_MARKER.match(line) or _BULLET.match(line))
                remark = line != written[at]
                rows.append(Row(written[at].strip(), delimiter, cells, numbered, after_gap, remark))
            after_gap = not any(cells)
        at += length
    return rows


def tidy(cell: str) -> str:
    """Without its number, bullet, quotes or full stop."""
    cell = " ".join(cell.split())
    marker = _MARKER.match(cell)
    core = _FIRST_TO_LAST_LETTER.search(cell, marker.end() if marker else 0)
    return core[0] if core else ""


def before_meaning(cell: str) -> str:
    return tidy(_DASH.split(cell.partition("#")[0])[0]) or cell


def _unmarked(word: str, is_known: Callable[[str], bool]) -> str:
    """`в(е)тер` and `дожд(ь)` mark letters to learn; `crane(n)` does not."""
    whole = re.sub(r"[][()]", "", word)
    return whole if (word[0] + word[-1]).isalpha() or is_known(whole) else word


def _pairs(line: str) -> list[str]:
    """`crane - a bird; slate - a stone` is two lines."""
    for delimiter in ";,":
        parts = line.split(delimiter)
        if "\t" not in line and all(_DASH.search(part) for part in parts) and len(parts) > 1:
            return parts
    return [line]


def _places(line: str) -> dict[str, int]:
    """Where each delimiter first comes, after the line's number or bullet."""
    rest = _DASH.sub(DASH, _unnumbered(line))
    return {delimiter: rest.find(delimiter) for delimiter in _DELIMITERS if delimiter in rest}


def _delimiter(line: str, usage: Counter[str]) -> str:
    """A tab; else the one that most lines have; else the earliest. Wide gaps are a last resort."""
    places = _places(line)
    return max(places, key=lambda d: (d == "\t", d != "  ", usage[d], -places[d]), default="")


def _split(lines: list[str], delimiter: str) -> tuple[list[str], int]:
    """The first row's cells, and how many lines it takes up: a quoted cell may span several."""
    line = lines[0]
    if not delimiter:
        return [line], 1
    if delimiter == DASH:
        return _DASH.split(_unnumbered(line)), 1
    if delimiter == "  ":
        return re.split("  +", _unnumbered(line)), 1
    reader = csv.reader(
        (f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    try:
        return next(reader), reader.line_num
    except csv.Error:  # A stray quote must not swallow the lines below.
        return line.split(delimiter), 1


def _unnumbered(line: str) -> str:
    marker = _MARKER.match(line) or _BULLET.match(line)
    return line[marker.end() if marker else 0 :].strip(" ")


def _without_json(text: str) -> str:
    try:
        value = json.loads(text)
        return "\n".join(_json_lines(value)) if isinstance(value, list | dict) else text
    except (ValueError, RecursionError):
        return text


def _json_lines(value: Any) -> Iterator[str]:
    """Records become a table, and an object gives its lists, or else its keys with meanings."""
    if isinstance(value, dict):
        lists: list[Any] = [item for item in value.values() if isinstance(item, list)]
        for item in lists or [f"{key}: {meaning!r}" for key, meaning in value.items()]:
            yield from _json_lines(item)
    elif not isinstance(value, list):
        yield str(value)
    elif value and all(isinstance(item, dict | list) for item in value):
        if isinstance(value[0], dict):
            yield "\t".join(value[0])
        for item in value:
            cells = item.values() if isinstance(item, dict) else item
            yield "\t".join(" ".join(str(cell).split()) for cell in cells)
    else:
        yield from map(str, filter(None, value))
