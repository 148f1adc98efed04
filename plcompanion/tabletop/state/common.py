"""The part of the public state, and of a side's, that is the same in every game."""

from dataclasses import dataclass, field

from plcompanion.asl.counters import Counter
from plcompanion.asl.own_tables import OwnTable
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.state import AudienceState, SharedState
from plcompanion.tabletop.state.seals import Occasion, OwnSeal, Seal


@immutable
class Note:
    scenario: int
    """The one in which it was first written."""
    text: str


@immutable
class RevealedRecord:
    scenario: int
    side: Side
    record: str
    proof: str
    sealed: Occasion | None = None

    @property
    def text(self) -> str:
        return with_proof(self.record, self.proof)


def with_proof(record: str, proof: str) -> str:
    """The proof leads, so that a side's own words can neither pass for it nor push it out of sight."""
    return f"({proof}) {record}"


@dataclass
class CommonState(SharedState):
    began: int = 0
    ended: int = 0
    """The last scenario whose play has begun, and the last whose play is over."""
    victor: Side | None = None
    ending: str = ""

    sitting: bool = False
    """The sides are taking the laptop alone."""
    seated: set[Side] = field(default_factory=set)
    ready: set[Side] = field(default_factory=set)
    have_records: set[Side] = field(default_factory=set)
    generations: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 1))
    """Of each side's record in force. A passphrase that is set without the old one begins another."""

    notes: dict[str, Note] = field(default_factory=dict)
    seals_given: dict[tuple[Side, Occasion], Seal | None] = field(default_factory=dict)
    """Each side's latest, or None while it keeps a draft."""
    seals: dict[tuple[Side, Occasion], Seal] = field(default_factory=dict)
    """Those that play went on with."""
    sealed_late: set[tuple[Side, Occasion]] = field(default_factory=set)
    occasions_closed: dict[Occasion, str] = field(default_factory=dict)
    """Each with the words for when it was."""
    reveals: list[RevealedRecord] = field(default_factory=list)
    own_tables: list[OwnTable] = field(default_factory=list)
    described: list[Counter] = field(default_factory=list)
    card_changes: dict[str, str] = field(default_factory=dict)

    @property
    def in_battle(self) -> bool:
        return self.began > self.ended and not self.over

    def displace_record(self, side: Side, in_force: int, *, begins_late: bool) -> None:
        """Another of the side's records is now in force. One that begins late lacks what came before it."""
        self.ready.discard(side)
        self.generations[side] = in_force


@dataclass
class CommonSecrets(AudienceState):
    side: Side = field(kw_only=True)
    seals: list[OwnSeal] = field(default_factory=list)
    in_the_open: tuple[str, ...] = ()
    """The lines of its set-up that go on the position when play begins."""
    notes: dict[str, Note] = field(default_factory=dict)
    described: list[Counter] = field(default_factory=list)
