"""What a side can do about its lock-in and its announcement, outside any step."""

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.seat import Seat
from plcompanion.games.platoon_leader.facts.sittings import ReopeningWanted
from plcompanion.games.platoon_leader.sittings.announcements import can_reveal, has_locked_in, revealed
from plcompanion.games.platoon_leader.sittings.reopening import takes_both_to_reopen
from plcompanion.games.platoon_leader.sittings.steps import lock_in
from plcompanion.games.platoon_leader.view.views import SideView


def reopen_sitting(seat: Seat[SideView]) -> None:
    """Withdraw the lock-in."""
    public = seat.view.public
    if not public.sitting or not has_locked_in(seat.view) or takes_both_to_reopen(public):
        raise BadInput("A side that has locked in can reopen its sitting by itself only until either has revealed.")
    seat.restart(lock_in)


def reveal(seat: Seat[SideView]) -> None:
    """For the first to do so, when the two sides locked in on different copies."""
    view = seat.view
    if not can_reveal(view.public, view.side):
        raise BadInput("A side reveals its announcement once both have locked in (3.17).")
    commitment = view.public.commitment_of(view.side)
    assert commitment
    seat.record(revealed(view, commitment, seat.secret))


def ask_to_reopen(seat: Seat[SideView], *, wanted: bool = True) -> None:
    """The sittings reopen when both sides have asked."""
    if not takes_both_to_reopen(seat.view.public):
        raise BadInput("Both sides can reopen the sittings from the first reveal until play begins.")
    seat.record(ReopeningWanted(seat.view.side, wanted))
