"""What both players know of the sittings, and of the announcement."""

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import counted
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.games.platoon_leader.card.model import Attack, Card
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.state.side import SideState
from plcompanion.games.platoon_leader.state.sittings import (
    SCENARIO_TYPES,
    Announcement,
    Commitment,
    Lockings,
    LockInNumber,
    elr_words,
)
from plcompanion.tabletop.state.facts import FromASitting, SittingsClosed
from plcompanion.tabletop.state.seals import SET_UP, Occasion


@immutable
class SittingsBegan(PublicFact):
    stops_side_undo = True

    def apply(self, public: PublicState) -> None:
        public.sitting, public.seated, public.ready = True, set(), set()
        public.lockings = Lockings()


@immutable
class LockInChanged(FromASitting):
    locked_in: bool

    def apply(self, public: PublicState) -> None:
        if self.locked_in:
            public.ready.add(self.side)
        else:
            public.drop_lock_in(self.side)
            public.lockings.withdrawals[self.side, public.generations[self.side]] += 1

    def words(self, card: Card) -> str:
        return f"The {card.sides[self.side].name} side {'locked in' if self.locked_in else 'reopened its sitting'}."


@immutable
class Committed(FromASitting):
    commitment: Commitment

    def apply(self, public: PublicState) -> None:
        public.lockings.revealed.pop(self.side, None)
        public.lockings.commitments[self.side] = self.commitment


@immutable
class AnnouncementRevealed(FromASitting):
    announcement: Announcement
    salt: str
    against: LockInNumber
    """The enemy's lock-in, as far as this side knew."""

    def apply(self, public: PublicState) -> None:
        lockings = public.lockings
        commitment = lockings.commitments.get(self.side)
        if commitment and self.announcement.sealed_with(self.salt) == commitment.digest:
            lockings.revealed[self.side] = self.announcement
            lockings.known_at_reveal.setdefault(self.side, self.against)

    def words(self, card: Card) -> str:
        return f"The {card.sides[self.side].name} side revealed its announcement."


@immutable
class ReopeningWanted(FromASitting):
    newsworthy = True
    wanted: bool

    def apply(self, public: PublicState) -> None:
        (public.lockings.want_to_reopen.add if self.wanted else public.lockings.want_to_reopen.discard)(self.side)

    def words(self, card: Card) -> str:
        own = card.sides[self.side].name
        if not self.wanted:
            return f"The {own} side no longer asks to reopen the sittings."
        return f"The {own} side asks to reopen the sittings. A side agrees by unlocking (k) and pressing x."


@immutable
class SittingsReopened(PublicFact):
    newsworthy = stops_public_undo = True
    lock_in: str
    """The step that each side is to do again."""
    announced: str = ""
    """What had been announced, for the log."""

    def apply(self, public: PublicState) -> None:
        public.ready, public.lockings = set(), Lockings()
        for side in SIDES:
            public.seals_given.pop((side, Occasion(SET_UP, public.scenario)), None)

    def inform(self, secrets: SideState) -> None:
        secrets.progress.pop(self.lock_in, None)

    def words(self, card: Card) -> str:
        before = f" They had announced: {self.announced}" if self.announced else ""
        return f"Both sides agreed to reopen the sittings.{before}"


@immutable
class Announced(SittingsClosed):
    stops_public_undo = stops_side_undo = True
    announcements: tuple[Announcement, ...]
    attack: Attack
    assigned: bool
    changed_after_reveal: tuple[Side, ...] = ()

    def apply(self, public: PublicState) -> None:
        public.sitting, public.announced = False, public.scenario
        public.calls, public.late_calls = public.calls | public.late_calls, {}
        public.now.attack, public.now.assigned, public.now.events = self.attack, self.assigned, public.events
        for announcement in self.announcements:
            public.now.announcements[announcement.side] = announcement
            public.elr[announcement.side], public.san[announcement.side] = dict(announcement.elr), announcement.san

    def words(self, card: Card) -> str:
        sides = (
            f"{card.sides[announcement.side].name}: ELR {elr_words(announcement.elr)}, SAN {announcement.san}"
            + (f", {counted(announcement.amendments, 'amendment')}" if announcement.amendments else "")
            for announcement in self.announcements
        )
        late = (late_change_words(card, side) for side in self.changed_after_reveal)
        return " ".join((f"{SCENARIO_TYPES[self.attack]}. {'. '.join(sides)}.", *late))


def late_change_words(card: Card, side: Side) -> str:
    own, enemy = card.sides[side].name, card.sides[side.enemy].name
    return f"The {own} commitment CHANGED after the {enemy} side had revealed its announcement."


@immutable
class SetsUpFirst(PublicFact):
    side: Side

    def apply(self, public: PublicState) -> None:
        public.now.sets_up_first = self.side

    def words(self, card: Card) -> str:
        return f"The {card.sides[self.side].name} side sets up first."
