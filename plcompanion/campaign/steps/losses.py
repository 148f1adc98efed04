"""The pieces with which any step from 2.2 to 2.16 records losses, and works through one side's units at a time."""

from collections.abc import Callable
from itertools import count

from plcompanion.campaign.facts.fighting import Lost
from plcompanion.campaign.questions.base import Choice, Option
from plcompanion.campaign.questions.counter_fields import Counters, labels_of, losses_field
from plcompanion.campaign.questions.forms import Form
from plcompanion.campaign.state.table import Loss
from plcompanion.campaign.steps.step import Part, Script
from plcompanion.campaign.view import View
from plcompanion.rules.counters import total_cvp
from plcompanion.rules.sides import SIDES, Side


def ask_losses(view: View, text: str, *, expected: bool = False) -> Script:
    before = dict(view.table.last.suffered)
    fields = tuple(
        losses_field(side, f"{view.name(side)} losses", view.card.sides[side], extra=not expected) for side in SIDES
    )
    losses = yield Form("losses", text, fields)
    for side in SIDES:
        if losses[side] != Loss():
            yield Lost(side, losses[side])
    return _toll(view, before)


def eliminate(side: Side, counters: Counters) -> Part[None]:
    if counters:
        yield Lost(side, Loss(total_cvp(counters), labels_of(counters)))


def unit_by_unit(view: View, text: str, what: str, handle: Callable[[View, Side, str], Part[None]]) -> Script:
    """Offer `handle` for either side until the players are done. Its third argument keeps each unit's dice apart."""
    before = dict(view.table.last.suffered)
    options = (
        Option("done", "Nothing more"),
        *(Option(side, f"{view.name(side)} {what}") for side in SIDES),
        Option("losses", "Record losses settled at the table"),
    )
    for number in count(1):
        choice = yield Choice("next", text, options)
        if choice == "done":
            break
        if choice == "losses":
            yield from ask_losses(view, "What did each side lose?", expected=True)
        else:
            yield from handle(view, Side(choice), str(number))
    return _toll(view, before)


def _toll(view: View, before: dict[Side, int]) -> str:
    lost = [view.table.last.suffered[side] - before[side] for side in SIDES]
    return "+{} / +{}".format(*lost) if any(lost) else ""
