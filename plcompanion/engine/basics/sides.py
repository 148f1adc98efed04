"""The two sides of every game."""

from enum import StrEnum


class Side(StrEnum):
    ALLIED = "allied"
    AXIS = "axis"

    @property
    def spellings(self) -> tuple[str, ...]:
        return ("allied", "allies") if self is Side.ALLIED else ("axis",)

    @property
    def enemy(self) -> "Side":
        return Side.AXIS if self is Side.ALLIED else Side.ALLIED


SIDES = (Side.ALLIED, Side.AXIS)
