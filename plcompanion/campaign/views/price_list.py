"""What the card offers a side. It is all that both players may know of its purchases."""

from plcompanion.campaign.view import View
from plcompanion.campaign.views.form_table import FormTable, columns_named
from plcompanion.campaign.views.record import CONTENTS, CP, NAME, RG
from plcompanion.campaign.wares import contents
from plcompanion.rules.sides import Side


def price_table(view: View, side: Side) -> FormTable:
    return FormTable(
        view.name(side),
        [RG, NAME, CP, *columns_named("Scen", "CG"), CONTENTS],
        [
            (each.id, each.name, each.cost, each.scenario_max, each.cg_max, contents(each))
            for each in view.card.sides[side].groups
        ],
    )
