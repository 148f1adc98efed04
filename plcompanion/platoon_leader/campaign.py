"""A campaign in progress: a game of Platoon Leader, with the few moves that only it has."""

from collections.abc import Iterable

from plcompanion.asl.counters import Counter
from plcompanion.asl.own_tables import OwnTable
from plcompanion.engine.dice_cup import Die
from plcompanion.engine.errors import BadInput
from plcompanion.engine.game import Game
from plcompanion.engine.journal import Entry, Role
from plcompanion.engine.transactions import SaveEntries
from plcompanion.platoon_leader.agreement import Agreement
from plcompanion.platoon_leader.card.model import Card
from plcompanion.platoon_leader.corrections.facts import CounterDescribed
from plcompanion.platoon_leader.corrections.own_figures import worth_adopting
from plcompanion.platoon_leader.forces.draw_piles import draw_for
from plcompanion.platoon_leader.passphrases.facts import RecordTakenBack
from plcompanion.platoon_leader.passphrases.taking_back import Displacement, Standing
from plcompanion.platoon_leader.public_state import PublicState
from plcompanion.platoon_leader.ruleset import PlatoonLeader
from plcompanion.platoon_leader.sittings.announcements import can_reveal, has_locked_in, revealed
from plcompanion.platoon_leader.sittings.facts import ReopeningWanted
from plcompanion.platoon_leader.sittings.reopening import takes_both_to_reopen
from plcompanion.platoon_leader.sittings.steps import lock_in
from plcompanion.platoon_leader.view import SideView, View


class Campaign(Game[View, SideView]):
    def __init__(
        self,
        card: Card,
        agreement: Agreement,
        die: Die,
        entries: Iterable[Entry] = (),
        save: SaveEntries | None = None,
        writer: str = "",
        seed: bytes = b"",
    ) -> None:
        agreement.check(card)
        super().__init__(PlatoonLeader(card, agreement), die, entries, save, writer, seed)
        self.agreement = agreement

    @property
    def card(self) -> Card:
        """With the players' corrections."""
        return self.public_view.card

    @property
    def public(self) -> PublicState:
        return self.public_view.public

    def describe(self, counter: Counter) -> None:
        """Add a weapon or vehicle that the app lacks. One described in private is known to that side alone."""
        with self._saving():
            self._seats.current.learn(CounterDescribed(counter))

    def adopt(self, tables: Iterable[OwnTable], counters: Iterable[Counter]) -> None:
        """Copy in those of a player's own tables and counters that this campaign can use and does not have."""
        if facts := worth_adopting(self.public_view, tuple(tables), tuple(counters)):
            with self._saving():
                self._seats.public.act(*facts, role=Role.REFERENCE)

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

    def take_record_back(self, displacement: Displacement, standing: Standing, why: RecordTakenBack) -> None:
        self.lock()
        self.abandon()
        role = Role.REWIND if standing is Standing.NOTHING else Role.RESTART
        with self._saving():
            self._seats.public.take_back(role, displacement.undone_by(standing), why, follows=displacement.entry.id)
            self._seats.public.go_on()

    def draw_chit(self, module: str) -> None:
        """The app's draw from the pile of one of the seated side's OBA modules."""
        if (side := self._seats.side) is None:
            raise BadInput("Unlock your side first.")
        with self._saving():
            side.act(draw_for(side.view, module, self._die_for))
