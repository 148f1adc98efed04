"""Who must do what next, for players who are not at one table."""

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.tabletop.state.view import AnyGameView

OPEN_RECORDS = "open records"


@immutable
class Move:
    sides: tuple[Side, ...] = ()
    """Empty where either player may answer."""
    what: str = ""

    def words(self, view: AnyGameView) -> str:
        """Such as "German to buy"; empty where it is neither side's in particular."""
        if not self.sides:
            return self.what
        return f"{'both' if len(self.sides) > 1 else view.name(self.sides[0])} to {self.what}"


def move_at_the_end(sealed: tuple[Side, ...]) -> Move:
    return Move(sealed, OPEN_RECORDS if sealed else "finished")
