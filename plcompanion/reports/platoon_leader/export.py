"""The record of a campaign as a page, a spreadsheet or data."""

from collections.abc import Sequence

from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.reports.formats.rendering import Contents
from plcompanion.reports.platoon_leader.data import as_json
from plcompanion.reports.platoon_leader.form_list import campaign_forms
from plcompanion.reports.platoon_leader.page import as_html, as_sheet


def render(format: str, name: str, view: View, records: Sequence[SideView]) -> str | bytes:
    """`records` are the sides that the reader may see. Nothing secret is taken from `view`."""
    return Contents(as_html, campaign_forms, as_json, as_sheet).render(format, name, view, records)
