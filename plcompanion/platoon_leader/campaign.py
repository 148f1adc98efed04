"""A campaign in progress: a game of Platoon Leader, with the few moves that only it has."""

from collections.abc import Sequence

from plcompanion.asl.counters import Counter
from plcompanion.asl.own_tables import OwnTable
from plcompanion.engine.errors import BadInput
from plcompanion.engine.facts import Fact
from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.agreement import Agreement
from plcompanion.platoon_leader.battle.facts import ScenarioEnded
from plcompanion.platoon_leader.card.model import Card
from plcompanion.platoon_leader.corrections.own_figures import worth_adopting
from plcompanion.platoon_leader.forces.draw_piles import draw_for
from plcompanion.platoon_leader.forms.checklist import recap
from plcompanion.platoon_leader.forms.whose_move import whose_move
from plcompanion.platoon_leader.public_state import PublicState
from plcompanion.platoon_leader.ruleset import CODEC, PlatoonLeader
from plcompanion.platoon_leader.sittings.announcements import can_reveal, has_locked_in, revealed
from plcompanion.platoon_leader.sittings.facts import ReopeningWanted, late_change_words
from plcompanion.platoon_leader.sittings.reopening import changed_after_reveal, takes_both_to_reopen
from plcompanion.platoon_leader.sittings.steps import lock_in
from plcompanion.platoon_leader.view import SideView, View
from plcompanion.tabletop.game import Difference, TabletopGame
from plcompanion.tabletop.moves import Move


class Campaign(TabletopGame[View, SideView]):
    rules, agreement_class, codec = PlatoonLeader, Agreement, CODEC
    noun, summary_title = "campaign", "The public RePh"
    agreement: Agreement

    @property
    def card(self) -> Card:
        return self.public_view.card

    @property
    def public(self) -> PublicState:
        return self.public_view.public

    @property
    def began_on_paper(self) -> bool:
        return self.agreement.start > 1

    def whose_move(self) -> Move:
        return whose_move(self.public_view)

    def recap(self) -> str:
        return recap(self.public_view) if self.public.ended or self.public.seated else ""

    def summary_begins_after(self) -> str:
        """When play last ended."""
        entries = self.public_view.journal.newest_first()
        return next((entry.id for entry in entries if any(isinstance(each, ScenarioEnded) for each in entry.facts)), "")

    def has_reached(self, scenario: int) -> bool:
        """An Idle Scenario has no play to wait at, so it is reached once announced."""
        public = self.public
        return public.announced >= scenario and (public.began >= scenario or public.records[scenario].idle)

    def has_revealed(self, side: Side) -> bool:
        return self.public.has_revealed(side) or not self.public.sitting

    def unlock_warning(self, side: Side) -> str:
        if self.public.lockings.are_binding and can_reveal(self.public, side):
            return "Both sides have locked in, and your passphrase reveals the announcements."
        return ""

    def merge_warnings(self, merged: "Campaign", difference: Difference) -> list[str]:
        sides = changed_after_reveal(self.public, merged.public, difference)
        return [late_change_words(merged.card, side) for side in sides]

    def _worth_adopting(self, tables: Sequence[OwnTable], counters: Sequence[Counter]) -> Sequence[Fact]:
        return worth_adopting(self.public_view, tables, counters)

    def reopen_sitting(self) -> None:
        """Withdraw the lock-in. Unlike an undo, this leaves alone whatever the side has written since."""
        side = self._seats.side
        if side is None or not self.public.sitting or not has_locked_in(side.view) or takes_both_to_reopen(self.public):
            raise BadInput("A side that has locked in can reopen its sitting by itself only until either has revealed.")
        with self._saving():
            side.restart(lock_in)

    def reveal(self) -> None:
        """For the first to do so, when the two sides locked in on different copies."""
        view = self.side_view
        if view is None or not can_reveal(self.public, view.side):
            raise BadInput("A side reveals its announcement once both have locked in (3.17).")
        commitment = self.public.commitment_of(view.side)
        assert commitment
        self.record(revealed(view, commitment, self._seats.secret))

    def ask_to_reopen(self, *, wanted: bool = True) -> None:
        """The sittings reopen when both sides have asked."""
        if (view := self.side_view) is None or not takes_both_to_reopen(self.public):
            raise BadInput("Both sides can reopen the sittings from the first reveal until play begins.")
        self.record(ReopeningWanted(view.side, wanted))

    def draw_chit(self, module: str) -> None:
        """The app's draw from the pile of one of the seated side's OBA modules."""
        if (side := self._seats.side) is None:
            raise BadInput("Unlock your side first.")
        with self._saving():
            side.act(draw_for(side.view, module, self._die_for))
