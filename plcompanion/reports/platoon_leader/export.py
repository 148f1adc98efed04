"""The record of a campaign as a page, a spreadsheet or data."""

from collections.abc import Sequence

from plcompanion.engine.errors import BadInput
from plcompanion.platoon_leader.view import SideView, View
from plcompanion.reports.platoon_leader.data import as_json
from plcompanion.reports.platoon_leader.page import as_html
from plcompanion.reports.platoon_leader.spreadsheet import as_csv

_RENDERERS = {"html": as_html, "csv": as_csv, "json": as_json}
FORMATS = tuple(_RENDERERS)


def render(format: str, name: str, view: View, records: Sequence[SideView]) -> str:
    """`records` are the sides that the reader may see. Nothing secret is taken from `view`."""
    if format not in _RENDERERS:
        raise BadInput(f"There is no format {format!r}; the formats are {', '.join(FORMATS)}.")
    return _RENDERERS[format](name, view, records)
