"""The running counts that a card's victory conditions depend on, such as squads exited."""

from collections.abc import Collection

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.text import capitalised
from plcompanion.engine.questions.forms import Field, Typing, Values, whole_or_half
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.card.model import Count
from plcompanion.games.platoon_leader.facts.battle import Counted
from plcompanion.games.platoon_leader.view.views import View


def running_counts(view: View, scenario: int) -> list[Count]:
    return [count for count in view.card.victory.counts if count.scenarios is None or scenario in count.scenarios]


def count_so_far(view: View, count: Count, scenario: int) -> float | None:
    """None if the players are not keeping it."""
    records = view.public.records.values() if count.cumulative else (view.public.records[scenario],)
    kept = [record.counts[count.what] for record in records if count.what in record.counts]
    return sum(kept) if kept else None


def count_fields(
    view: View,
    scenario: int,
    hint: str = "In this scenario.",
    *,
    deciding: bool = False,
    among: Collection[Count] | None = None,
) -> list[Field]:
    """A `deciding` count starts empty unless it was kept in play, so that Enter cannot pass it as none."""
    kept = view.public.records[scenario].counts
    return [
        Field(
            f"count {place}",
            capitalised(count.what),
            _whole_or_half,
            Typing.LIST,
            "" if deciding and count.what not in kept else f"{kept.get(count.what, 0):g}",
            hint=f"The {view.name(count.side)} side's. {hint}",
        )
        for place, count in enumerate(running_counts(view, scenario))
        if among is None or count in among
    ]


def record_counts(view: View, scenario: int, values: Values, *, even_none: bool = False) -> Part[None]:
    kept = view.public.records[scenario].counts
    for place, count in enumerate(running_counts(view, scenario)):
        figure = values.get(f"count {place}")
        if figure is not None and figure != kept.get(count.what, None if even_none else 0):
            yield Counted(count.what, figure, scenario)


def _whole_or_half(text: str) -> float:
    """A HS is half a squad-equivalent."""
    if not text:
        raise BadInput("Victory depends on this count: give it, even if it is 0 (3.144).")
    return whole_or_half(text, "3.144")
