"""What the reader raises when it will not guess."""

from collections.abc import Iterable
from typing import NamedTuple

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import Side


class Rewording(NamedTuple):
    meaning: str
    text: str
    """The whole list, with the doubtful part rewritten to mean that and nothing else."""


class Unclear(BadInput):
    """Part of a list has several readings, or none. A screen offers the rewordings."""

    def __init__(self, message: str, rewordings: Iterable[Rewording] = (), parts: tuple[str, str, str] = ("", "", "")):
        """`parts` is the list cut in three around a name that may be a weapon or vehicle which the app lacks."""
        super().__init__(message)
        self.rewordings = tuple(rewordings)
        self._before, self.unknown, self._after = parts
        self.about = ""
        """The whole list that was being read."""
        self.side: Side | None = None
        """Whose counters they are, where the field does not say."""

    def within(self, before: str, after: str) -> "Unclear":
        """The same doubt, about a longer text of which this list is a part."""
        rewordings = (Rewording(rewording.meaning, before + rewording.text + after) for rewording in self.rewordings)
        return Unclear(str(self), rewordings, (before + self._before, self.unknown, self._after + after))

    def add_advice(self, sentence: str) -> None:
        self.args = (f"{self} {sentence}",)

    def with_name(self, name: str) -> str:
        return self._before + name + self._after
