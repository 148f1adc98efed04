"""Who must do what next, for players who are not at one table."""

from dataclasses import dataclass

from plcompanion.engine.sides import SIDES, Side
from plcompanion.platoon_leader.sittings.announcements import sides_awaited
from plcompanion.platoon_leader.sittings.reopening import takes_both_to_reopen
from plcompanion.platoon_leader.sittings.steps import announce, set_up
from plcompanion.platoon_leader.view import View


@dataclass(frozen=True)
class Move:
    sides: tuple[Side, ...] = ()
    """Empty where either player may answer."""
    what: str = ""

    def words(self, view: View) -> str:
        """Such as "German to buy"; empty where it is neither side's in particular."""
        if not self.sides:
            return self.what
        return f"{'both' if len(self.sides) > 1 else view.name(self.sides[0])} to {self.what}"


def whose_move(view: View) -> Move:
    public = view.public
    if public.over:
        sealed = tuple(side for side in SIDES if side not in public.opened)
        return Move(sealed, "open records" if sealed else "finished")
    if awaited := tuple(sides_awaited(public)):
        if buying := tuple(side for side in awaited if side not in public.ready):
            return Move(buying, "buy")
        return Move(awaited, "reveal" if all(map(public.commitment_of, SIDES)) else "unlock")
    if public.lockings.want_to_reopen and takes_both_to_reopen(public):
        return Move(tuple(side for side in SIDES if side not in public.lockings.want_to_reopen), "agree or go on")
    if public.in_battle and (first := public.now.moves_first):
        return Move((first.enemy if public.now.player_turn % len(SIDES) else first,), "play")
    if announce.id in public.progress and set_up.id not in public.progress:
        return Move(SIDES, "set up")
    return Move()
