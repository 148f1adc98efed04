"""What a saved game shows to have become of each counter, less what the players have tallied by hand."""

from collections import Counter as Tally
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from plcompanion.asl.counters import Counter, Kind
from plcompanion.asl.lineage import halves_of, is_reduction, may_become
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.battle.casualties.model import Loss
from plcompanion.engine.basics.wording import Worded


class LossSign(Worded):
    """What shows that a counter is lost."""

    BIN = "In the bin"
    MARGIN = "Beside the boards"
    WRECK = "Wrecked"
    GONE = "Gone from the game"
    PRISONER = "Taken prisoner"


@dataclass
class CounterFate:
    first: Counter
    last: Counter
    sign: LossSign | None = None
    """None if it lives."""
    hex: str = ""
    tallies_before: int = 0
    key: str = ""
    """Its key among those that are followed."""
    extra_cvp: int = 0
    """What it scores beyond the app's figure for `first`. It may be less than nothing."""

    @property
    def is_lost(self) -> bool:
        return self.sign is not None

    @property
    def steps_lost(self) -> int:
        """A squad is lost in two steps, and any other counter in one."""
        return _steps(self.first) if self.is_lost else int(is_reduction(self.first, self.last))


class _TalliedStep(NamedTuple):
    number: int
    counter: Counter
    is_fatal: bool


def leave_out_tallied(
    fates: Sequence[CounterFate], tally: Sequence[Loss], catalogue: CounterCatalogue
) -> list[Counter]:
    """Changes the fates, so that they hold only what the tally lacks. Returns the tallied that fit none."""
    for change in (change for loss in tally for change in loss.changes if len(change.after) == 1):
        before, after = catalogue[change.before], catalogue[change.after[0]]
        alike = (
            candidate
            for candidate in fates
            if candidate.first.label == before.label and may_become(after, candidate.last)
        )
        if before.kind is after.kind and (fate := next(alike, None)):
            fate.first = after
    tallied = list(_tallied_steps(tally, catalogue))
    slots = [at for at, fate in enumerate(fates) for _ in range(fate.steps_lost)]
    paired: dict[int, list[_TalliedStep]] = {}
    pairs = _pair(tallied, [fates[at] for at in slots])
    for slot, step in pairs.items():
        paired.setdefault(slots[slot], []).append(tallied[step])
    for at, steps in paired.items():
        _leave_to_tally(fates[at], steps)
    placed = set(pairs.values())
    return [step.counter for at, step in enumerate(tallied) if at not in placed]


def _steps(counter: Counter) -> int:
    return 2 if counter.kind is Kind.SQUAD else 1


def _tallied_steps(tally: Sequence[Loss], catalogue: CounterCatalogue) -> Iterator[_TalliedStep]:
    for number, loss in enumerate(tally):
        for label in loss.counters:
            yield from [_TalliedStep(number, catalogue[label], True)] * _steps(catalogue[label])
        for change in loss.changes:
            if len(change.after) == 1 and is_reduction(catalogue[change.before], catalogue[change.after[0]]):
                yield _TalliedStep(number, catalogue[change.before], False)


def _pair(tallied: list[_TalliedStep], slots: list[CounterFate]) -> dict[int, int]:
    """As many as can be paired, by slot. A step that finds its slots taken asks their holders to move along."""
    choices = [
        sorted((at for at, fate in enumerate(slots) if _fits(step, fate)), key=lambda at: _unlikeness(step, slots[at]))
        for step in tallied
    ]
    holders: dict[int, int] = {}

    def place(step: int, tried: set[int]) -> bool:
        for slot in sorted(choices[step], key=holders.__contains__):
            if slot not in tried:
                tried.add(slot)
                if slot not in holders or place(holders[slot], tried):
                    holders[slot] = step
                    return True
        return False

    for step in range(len(tallied)):
        place(step, set())
    return holders


def _fits(step: _TalliedStep, fate: CounterFate) -> bool:
    """It may have been tallied before or after a Replacement, and the bin may hold a squad as two HS."""
    related = may_become(fate.first, step.counter) or may_become(step.counter, fate.last)
    return related and step.number >= fate.tallies_before


def _unlikeness(step: _TalliedStep, fate: CounterFate) -> tuple[bool, bool]:
    return step.counter.label not in (fate.first.label, fate.last.label), step.is_fatal != fate.is_lost


def _leave_to_tally(fate: CounterFate, steps: list[_TalliedStep]) -> None:
    tallied = max((tallied_step.counter for tallied_step in steps), key=_steps)
    if len(steps) == fate.steps_lost:  # A Replacement that came first is still to be proposed.
        is_replaced = tallied.kind is fate.first.kind and may_become(fate.first, tallied)
        fate.sign, fate.last = None, tallied if is_replaced else fate.first
    elif tallied.kind is Kind.SQUAD:
        fate.first = fate.last if fate.last.kind is Kind.HALF_SQUAD else next(iter(halves_of(tallied)), fate.first)
    else:
        fate.sign, fate.last = None, tallied


def take_one(pool: Tally[str], label: str) -> bool:
    """Returns whether the pool had one to give."""
    pool[label] -= 1
    return pool[label] >= 0
