"""The errors that a player may see. Each message is one plain sentence."""


class PlainError(Exception):
    """Its message is written for the player, and is shown as it stands."""


class BadInput(PlainError, ValueError):
    """What was typed cannot be understood. It is a ValueError so that pydantic reports it."""


class TextTooLong(BadInput):
    """It is more than a save takes. The message quotes none of it."""


class Refusal(PlainError):
    """The answer is understood, but a rule forbids it. The players may overrule it."""


class BadLines(BadInput):
    """Some lines of a longer text cannot be understood."""

    def __init__(self, reasons: dict[int, str]) -> None:
        """Lines are numbered from 0."""
        first = min(reasons)
        others = f" {len(reasons) - 1} more to mend." if len(reasons) > 1 else ""
        super().__init__(f"Line {first + 1}: {reasons[first]}{others}")
        self.reasons = reasons
