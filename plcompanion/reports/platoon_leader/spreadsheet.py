"""A campaign's record as CSV: the Roster, then each other form under its title."""

from collections.abc import Sequence

from plcompanion.platoon_leader.forms.roster import roster_table
from plcompanion.platoon_leader.forms.set_up_sheet import set_up_sheet
from plcompanion.platoon_leader.forms.side_forms import side_forms
from plcompanion.platoon_leader.sittings.amendments import campaign_amendments
from plcompanion.platoon_leader.view import SideView, View
from plcompanion.reports.spreadsheet import whole_sheet
from plcompanion.tabletop.forms.amendments import amendments_table
from plcompanion.tabletop.forms.log import log_table
from plcompanion.tabletop.forms.notes import notes_table
from plcompanion.tabletop.forms.set_up_sheet import SET_UP_SHEET


def as_csv(name: str, view: View, records: Sequence[SideView]) -> str:
    titled = [(f"{each.own.name}: {form.title}", form) for each in records for form in side_forms(each)]
    sheets = [(f"{each.own.name}: {SET_UP_SHEET}", set_up_sheet(view, [each]).form) for each in records]
    sheets = sheets or [(SET_UP_SHEET, set_up_sheet(view).form)]
    notes = notes_table(view, records)
    titled += [(title, form) for title, form in (*sheets, (notes.title, notes)) if form.rows]
    shared = [
        *([amendments_table(view, campaign_amendments(view, records))] if view.public.over else []),
        log_table(view, records),
    ]
    return whole_sheet(
        ("Campaign", name), view, roster_table(view), [*titled, *((form.title, form) for form in shared)]
    )
