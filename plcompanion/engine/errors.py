"""The errors that a player may see. Each message is one plain sentence."""


class PlainError(Exception):
    """Its message is written for the player, and is shown as it stands."""


class BadInput(PlainError, ValueError):
    """What was typed cannot be understood. It is a ValueError so that pydantic reports it."""


class Refusal(PlainError):
    """The answer is understood, but a rule forbids it. The players may overrule it."""
