"""The record of a campaign as a page, a spreadsheet or data."""

from collections.abc import Callable, Sequence

from plcompanion.engine.basics.errors import BadInput
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.reports.formats.spreadsheet import whole_csv
from plcompanion.reports.platoon_leader.data import as_json
from plcompanion.reports.platoon_leader.form_list import campaign_forms
from plcompanion.reports.platoon_leader.page import as_html


def as_xlsx(name: str, view: View, records: Sequence[SideView]) -> bytes:
    from plcompanion.reports.formats.workbook import (
        whole_workbook,
    )  # Here, so that no other format waits for XlsxWriter.

    return whole_workbook(campaign_forms(name, view, records))


def as_csv(name: str, view: View, records: Sequence[SideView]) -> str:
    return whole_csv(campaign_forms(name, view, records))


_RENDERERS: dict[str, Callable[..., str | bytes]] = {"html": as_html, "xlsx": as_xlsx, "csv": as_csv, "json": as_json}
FORMATS = tuple(_RENDERERS)


def render(format: str, name: str, view: View, records: Sequence[SideView]) -> str | bytes:
    """`records` are the sides that the reader may see. Nothing secret is taken from `view`."""
    if format not in _RENDERERS:
        raise BadInput(f"There is no format {format!r}; the formats are {', '.join(FORMATS)}.")
    return _RENDERERS[format](name, view, records)
