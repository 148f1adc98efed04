"""Form fields in which players name counters. Their suggestions come from the card, never from a side's list."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from plcompanion.campaign.questions.forms import Field, Typing, whole_number
from plcompanion.campaign.state.table import Loss
from plcompanion.card.model import SideCard
from plcompanion.rules.counters import Counter, Kind, tally, total_cvp
from plcompanion.rules.errors import BadInput
from plcompanion.rules.infantry import personnel

LIST_LENGTH = 1000
MOST_CVP = 999
_TOTAL = re.compile(r"(-?\d+)(\s*cvp)?", re.IGNORECASE)

Counters = tuple[Counter, ...]


def written(side: SideCard, labels: Iterable[str]) -> str:
    """Counters as a player would type them."""
    return tally(map(side.trays.short, labels))


def labels_of(counters: Iterable[Counter]) -> tuple[str, ...]:
    return tuple(counter.label for counter in counters)


def counters_field(
    key: str,
    label: str,
    side: SideCard,
    kinds: Collection[Kind] = tuple(Kind),
    wanted: str = "",
    *,
    nationality: str = "",
    check: Callable[[Counters], object] | None = None,
    **more: Any,
) -> Field:
    """`wanted` says what belongs here, and the rule, for when something else is typed."""

    def parse(text: str) -> Counters:
        counters = side.trays.parse(text, nationality)
        if wrong := next((counter for counter in counters if counter.kind not in kinds), None):
            raise BadInput(f"{wrong.name} does not belong here: name {wanted}.")
        if check:
            check(counters)
        return counters

    return Field(key, label, parse, Typing.LIST, options=_Suggestions(side, kinds), longest=LIST_LENGTH, **more)


def losses_field(key: str, label: str, side: SideCard, **more: Any) -> Field:
    """A CVP total, counters, or some of each."""

    def parse(text: str) -> Loss:
        items = [item.strip() for item in text.split(",")]
        totals = [found[1] for item in items if (found := _TOTAL.fullmatch(item))]
        counters = side.trays.parse(",".join(item for item in items if not _TOTAL.fullmatch(item)))
        unnamed = sum(whole_number(total, "CVP", 0, MOST_CVP, "2.2") for total in totals)
        return Loss(unnamed + total_cvp(counters), labels_of(counters))

    def echo(loss: Loss) -> str:
        doubts = {f"{label}: {doubt}" for label in loss.counters if (doubt := side.trays[label].doubt)}
        return "; ".join([f"{loss.cvp} CVP", *sorted(doubts)]) if loss.counters else ""

    squad = next((each for group in side.groups for each in group.counters if each.kind is Kind.SQUAD), None)
    hint = f"A total, or counters{f': 2x {side.trays.short(squad.label)}, 8-0' if squad else ''}."
    options = _Suggestions(side, tuple(Kind))
    return Field(key, label, parse, Typing.LIST, options=options, hint=hint, echo=echo, longest=LIST_LENGTH, **more)


def loss_text(side: SideCard, losses: Iterable[Loss]) -> str:
    """Losses as a losses field would have them typed."""
    losses = list(losses)
    labels = [label for loss in losses for label in loss.counters]
    unnamed = sum(loss.cvp for loss in losses) - total_cvp(side.trays[label] for label in labels)
    return ", ".join(filter(None, (written(side, labels), str(unnamed) if unnamed or not labels else "")))


@dataclass(frozen=True)
class _Suggestions:
    """The counters that the card mentions, then the rest of its nations' personnel. Listed only if a screen asks."""

    side: SideCard
    kinds: Collection[Kind]

    def __iter__(self) -> Iterator[str]:
        side = self.side
        printed = [counter for group in side.groups for counter in group.counters]
        printed += [counter for block in side.ob for counter in block.counters]
        others = [counter for counter in side.trays.counters if counter.name in personnel(counter.nation)]
        fitting = (counter for counter in (*printed, *others) if counter.kind in self.kinds)
        return iter(dict.fromkeys(side.trays.short(counter.label) for counter in fitting))
