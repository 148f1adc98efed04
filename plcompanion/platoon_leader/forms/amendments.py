"""Every amendment of a campaign, public or private, by scenario."""

from collections.abc import Iterable
from dataclasses import dataclass

from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.forms.form_table import SCENARIO, FormTable, columns_named
from plcompanion.platoon_leader.forms.log import side_or_both
from plcompanion.platoon_leader.sittings.amendments import amendments
from plcompanion.platoon_leader.view import SideView, View


@dataclass(frozen=True)
class Amendment:
    scenario: int
    side: Side | None
    """None for one made in public."""
    text: str


def all_amendments(view: View, records: Iterable[SideView]) -> list[Amendment]:
    found = [Amendment(min(scenario, view.scenario), None, text) for scenario, text in view.public.amendments]
    for each in records:
        for scenario in range(1, view.scenario + 2):
            found += [Amendment(min(scenario, view.scenario), each.side, text) for text in amendments(each, scenario)]
    return sorted(found, key=lambda amendment: amendment.scenario)


def amendments_table(view: View, records: Iterable[SideView]) -> FormTable:
    return FormTable(
        "Amendments",
        [SCENARIO, *columns_named("By", "What")],
        [(each.scenario, side_or_both(view, each.side), each.text) for each in all_amendments(view, records)],
    )
