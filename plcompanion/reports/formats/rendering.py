"""The formats of an export. A game gives its page, its forms, its data and its set-up sheet."""

from collections.abc import Callable
from typing import Any, NamedTuple

from plcompanion.engine.basics.errors import BadInput
from plcompanion.reports.formats.form_list import FormList
from plcompanion.reports.formats.spreadsheet import whole_csv

FORMATS = ("html", "xlsx", "csv", "json")
SHEET = "sheet"


class Contents(NamedTuple):
    page: Callable[..., str]
    forms: Callable[..., FormList]
    data: Callable[..., str]
    sheet: Callable[..., str]

    def render(self, format: str, *subject: Any) -> str | bytes:
        """A workbook is bytes, and the rest are text."""
        if format == SHEET:
            return self.sheet(*subject)
        match format:
            case "html":
                return self.page(*subject)
            case "xlsx":
                from plcompanion.reports.formats.workbook import whole_workbook  # XlsxWriter is slow to load.

                return whole_workbook(self.forms(*subject))
            case "csv":
                return whole_csv(self.forms(*subject))
            case "json":
                return self.data(*subject)
        raise BadInput(f"There is no format {format!r}; the formats are {', '.join((*FORMATS, SHEET))}.")
