"""The form on which both sides name counters for one step, and what it starts with."""

from collections.abc import Callable, Collection, Mapping

from plcompanion.asl.counters import LEADERS, Counters, Kind
from plcompanion.asl.reader.wording import typed
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.forms import Form, Values
from plcompanion.games.platoon_leader.casualties.losses import expects
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.view.counter_fields import counters_field
from plcompanion.games.platoon_leader.view.views import View


def both_sides(
    view: View,
    step_id: str,
    text: str,
    kinds: Collection[Kind],
    wanted: str,
    echo: Callable[[Counters], str] | None = None,
    *,
    check: Callable[[Counters], object] | None = None,
    expected: bool = False,
    known: Mapping[Side, Counters] | None = None,
    forbids: Callable[[Values], str] | None = None,
) -> Form:
    """One list of counters for each side. Players who are only being walked through start on the button."""
    fields = tuple(
        counters_field(
            side,
            view.name(side),
            view,
            side,
            kinds,
            f"{wanted} ({step_id})",
            placed=True,
            check=check,
            echo=echo,
            default=typed(view.catalogue(side), known[side] if known else ()),
            extra=not (expected or expects(view, step_id)),
        )
        for side in SIDES
    )
    return Form("units", text, fields, forbids=forbids)


def marked_leaders(view: View, side: Side, borne: Mark) -> Counters:
    return tuple(counter for counter in view.counters(side, view.public.marked(side, borne)) if counter.kind in LEADERS)
