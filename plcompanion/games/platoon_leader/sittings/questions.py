"""The question that waits for the two sides."""

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.questions.base import Waiting


@immutable
class HandOver(Waiting):
    """Each side has something to do behind its passphrase. The step goes on once both have."""

    def read(self, answer: None) -> None:
        raise BadInput("Both sides must first lock in (3.14) and reveal their announcements (3.17).")
