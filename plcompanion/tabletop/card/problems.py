"""What is wrong with a file that a player wrote."""

from collections.abc import Iterable

from plcompanion.engine.basics.errors import PlainError
from plcompanion.engine.basics.immutable import immutable


@immutable
class Problem:
    file: str
    line: int
    message: str
    """The cause and the likely fix."""
    path: str = ""
    """The figure that it concerns, if any."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class CardError(PlainError):
    """Every problem that was found, each once, in the order of the file."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.line))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
