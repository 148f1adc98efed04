"""What two players settle before any game starts."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any, Self

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import NAME_LENGTH
from plcompanion.engine.questions.forms import Field, Values, pick


@immutable
class BasicAgreement:
    """A game may extend it with terms of its own. Its fields are part of the save format."""

    players: Mapping[Side, str] = field(default_factory=dict)
    open_play: bool = False

    def check(self, card: Any) -> None:
        """Raises BadInput if the card cannot be played on these terms."""

    @classmethod
    def fields(cls, card: Any) -> list[Field]:
        """Those of the form on which it is agreed."""
        players = [Field(side, f"{card.sides[side].name} player", extra=True, longest=NAME_LENGTH) for side in SIDES]
        return [*players, secrets_field()]

    @classmethod
    def of(cls, values: Values) -> Self:
        return cls({side: values[side] for side in SIDES if values.get(side)}, values["open"])


def secrets_field() -> Field:
    secrecy = {"passphrases": False, "open, for solitaire": True}
    return pick("open", "Secrets", secrecy, extra=True, hint="Open play has no passphrases, and hides nothing.")
