"""What the app remembers of the last VASL game that it read."""

from dataclasses import dataclass

from plcompanion.engine.sides import Side


@dataclass(frozen=True)
class SeenCounter:
    """One that both players have seen."""

    side: Side
    label: str
    scenario: int
    piece: str = ""
    """Empty if it was out of sight, or beside the boards."""
    has_entered: bool = True
