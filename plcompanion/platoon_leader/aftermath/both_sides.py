"""The form on which both sides name counters for one step, and what it starts with."""

from collections.abc import Callable, Collection, Mapping

from plcompanion.asl.counters import LEADERS, Counters, Kind
from plcompanion.asl.trays.wording import typed
from plcompanion.engine.questions.forms import Form, Values
from plcompanion.engine.sides import SIDES, Side
from plcompanion.platoon_leader.aftermath.losses import expects
from plcompanion.platoon_leader.forces.counter_fields import counters_field
from plcompanion.platoon_leader.forces.marks import Mark
from plcompanion.platoon_leader.view import View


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
            default=typed(view.trays(side), known[side] if known else ()),
            extra=not (expected or expects(view, step_id)),
        )
        for side in SIDES
    )
    return Form("units", text, fields, forbids=forbids)


def marked_leaders(view: View, side: Side, borne: Mark) -> Counters:
    return tuple(each for each in view.counters(side, view.public.marked(side, borne)) if each.kind in LEADERS)
