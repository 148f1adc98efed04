"""Keeps every die that is seen, so that an undo, a restart or buying the same RG again meets the same dice."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from plcompanion.campaign.desk import Desk
from plcompanion.campaign.facts.common import DiceSeen
from plcompanion.campaign.journal import Role
from plcompanion.campaign.questions.rolls import Roll, Rolls, Throw
from plcompanion.rules.dice import Dice

Die = Callable[[], int]


class DiceCup:
    """For the rolls that a desk is now asking."""

    def __init__(self, desk: Desk[Any]) -> None:
        run = desk.run
        assert run and isinstance(run.question, Rolls)
        self._desk, self._question = desk, run.question
        occasion = "" if run.errand is None else desk.view.book.errands
        self._occasion = f"{run.step.id}/{occasion}/{run.question.key}"

    def draw(self, rolls: Sequence[Roll[Any]], die: Die) -> list[Dice]:
        """The dice that each roll has met before, or else new ones."""
        drawn = []
        for roll in rolls:
            seen = self._seen(roll)
            drawn.append(seen.dice if seen else tuple(die() for _ in range(roll.table.dice)))
            self._keep(roll, drawn[-1], by_app=seen is None or seen.by_app)
        return drawn

    def witness(self, throws: Sequence[Throw]) -> tuple[Throw, ...]:
        """Keep typed dice as the app's are kept, and note whose each are."""
        self._question.read(throws)
        witnessed = []
        for roll, throw in zip(self._question.rolls, throws, strict=True):
            seen = self._seen(roll)
            by_app = seen is not None and seen.by_app and seen.dice == throw.dice
            self._keep(roll, throw.dice, by_app=by_app)
            witnessed.append(replace(throw, by_app=by_app))
        return tuple(witnessed)

    def _keep(self, roll: Roll[Any], dice: Dice, *, by_app: bool) -> None:
        """Dice met again are kept again if the purchases that they bear on have changed."""
        sighting = DiceSeen(self._scope(roll), roll.subject, dice, by_app, self._question.stake)
        if sighting != self._seen(roll):
            self._desk.write(Role.DICE, sighting)

    def _scope(self, roll: Roll[Any]) -> str:
        return f"{self._occasion}/{roll.key}/{roll.table.dice}"

    def _seen(self, roll: Roll[Any]) -> DiceSeen | None:
        seen = self._desk.journal.dice[self._desk.view.scenario].get(self._scope(roll))
        return seen[-1] if seen else None
