"""Keeps every die that is seen, so that a roll meets the same dice after an undo, a restart or a second visit."""

from collections import Counter as Tally
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from plcompanion.engine.basics.dice import FACES, Dice, DiceTable
from plcompanion.engine.journal.common_facts import DiceSeen
from plcompanion.engine.journal.entries import Role
from plcompanion.engine.questions.rolls import Roll, Rolls, Throw
from plcompanion.engine.steps.open_step import OpenStep
from plcompanion.engine.steps.view import AnyView

Die = Callable[[], int]
"""A six-sided one."""


def thrown(table: DiceTable[Any], die: Die) -> Dice:
    return tuple(_face(die, table.faces) for _ in range(table.dice))


def _face(die: Die, faces: int) -> int:
    """Any other die is two six-sided ones read as one number, thrown again if that would favour the low faces."""
    if faces == len(FACES):
        return die()
    numbers = len(FACES) ** 2
    while (number := (die() - 1) * len(FACES) + die() - 1) >= numbers - numbers % faces:
        pass
    return number % faces + 1


class DiceCup:
    """For the rolls that a step is now asking.

    Dice are kept under their place in the step, and under each unit or item that they were thrown for. So neither
    naming something else in that place, nor naming the same thing somewhere else, brings new ones.
    """

    def __init__(self, view: AnyView, current: OpenStep) -> None:
        assert isinstance(current.question, Rolls)
        self._view, self._question = view, current.question
        occasion = "" if current.subject is None else view.state.on_demand_steps_done
        self._occasion = f"{current.step.id}/{occasion}{'+' * current.reopenings}/{current.question.key}"
        self._made_for = self._number_the_units()

    def draw(self, rolls: Sequence[Roll[Any]], die_for: Callable[[str], Die]) -> list[Dice]:
        """The dice that each roll has met before, or else new ones, from the die for its name."""
        drawn = []
        for roll in rolls:
            seen = self._seen(roll)
            die = die_for(min(self._made_for[roll.key], default=self._scope(roll)))
            drawn.append(seen.dice if seen else thrown(roll.table, die))
            self._keep(roll, drawn[-1], seen, by_app=seen is None or seen.by_app)
        return drawn

    def witness(self, throws: Sequence[Throw]) -> tuple[Throw, ...]:
        """Keep typed dice as the app's are kept, and note whose each are."""
        self._question.read(throws)
        witnessed = []
        for roll, throw in zip(self._question.rolls, throws, strict=True):
            seen = self._seen(roll)
            kept = self._keep(roll, throw.dice, seen, by_app=bool(seen and seen.by_app and seen.dice == throw.dice))
            witnessed.append(replace(throw, by_app=kept.by_app, first=kept.first))
        return tuple(witnessed)

    def _keep(self, roll: Roll[Any], dice: Dice, seen: DiceSeen | None, *, by_app: bool) -> DiceSeen:
        """Dice met again are kept again if their place, or their stake, has changed."""
        first = (seen.first or seen.dice) if seen else dice
        own = self._view.journal.dice_made_for  # A unit that joins a stack keeps the dice that it met alone.
        made_for = tuple(name for name in self._made_for[roll.key] if own.get(name, seen) == seen)
        stake = self._question.stake
        sighting = DiceSeen(
            self._scope(roll), roll.subject, dice, by_app, stake, made_for, (first if first != dice else ())
        )
        if sighting != seen:
            self._view.write(Role.DICE, sighting)
        return sighting

    def _number_the_units(self) -> dict[str, tuple[str, ...]]:
        """The second unit of a name to roll in this round is not the first. An undone roll frees its number."""
        view = self._view
        in_this_batch: Tally[str] = Tally()
        numbered = {}
        for roll in self._question.rolls:
            names = []
            for unit in roll.made_for:
                in_this_batch[unit] += 1
                number = view.state.rolled_for[unit] + in_this_batch[unit]
                names.append(f"{view.public.round}/{unit}/{number}")
            numbered[roll.key] = tuple(names)
        return numbered

    def _scope(self, roll: Roll[Any]) -> str:
        return f"{self._occasion}/{roll.key}/{roll.table.dice}"

    def _seen(self, roll: Roll[Any]) -> DiceSeen | None:
        journal = self._view.journal
        for name in sorted(self._made_for[roll.key]):
            if name in journal.dice_made_for:
                return journal.dice_made_for[name]
        seen = journal.dice[self._view.scenario].get(self._scope(roll))
        return seen[-1] if seen else None
