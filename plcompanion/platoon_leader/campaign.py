"""A campaign in progress: a game of Platoon Leader, with the few moves that only it has."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from plcompanion.asl.counters import Counter
from plcompanion.asl.own_tables import OwnTable
from plcompanion.engine.dice_cup import Die
from plcompanion.engine.errors import BadInput
from plcompanion.engine.game import Game
from plcompanion.engine.journal import Entry, Role
from plcompanion.engine.open_step import OpenStep
from plcompanion.engine.sides import Side
from plcompanion.engine.transactions import SaveEntries
from plcompanion.platoon_leader.agreement import Agreement
from plcompanion.platoon_leader.card.model import Card
from plcompanion.platoon_leader.corrections.facts import CounterDescribed
from plcompanion.platoon_leader.corrections.own_figures import worth_adopting
from plcompanion.platoon_leader.forces.draw_piles import draw_for
from plcompanion.platoon_leader.public_state import PublicState
from plcompanion.platoon_leader.ruleset import PlatoonLeader
from plcompanion.platoon_leader.sittings.announcements import LockedInAnnouncements
from plcompanion.platoon_leader.sittings.questions import Announce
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
    ) -> None:
        agreement.check(card)
        super().__init__(PlatoonLeader(card, agreement), die, entries, save, writer)
        self.agreement = agreement
        self._locked_in = LockedInAnnouncements()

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
        if side is None or not self.public.sitting or lock_in.id not in side.view.secrets.progress:
            raise BadInput("Only a side that has locked in can reopen its sitting, and only until 3.17.")
        with self._saving():
            side.restart(lock_in)

    def draw_chit(self, module: str) -> None:
        """The app's draw from the pile of one of the seated side's OBA modules."""
        if (side := self._seats.side) is None:
            raise BadInput("Unlock your side first.")
        with self._saving():
            side.act(draw_for(side.view, module, self._die))

    def awaits_unlock(self, side: Side) -> bool:
        """Whether a side that has locked in must unlock again before the announcement."""
        return side in self.public.ready and side not in self._locked_in.by_side

    def _completed(self, current: OpenStep, answer: Any) -> Any:
        if isinstance(current.question, Announce):
            return self._locked_in.in_order()
        return super()._completed(current, answer)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        with super()._saving():
            yield
        self._locked_in.catch_up(self.public, self.side_view)
