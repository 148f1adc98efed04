"""A record as an XLSX workbook, with a sheet for each form."""

import io
from datetime import datetime

from xlsxwriter import Workbook  # type: ignore[import-untyped]

from plcompanion.engine.basics.text import capitalised
from plcompanion.reports.formats.audience import audience_words
from plcompanion.reports.formats.form_list import FormList, ListedForm
from plcompanion.reports.formats.sheet_names import sheet_names
from plcompanion.reports.formats.worksheet import write_sheet
from plcompanion.tabletop.forms.form_table import FormTable, columns_named

_CREATED = datetime(2000, 1, 1)
"""In place of the time of the export, so that the same record always gives the same bytes."""


def whole_workbook(forms: FormList) -> bytes:
    view, audience, file = forms.view, audience_words(forms.view, forms.records), io.BytesIO()
    sheets = [ListedForm(forms.first), *forms.others, ListedForm(_about(forms, audience))]
    names = sheet_names(
        (view.name(listed_form.side) if listed_form.side else "", listed_form.form.title) for listed_form in sheets
    )
    # Without in_memory, a side's secrets would pass through temporary files.
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": _CREATED})
        for name, listed in zip(names, sheets, strict=True):
            write_sheet(book, name, listed, title=forms.title(listed), audience=audience)
    return file.getvalue()


def _about(forms: FormList, audience: str) -> FormTable:
    rows = [*forms.particulars, ("Standing", capitalised(forms.view.moment)), ("Secrecy", audience)]
    return FormTable("About", columns_named("Heading", "Entry"), rows)
