"""Tables as files in which text stays text."""

import csv
import io
import re
from collections.abc import Mapping

from wordduel.features.parties.models import Separator
from wordduel.features.parties.spreadsheets import Cell, Table

_DELIMITERS: Mapping[Separator, str] = {"comma": ",", "semicolon": ";"}
# Also after either delimiter, since a spreadsheet that expects the other one starts a cell there.
_BEFORE_FORMULA = re.compile(r"""(?:^|(?<=[,;]))(?=[\s"]*[=+\-@＝＋－＠])""")
_NUMBER_OR_DATE = re.compile(r"[\s($€£.,]*\d[\s\d()$€£.,:/%eE+\-]*")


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
    """CSV has no types, and only an apostrophe keeps `=1+2` or `007` as it was written."""
    if not isinstance(cell, str):
        return cell
    guarded = _BEFORE_FORMULA.sub("'", cell)
    return f"'{cell}" if guarded == cell and _NUMBER_OR_DATE.fullmatch(cell) else guarded
