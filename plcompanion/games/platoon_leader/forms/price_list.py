"""What the card offers a side. It is all that both players may know of its purchases."""

from plcompanion.engine.basics.sides import Side
from plcompanion.games.platoon_leader.forms.record import CONTENTS, CP, NAME, RG
from plcompanion.games.platoon_leader.shops.rg_shop import contents
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.tabletop.forms.form_table import FormTable, columns_named


def price_table(view: View, side: Side) -> FormTable:
    return FormTable(
        view.name(side),
        [RG, NAME, CP, *columns_named("Scen", "CG"), CONTENTS],
        [
            (group.id, group.name, group.cost, group.scenario_max, group.cg_max, contents(group))
            for group in view.card.sides[side].groups
        ],
    )
