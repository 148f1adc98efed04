"""The question with which a game calls the sides to do something in private."""

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.questions.base import Waiting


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
