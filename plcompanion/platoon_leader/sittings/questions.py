"""The two questions that the campaign answers itself."""

from dataclasses import dataclass

from plcompanion.engine.errors import BadInput
from plcompanion.engine.questions.base import Question, Waiting
from plcompanion.engine.sides import SIDES
from plcompanion.platoon_leader.sittings.state import Announcement


@dataclass(frozen=True)
class HandOver(Waiting):
    """The laptop goes to either side. The step goes on once both have locked in."""

    def read(self, answer: None) -> None:
        raise BadInput("Both sides must first buy and lock in (3.14).")


@dataclass(frozen=True)
class Announce(Question):
    """Its answer is what both sides locked in."""

    answer_type = tuple[Announcement, ...]

    def read(self, answer: tuple[Announcement, ...]) -> tuple[Announcement, ...]:
        if tuple(announcement.side for announcement in answer) != SIDES:
            raise BadInput("Both sides must lock in, and unlock again after a restart or a correction (3.17).")
        return answer
