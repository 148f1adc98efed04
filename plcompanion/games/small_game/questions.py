"""The two questions that the small games' screens know."""

from collections.abc import Mapping
from dataclasses import field

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.questions.base import Choice, Waiting

BY_THE_CARD = "by the card"
"""The note on the option that the card's conditions give."""
OVER = "over"
"""The key of an Agenda's option that cuts play short."""


@immutable
class Agenda(Choice):
    """Some of its options begin an on-demand step, so that nothing is recorded until that step is answered."""

    begins: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For each such option, the step's id and then its subject."""

    def read(self, answer: str) -> str:
        if answer in self.begins:
            raise BadInput("That choice begins a step of its own, and answers nothing.")
        return super().read(answer)


@immutable
class SideCall(Waiting):
    """Each side that is called may take the laptop. Its one answer goes on, whether or not they have."""

    button: str
    unfinished: str = ""
    """Why the players should not go on yet."""

    def read(self, answer: None) -> bool:
        return True

    def objection(self, reply: bool) -> str:
        return self.unfinished
