"""A campaign in progress: a game of Platoon Leader."""

from collections.abc import Sequence

from plcompanion.asl.counters import Counter
from plcompanion.asl.own_tables import OwnTable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import Fact
from plcompanion.games.platoon_leader.card.model import Card
from plcompanion.games.platoon_leader.checklist import recap
from plcompanion.games.platoon_leader.corrections.own_figures import worth_adopting
from plcompanion.games.platoon_leader.facts.battle import ScenarioEnded
from plcompanion.games.platoon_leader.facts.sittings import late_change_words
from plcompanion.games.platoon_leader.forms.whose_move import whose_move
from plcompanion.games.platoon_leader.ruleset import CODEC, PlatoonLeader
from plcompanion.games.platoon_leader.sittings.announcements import can_reveal, sides_awaited
from plcompanion.games.platoon_leader.sittings.reopening import changed_after_reveal
from plcompanion.games.platoon_leader.state.agreement import Agreement
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.tabletop.game import Difference, TabletopGame
from plcompanion.tabletop.moves import Move


class Campaign(TabletopGame[View, SideView]):
    rules, agreement_class, codec = PlatoonLeader, Agreement, CODEC
    noun, summary_title = "campaign", "The public RePh"
    new_record_words = "into which you type your CP, FP and RGs"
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
        prompt = self.public_seat.prompt
        return recap(self.public_view, prompt.step if prompt else None) if self.public.ended else ""

    def summary_begins_after(self) -> str:
        """When play last ended."""
        entries = self.public_view.journal.newest_first()
        return next((entry.id for entry in entries if any(isinstance(fact, ScenarioEnded) for fact in entry.facts)), "")

    def has_reached(self, scenario: int) -> bool:
        """An Idle Scenario has no play to wait at, so it is reached once announced."""
        public = self.public
        return public.announced >= scenario and (public.began >= scenario or public.records[scenario].idle)

    def has_revealed(self, side: Side) -> bool:
        return self.public.has_revealed(side) or not self.public.sitting

    def side_that_owes_its_reveal(self) -> Side | None:
        return next(iter(sides_awaited(self.public)), None) if self.public.lockings.are_binding else None

    def unlock_warning(self, side: Side) -> str:
        if self.public.lockings.are_binding and can_reveal(self.public, side):
            return "Both sides have locked in, and your passphrase reveals the announcements."
        return ""

    def merge_warnings(self, merged: "Campaign", difference: Difference) -> list[str]:
        sides = changed_after_reveal(self.public, merged.public, difference)
        return [*(late_change_words(merged.card, side) for side in sides), *super().merge_warnings(merged, difference)]

    def _worth_adopting(self, tables: Sequence[OwnTable], counters: Sequence[Counter]) -> Sequence[Fact]:
        return worth_adopting(self.public_view, tables, counters)
