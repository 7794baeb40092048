"""Tables as files for a spreadsheet, in which text stays text."""

import csv
import io
import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from wordduel.platform.incoming import Incoming, LanguageCode
from wordduel.platform.models import Separator

CSV = "text/csv; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

Cell = str | int | float | None
Table = list[list[Cell]]  # its headings first

_CONVERTED = Path(__file__).with_name("converted.json")
_DELIMITERS: Mapping[Separator, str] = {"comma": ",", "semicolon": ";"}
# Also after either delimiter, since a spreadsheet that expects the other one starts a cell there.
_BEFORE_FORMULA = re.compile(r"""(?:^|(?<=[,;]))(?=[\s"]*[=+\-@＝＋－＠])""")
_DIGITS_AND_SIGNS = re.compile(r"[\s\d()$€£₺₽₩.,:/%+\-]+")
_ERROR_VALUE = re.compile(r"#[\w/.¡¿ ]+[!?]|#\w/\w")


class SheetQuery(Incoming):
    language: LanguageCode | None = None
    """Of the headings. By default, by Accept-Language."""


class CsvQuery(SheetQuery):
    separator: Separator = "comma"
    """Excel expects `semicolon` wherever decimals have a comma."""


def headings_in(language: str, file: Path) -> dict[str, str]:
    """From a feature's file of them, by language."""
    return dict(_data(file).get(language, _data(file)["en"]))


def as_csv(table: Table, separator: Separator) -> bytes:
    """With a byte-order mark, without which Excel would not take it for UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=_DELIMITERS[separator])
    writer.writerows(map(_guarded, row) for row in table)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(sheets: Mapping[str, Table]) -> bytes:
    # Imported late, as it would slow every cold start.
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        bold = workbook.add_format({"bold": True})
        for name, table in sheets.items():
            sheet = workbook.add_worksheet(name)
            # Left to itself, the library would take some names for formulas or links.
            sheet.add_write_handler(str, type(sheet).write_string)
            for number, row in enumerate(table):
                sheet.write_row(number, 0, row, None if number else bold)
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    return file.getvalue()


def _guarded(cell: Cell) -> Cell:
    """CSV has no types, and only an apostrophe keeps `=1+2`, `May 2` or `TRUE` as it was."""
    if not isinstance(cell, str):
        return cell
    guarded = _BEFORE_FORMULA.sub("'", cell)
    return f"'{cell}" if guarded == cell and _is_converted(cell) else guarded


def _is_converted(text: str) -> bool:
    """To a truth value, an error, a number, a date or a time, by Excel in any of the languages."""
    known, words = _data(_CONVERTED), _DIGITS_AND_SIGNS.sub(" ", text.casefold()).split()
    if text.strip().casefold() in known["truth values"].split() or _ERROR_VALUE.fullmatch(text):
        return True
    months, units = known["months"].split(), known["units"].split()
    return any(map(str.isdigit, text)) and all(
        word in units or (len(word) > 2 and any(month.startswith(word) for month in months))
        for word in words
    )


@cache
def _data(file: Path) -> Any:
    return json.loads(file.read_bytes())
