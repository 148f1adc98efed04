"""A list of things to do, which comes back after each."""

from collections.abc import Mapping
from dataclasses import field

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.questions.base import Choice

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
