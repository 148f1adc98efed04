"""Every amendment of a game, public or private, by scenario."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.common_facts import retyped_words
from plcompanion.tabletop.forms.form_table import SCENARIO, FormTable, columns_named
from plcompanion.tabletop.forms.log import side_or_both
from plcompanion.tabletop.state.view import AnyGameView


@immutable
class Amendment:
    scenario: int
    side: Side | None
    """None for one made in public."""
    text: str


def own_amendments(view: AnyGameView, scenario: int) -> list[str]:
    """What a side changed behind the screen."""
    listed = [text for counted_in, text in view.state.amendments if counted_in == scenario]
    # The dice come from the journal, not the state, because undo must not hide them.
    throws = view.journal.dice[scenario].values()
    for sightings in throws:
        changes = ((then, now) for then, now in pairwise(sightings) if then.dice != now.dice)
        listed += [retyped_words(then.subject, then.dice, now.dice) for then, now in changes]
    return listed


def all_amendments(
    view: AnyGameView, records: Iterable[AnyGameView], of_a_side: Callable[[Any, int], list[str]] = own_amendments
) -> list[Amendment]:
    found = [Amendment(min(scenario, view.scenario), None, text) for scenario, text in view.public.amendments]
    for record in records:
        for scenario in range(1, view.scenario + 2):
            found += [
                Amendment(min(scenario, view.scenario), record.side, text) for text in of_a_side(record, scenario)
            ]
    return sorted(found, key=lambda amendment: amendment.scenario)


def amendments_table(view: AnyGameView, amendments: Iterable[Amendment]) -> FormTable:
    return FormTable(
        "Amendments",
        [SCENARIO, *columns_named("By", "What")],
        [(amendment.scenario, side_or_both(view, amendment.side), amendment.text) for amendment in amendments],
    )
