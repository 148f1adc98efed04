"""Whose move it is in a campaign."""

from plcompanion.engine.basics.sides import SIDES
from plcompanion.games.platoon_leader.set_up.after_play import sides_to_account
from plcompanion.games.platoon_leader.sittings.announcements import sides_awaited
from plcompanion.games.platoon_leader.sittings.reopening import takes_both_to_reopen
from plcompanion.games.platoon_leader.sittings.steps import announce, set_up
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.tabletop.moves import Move, move_at_the_end


def whose_move(view: View) -> Move:
    public = view.public
    if public.over:
        return move_at_the_end(tuple(side for side in SIDES if side not in public.opened))
    if awaited := tuple(sides_awaited(public)):
        if buying := tuple(side for side in awaited if side not in public.ready):
            return Move(buying, "buy")
        return Move(awaited, "reveal" if all(map(public.commitment_of, SIDES)) else "unlock")
    if public.lockings.want_to_reopen and takes_both_to_reopen(public):
        return Move(tuple(side for side in SIDES if side not in public.lockings.want_to_reopen), "agree or go on")
    if accounting := sides_to_account(view):
        return Move(tuple(accounting), "tick what came out")
    if public.in_battle and view.moves_first:
        return Move((view.moving,), "play")
    if announce.id in public.progress and set_up.id not in public.progress:
        return Move(SIDES, "set up")
    return Move()
