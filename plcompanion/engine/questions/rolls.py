"""A roll, or a batch of them."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from plcompanion.engine.basics.dice import Dice, DiceTable, Modifier, check_dice, net
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.text import clean_text
from plcompanion.engine.journal.common_facts import Amended, Rolled, Stake
from plcompanion.engine.journal.facts import Fact
from plcompanion.engine.questions.base import Question

R = TypeVar("R")


@immutable
class Roll(Generic[R]):
    key: str
    """Its subject within the step, such as the second of two leaders. The app's dice are kept under it."""
    subject: str
    table: DiceTable[R]
    modifiers: tuple[Modifier, ...] = ()
    side: Side | None = None
    revisable_in: int = 0
    on_two: R | None = None
    """What an Original 2 gives, whatever the DRM."""
    aside: tuple[int, str] = (0, "")
    """An Original roll that brings something more than its row says, and the words for that."""
    made_for: tuple[str, ...] = ()
    """The units or items that roll, for a step that the players may come to more than once. See `made_for`."""

    def result(self, total: int, drm: int) -> R:
        return self.on_two if total == 2 and self.on_two is not None else self.table.result(total + drm)

    def reading(self, total: int, drm: int) -> str:
        original, words = self.aside
        return self.table.wording(self.result(total, drm)) + (words if total == original else "")


def made_for(purpose: str, side: Side, *names: str) -> tuple[str, ...]:
    return tuple(f"{purpose}/{side}/{name}" for name in names)


@immutable
class Throw:
    """The answer to one roll."""

    dice: Dice
    agreed: tuple[Modifier, ...] = ()
    struck: tuple[Modifier, ...] = ()
    reason: str = ""
    """Why a DRM was struck."""
    by_app: bool = False
    first: Dice = ()
    """The dice that the roll first met, if these are others."""

    def drm(self, roll: Roll[Any]) -> int:
        return net(roll.modifiers) + net(self.agreed) - net(self.struck)


@immutable
class Outcome(Generic[R]):
    roll: Roll[R]
    throw: Throw

    @property
    def original(self) -> int:
        return sum(self.throw.dice)

    @property
    def result(self) -> R:
        return self.roll.result(self.original, self.throw.drm(self.roll))

    @property
    def reading(self) -> str:
        return self.roll.reading(self.original, self.throw.drm(self.roll))


@immutable
class Rolls(Question):
    rolls: tuple[Roll[Any], ...]
    stake: Stake | None = None

    answer_type = tuple[Throw, ...]

    def read(self, answer: Sequence[Throw]) -> list[Outcome[Any]]:
        outcomes = self.reread(answer)
        for roll, throw in zip(self.rolls, answer, strict=True):
            if any(modifier not in roll.modifiers for modifier in throw.struck):
                raise BadInput("Only a DRM of this roll can be struck.")
            reasons = [modifier.reason for modifier in throw.agreed] + [throw.reason for _ in throw.struck]
            if not all(map(clean_text, reasons)):
                raise BadInput("Give a reason for changing a DRM; it goes in the log.")
        return outcomes

    def reread(self, answer: Sequence[Throw]) -> list[Outcome[Any]]:
        """A DRM that was struck counts by its value, however the roll words it now."""
        if len(answer) != len(self.rolls):
            raise BadInput("Every roll needs its dice.")
        for roll, throw in zip(self.rolls, answer, strict=True):
            check_dice(throw.dice, roll.table.dice, roll.table.faces)
        return [Outcome(roll, throw) for roll, throw in zip(self.rolls, answer, strict=True)]

    def facts(self, reply: list[Outcome[Any]]) -> list[Fact]:
        facts: list[Fact] = []
        for outcome in reply:
            roll, throw = outcome.roll, outcome.throw
            facts.append(
                Rolled(
                    roll.key,
                    roll.subject,
                    roll.table.title,
                    roll.side,
                    throw.dice,
                    throw.by_app,
                    roll.modifiers,
                    outcome.reading,
                    throw.agreed,
                    tuple(modifier for modifier in roll.modifiers if modifier in throw.struck),
                    roll.revisable_in,
                    roll.made_for,
                    throw.first,
                    outcome.result if roll.revisable_in else None,
                )
            )
            facts += [
                Amended(f"{roll.subject}: added {modifier.value:+d}.", modifier.reason) for modifier in throw.agreed
            ]
            facts += [
                Amended(f"{roll.subject}: struck {modifier.value:+d} {modifier.reason}.", throw.reason)
                for modifier in throw.struck
            ]
        return facts
