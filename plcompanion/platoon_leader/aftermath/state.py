"""What the rolls after a battle leave on record."""

from dataclasses import dataclass

from plcompanion.engine.sides import Side


@dataclass(frozen=True)
class Promotion:
    nationality: str
    hardened: int


@dataclass(frozen=True)
class WoundCheck:
    """An evacuation dr of this RePh."""

    side: Side
    leader: str
    face: int
    remains: bool
