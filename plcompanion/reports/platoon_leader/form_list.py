"""A campaign's forms, with the Roster first."""

from collections.abc import Sequence

from plcompanion.games.platoon_leader.forms.roster import roster_table
from plcompanion.games.platoon_leader.forms.side_forms import side_forms
from plcompanion.games.platoon_leader.forms.to_do import to_do_table
from plcompanion.games.platoon_leader.set_up_sheet.sheet import set_up_sheet
from plcompanion.games.platoon_leader.sittings.amendments import campaign_amendments
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.reports.formats.form_list import FormList, ListedForm
from plcompanion.tabletop.forms.amendments import amendments_table
from plcompanion.tabletop.forms.log import log_table
from plcompanion.tabletop.forms.notes import notes_table


def campaign_forms(name: str, view: View, records: Sequence[SideView]) -> FormList:
    forms = [ListedForm(form, record.side) for record in records for form in side_forms(record)]
    sheets = [ListedForm(set_up_sheet(view, [record]).form, record.side) for record in records]
    sheets = sheets or [ListedForm(set_up_sheet(view).form)]
    shared = (ListedForm(to_do_table(view)), ListedForm(notes_table(view, records)))
    forms += [listed_form for listed_form in (*sheets, *shared) if listed_form.form.rows]
    if view.public.over:
        forms.append(ListedForm(amendments_table(view, campaign_amendments(view, records))))
    forms.append(ListedForm(log_table(view, records)))
    return FormList("Campaign", name, view, records, roster_table(view), forms)
