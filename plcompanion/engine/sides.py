"""The two sides of every game."""

from enum import StrEnum


class Side(StrEnum):
    ALLIED = "allied"
    AXIS = "axis"

    @property
    def enemy(self) -> "Side":
        return Side.AXIS if self is Side.ALLIED else Side.ALLIED


SIDES = (Side.ALLIED, Side.AXIS)
