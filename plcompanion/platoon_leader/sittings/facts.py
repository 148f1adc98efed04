"""What both players know of the sittings, and of the announcement."""

from dataclasses import dataclass

from plcompanion.engine.facts import PublicFact
from plcompanion.engine.sides import Side
from plcompanion.engine.text import counted
from plcompanion.platoon_leader.card.model import Attack, Card
from plcompanion.platoon_leader.public_state import PublicState
from plcompanion.platoon_leader.sittings.state import SCENARIO_TYPES, Announcement, elr_words


@dataclass(frozen=True)
class SittingsBegan(PublicFact):
    stops_side_undo = True

    def apply(self, public: PublicState) -> None:
        public.sitting, public.seated, public.ready = True, set(), set()


@dataclass(frozen=True)
class HandedOver(PublicFact):
    stops_public_undo, changes_questions = True, False
    side: Side

    def apply(self, public: PublicState) -> None:
        public.seated.add(self.side)

    def words(self, card: Card) -> str:
        return f"The {card.sides[self.side].name} sitting began."


@dataclass(frozen=True)
class LockInChanged(PublicFact):
    stops_public_undo, changes_questions = True, False
    side: Side
    locked_in: bool

    def apply(self, public: PublicState) -> None:
        public.ready = public.ready | {self.side} if self.locked_in else public.ready - {self.side}

    def words(self, card: Card) -> str:
        return f"The {card.sides[self.side].name} side {'locked in' if self.locked_in else 'reopened its sitting'}."


@dataclass(frozen=True)
class Announced(PublicFact):
    stops_public_undo = stops_side_undo = True
    announcements: tuple[Announcement, ...]
    attack: Attack
    assigned: bool

    def apply(self, public: PublicState) -> None:
        public.sitting, public.announced = False, public.scenario
        public.now.attack, public.now.assigned, public.now.events = self.attack, self.assigned, public.events
        for announcement in self.announcements:
            public.now.announcements[announcement.side] = announcement
            public.elr[announcement.side], public.san[announcement.side] = dict(announcement.elr), announcement.san

    def words(self, card: Card) -> str:
        sides = (
            f"{card.sides[each.side].name}: ELR {elr_words(each.elr)}, SAN {each.san}"
            + (f", {counted(each.amendments, 'amendment')}" if each.amendments else "")
            for each in self.announcements
        )
        return f"{SCENARIO_TYPES[self.attack]}. {'. '.join(sides)}."


@dataclass(frozen=True)
class SetsUpFirst(PublicFact):
    side: Side

    def apply(self, public: PublicState) -> None:
        public.now.sets_up_first = self.side

    def words(self, card: Card) -> str:
        return f"The {card.sides[self.side].name} side sets up first."


@dataclass(frozen=True)
class RecordsOpened(PublicFact):
    stops_public_undo = stops_side_undo = True
    side: Side

    def apply(self, public: PublicState) -> None:
        public.opened.add(self.side)

    def words(self, card: Card) -> str:
        return f"The {card.sides[self.side].name} records were opened to the table."
