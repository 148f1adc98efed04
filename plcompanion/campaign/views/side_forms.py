"""All of one side's forms, in the order in which they are printed."""

from plcompanion.campaign.view import SideView
from plcompanion.campaign.views.form_table import FormTable
from plcompanion.campaign.views.pull_list import draw_pile_table, pull_list, pull_table
from plcompanion.campaign.views.record import fortification_table, hidden_table, purchase_table
from plcompanion.campaign.views.roster import purse_table
from plcompanion.campaign.views.set_up_sheet import set_up_table


def side_forms(view: SideView) -> list[FormTable]:
    """Without those that have nothing on them."""
    forms = [purse_table(view), purchase_table(view), fortification_table(view)]
    if not view.table.over:
        pulls = pull_list(view)
        forms += [pull_table(view, pulls), draw_pile_table(pulls)]
    forms += [set_up_table(view), hidden_table(view)]
    return [form for form in forms if form.rows or form.notes]
