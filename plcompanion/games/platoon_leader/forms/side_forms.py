"""All of one side's forms, in the order in which they are printed."""

from plcompanion.games.platoon_leader.forms.order_of_battle import order_of_battle_table
from plcompanion.games.platoon_leader.forms.pull_list import draw_pile_table, pull_list, pull_table
from plcompanion.games.platoon_leader.forms.record import fortification_table, hidden_table, purchase_table
from plcompanion.games.platoon_leader.forms.roster import purse_table
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.tabletop.forms.form_table import FormTable


def side_forms(view: SideView) -> list[FormTable]:
    """Without those that have nothing on them. The set-up sheet is apart, since most of it is public."""
    forms = [purse_table(view), purchase_table(view), fortification_table(view), order_of_battle_table(view)]
    if not view.public.over:
        pulls = pull_list(view)
        forms += [pull_table(view, pulls), draw_pile_table(pulls)]
    forms += [hidden_table(view)]
    return [form for form in forms if form.rows or form.notes]
