"""A campaign in progress: the one entrance to the engine for the screens, the simulator and the tests."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from plcompanion.asl.counters import Counter
from plcompanion.asl.own_tables import OwnTable
from plcompanion.engine.dice import Dice
from plcompanion.engine.dice_cup import DiceCup, Die
from plcompanion.engine.errors import BadInput, Refusal
from plcompanion.engine.facts import PublicFact
from plcompanion.engine.journal import PUBLIC, Entry, Journal, Role
from plcompanion.engine.questions.base import Announce, Question
from plcompanion.engine.questions.rolls import Roll, Rolls
from plcompanion.engine.sides import SIDES, Side
from plcompanion.engine.step import STEPS, Step
from plcompanion.engine.step_runner import StepRunner
from plcompanion.platoon_leader.agreement import Agreement
from plcompanion.platoon_leader.card.model import Card
from plcompanion.platoon_leader.corrections.facts import CounterDescribed
from plcompanion.platoon_leader.corrections.own_figures import worth_adopting
from plcompanion.platoon_leader.public_state import PublicState
from plcompanion.platoon_leader.ruleset import can_visit
from plcompanion.platoon_leader.sittings.announcements import announcement_of
from plcompanion.platoon_leader.sittings.facts import HandedOver, LockInChanged, RecordsOpened
from plcompanion.platoon_leader.sittings.state import Announcement
from plcompanion.platoon_leader.sittings.steps import lock_in
from plcompanion.platoon_leader.view import SideView, View

Keeper = Callable[[Sequence[Entry], Sequence[Entry]], None]
"""Saves new public and new private entries together, or raises and saves neither."""


@dataclass(frozen=True)
class Prompt:
    step: Step
    question: Question
    reminders: tuple[str, ...]
    optional: bool
    """It is an errand that can still be dropped."""
    news: str = ""
    """What the last answer did to the counters."""


class Campaign:
    def __init__(
        self, card: Card, agreement: Agreement, die: Die, entries: Iterable[Entry] = (), keep: Keeper | None = None
    ) -> None:
        agreement.check(card)
        self._printed, self.agreement = card, agreement
        self._die, self._keep = die, keep
        journal = Journal(PUBLIC, entries)
        self._kept = len(journal.entries), 0
        self._table = StepRunner(journal, lambda public: View(card, agreement, public))
        self._side: StepRunner[SideView] | None = None
        self._envelopes: dict[Side, Announcement] = {}
        self._amendments_heard = 0
        self._opened: dict[Side, Journal] = {}

    def resume(self) -> None:
        """Go on to the open prompt."""
        with self._saving():
            self._table.settle()

    @property
    def card(self) -> Card:
        """With the players' corrections."""
        return self.public_view.card

    @property
    def public(self) -> PublicState:
        return self._table.view.public

    @property
    def public_view(self) -> View:
        return self._table.view

    @property
    def side_view(self) -> SideView | None:
        return self._side.view if self._side else None

    @property
    def view(self) -> View:
        """What the player at the keyboard may see."""
        return self.side_view or self.public_view

    @property
    def records(self) -> list[SideView]:
        """The sides' records that the player at the keyboard may see: his own, and any opened at the end."""
        views = {side: self._side_desk(journal).view for side, journal in self._opened.items()}
        views |= {self.side_view.side: self.side_view} if self.side_view else {}
        return [views[side] for side in SIDES if side in views]

    @property
    def prompt(self) -> Prompt | None:
        run = self._desk.run
        if run is None or run.question is None:
            return None
        return Prompt(run.step, run.question, tuple(self.view.reminders(run.step.id)), not run.recorded, self._news)

    @property
    def _news(self) -> str:
        act = self._desk.journal.last_act()
        # The losses of 2.2 are on the map already.
        facts = (fact for entry in act if entry.step != "2.2" for fact in entry.facts if fact.newsworthy)
        return " ".join(fact.words(self.view.card) for fact in facts)

    @property
    def _desk(self) -> StepRunner[Any]:
        return self._side or self._table

    def answer(self, answer: Any = None, overrule: str = "") -> None:
        """Raises BadInput or Refusal and changes nothing, unless `overrule` gives a reason to set a Refusal aside."""
        run = self._desk.run
        with self._saving():
            if run and isinstance(run.question, Rolls):
                answer = DiceCup(self._desk).witness(answer)
            elif run and isinstance(run.question, Announce):
                answer = tuple(self._envelopes[side] for side in SIDES if side in self._envelopes)
            self._desk.answer(answer, overrule)

    def draw(self, rolls: Sequence[Roll[Any]]) -> list[Dice]:
        """The app's dice for rolls of the open prompt. They are saved before they are shown, and never change."""
        with self._saving():
            return DiceCup(self._desk).draw(rolls, self._die)

    def begin(self, step_id: str, subject: str = "") -> None:
        """Start an errand, such as a correction, or visit a step of this RePh again."""
        step = STEPS[step_id]
        if step.private != (self._side is not None):
            raise BadInput("Unlock your side first." if step.private else "Hide your records first: this is public.")
        if not (step.applies(self.view) if step.on_demand else can_visit(step, self.view)):
            raise BadInput(f"{step.heading} is not open now.")
        self._desk.begin(step, subject)

    def abandon(self) -> bool:
        return self._desk.abandon()

    def record(self, *facts: PublicFact) -> None:
        """Put something on the public record, outside any step."""
        with self._saving():
            self._tell_table(*facts)

    def describe(self, counter: Counter) -> None:
        """Add a weapon or vehicle that the app lacks. One described in private is known to that side alone."""
        with self._saving():
            self._desk.learn(CounterDescribed(counter))

    def adopt(self, tables: Iterable[OwnTable], counters: Iterable[Counter]) -> None:
        """Copy in those of a player's own tables and counters that this campaign can use and does not have."""
        if facts := worth_adopting(self.public_view, tuple(tables), tuple(counters)):
            with self._saving():
                self._table.act(*facts, role=Role.REFERENCE)

    @property
    def undo_label(self) -> str:
        entry = self._desk.undoable()
        return self._desk.describe(entry) if entry else ""

    def undo(self) -> None:
        with self._saving():
            self._desk.undo()

    def reopen_sitting(self) -> None:
        """Withdraw the lock-in. Unlike an undo, this leaves alone whatever the side has written since."""
        if (
            self._side is None
            or not self.public_view.public.sitting
            or lock_in.id not in self._side.view.secrets.progress
        ):
            raise BadInput("Only a side that has locked in can reopen its sitting, and only until 3.17.")
        with self._saving():
            self._side.restart(lock_in)

    def unlock(self, side: Side, entries: Iterable[Entry], *announce: PublicFact) -> None:
        """Seat a side. `announce` goes on the public record in the same write."""
        self.lock()
        public = self.public_view.public
        self._table.abandon()
        journal = Journal(side, entries)
        self._kept = self._kept[0], len(journal.entries)
        try:
            with self._saving():
                if public.over and side not in public.opened:
                    announce += (RecordsOpened(side),)
                elif public.sitting and side not in public.seated and not public.over:
                    announce += (HandedOver(side),)
                if announce:
                    self._table.act(*announce)
                self._side = self._side_desk(journal)
                self._side.settle()
        except Exception:
            self._side = None
            raise

    def lock(self) -> None:
        if self._side and self._side.view.side in self.public_view.public.opened:
            self._opened[self._side.view.side] = self._side.journal
        self._side = None

    def open_records(self, side: Side, entries: Iterable[Entry]) -> None:
        """Give the table the entries of a side that has opened them."""
        self._opened[side] = Journal(side, entries)

    def read(self, side: Side, entries: Iterable[Entry]) -> SideView:
        """A side's view, only to look at."""
        return self._side_desk(Journal(side, entries)).view

    def awaits_unlock(self, side: Side) -> bool:
        """A locked-in announcement waits in memory only, so a restart loses it. A correction outdates it."""
        return side in self.public_view.public.ready and side not in self._envelopes

    def _side_desk(self, journal: Journal) -> StepRunner[SideView]:
        return StepRunner(journal, lambda own: SideView(self._printed, self.agreement, self._table.journal, own))

    def _tell_table(self, *facts: PublicFact) -> None:
        before = len(self._table.journal.entries)
        self._table.act(*facts)
        if self._side:
            self._side.overhear(self._table.journal.entries[before:])

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """Save what the block wrote. If anything fails, go back to what is on disk."""
        try:
            yield
            self._pass_on()
            public = self._table.journal.entries[self._kept[0] :]
            private = self._side.journal.entries[self._kept[1] :] if self._side else []
            if self._keep and (public or private):
                self._keep(public, private)
            self._kept = self._kept[0] + len(public), self._kept[1] + len(private)
        except Exception as error:
            self._roll_back(refused=isinstance(error, BadInput | Refusal))
            raise
        self._seal_envelope()

    def _pass_on(self) -> None:
        if self._side is None:
            return
        view, facts = self._side.view, self._side.published
        self._side.published = []
        if view.public.sitting and (locked_in := lock_in.id in view.secrets.progress) != (
            view.side in view.public.ready
        ):
            facts.append(LockInChanged(view.side, locked_in))
        if facts:
            self._tell_table(*facts)

    def _seal_envelope(self) -> None:
        public = self.public_view.public
        current = public.sitting and len(public.amendments) == self._amendments_heard
        self._amendments_heard = len(public.amendments)
        self._envelopes = {side: each for side, each in self._envelopes.items() if current and side in public.ready}
        if (view := self.side_view) and public.sitting and view.side in public.ready:
            self._envelopes[view.side] = announcement_of(view)

    def _roll_back(self, *, refused: bool) -> None:
        desks = [(desk, kept) for desk, kept in zip((self._table, self._side), self._kept, strict=True) if desk]
        if refused and self.prompt and all(len(desk.journal.entries) == kept for desk, kept in desks):
            return
        errand = next((entry for desk, kept in desks for entry in desk.journal.entries[kept:] if entry.key), None)
        for desk, kept in desks:
            desk.journal, desk.published = desk.journal.truncated(kept), []
            desk.refold()
            desk.settle()
        if errand and errand.opens and errand.errand is not None:
            self._desk.begin(STEPS[errand.step], errand.errand)
