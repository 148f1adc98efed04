"""A game in progress, as the store, the shared screens and the simulator know it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from plcompanion.asl.counters import Counter
from plcompanion.asl.own_tables import OwnTable
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.game import Game
from plcompanion.engine.journal.codec import Codec
from plcompanion.engine.journal.entries import Entry, Role
from plcompanion.engine.journal.facts import Fact
from plcompanion.engine.steps.dice_cup import Die
from plcompanion.engine.writer import SaveEntries
from plcompanion.tabletop.moves import Move
from plcompanion.tabletop.passphrases.facts import RecordTakenBack
from plcompanion.tabletop.passphrases.taking_back import Displacement, TakeBackScope
from plcompanion.tabletop.rules import CommonRules, S, V
from plcompanion.tabletop.seals.proving import late_seals
from plcompanion.tabletop.state.agreement import BasicAgreement
from plcompanion.tabletop.state.common import CommonState


@immutable
class Difference:
    """The public entries in which two copies of a game differ."""

    only_here: Sequence[Entry]
    only_there: Sequence[Entry]
    brought: Sequence[Entry]
    """What merging adds, with what follows from it unasked."""
    has_parted: bool


class TabletopGame(Game[V, S], ABC):
    rules: ClassVar[type[CommonRules[Any, Any]]]
    agreement_class: ClassVar[type[BasicAgreement]] = BasicAgreement
    codec: ClassVar[Codec]
    noun: ClassVar[str]
    """What players call one whole game of it, such as a campaign."""
    summary_title: ClassVar[str] = "The public log"
    new_record_words: ClassVar[str] = "which starts empty"
    """Ends the sentence "This begins a new record, ..."."""

    def __init__(
        self,
        card: Any,
        agreement: BasicAgreement,
        die: Die,
        entries: Iterable[Entry] = (),
        save: SaveEntries | None = None,
        writer: str = "",
        seed: bytes = b"",
    ) -> None:
        agreement.check(card)
        super().__init__(self.rules(card, agreement), die, entries, save, writer, seed)
        self.agreement = agreement

    @property
    def card(self) -> Any:
        """With the players' corrections."""
        return self.public_view.card

    @property
    def public(self) -> CommonState:
        public: CommonState = self.public_view.public
        return public

    @abstractmethod
    def whose_move(self) -> Move: ...

    def recap(self) -> str:
        """For players coming back after some weeks: what the header does not tell them."""
        return ""

    def summary_begins_after(self) -> str:
        """The id of the public entry after which a summary for an e-mail begins."""
        return ""

    def sides_awaited(self) -> Sequence[Side]:
        """Those whose passphrase play is waiting for."""
        return self.whose_move().sides if self.public.sitting else ()

    def has_revealed(self, side: Side) -> bool:
        """Whether a side that was awaited has, just by unlocking, shown what both players now want to see."""
        return False

    def side_that_owes_its_reveal(self) -> Side | None:
        """Once its enemy has shown what it had sealed."""
        return None

    def unlock_warning(self, side: Side) -> str:
        """What unlocking would make public."""
        return ""

    def merge_warnings(self, merged: Any, difference: Difference) -> list[str]:
        """What another copy shows that a player must not miss. `merged` is the game as it would then be."""
        entries = merged.public_view.journal.entries, self.public_view.journal.entries
        return [sealed_late.words(self.card) for sealed_late in late_seals(*entries)] if difference.has_parted else []

    def learned_from_parting(self, kept: Sequence[Entry], set_aside: Sequence[Entry]) -> Sequence[Fact]:
        """What must stay on record of a course of play that is set aside for another."""
        return late_seals(kept, set_aside)

    @property
    def began_on_paper(self) -> bool:
        return False

    def has_reached(self, scenario: int) -> bool:
        """Whether that scenario is ready to play, or past."""
        return self.public.began >= scenario

    def adopt(self, tables: Iterable[OwnTable], counters: Iterable[Counter]) -> None:
        """Copy in those of a player's own tables and counters that this game can use and does not have."""
        if not self.public.over and (facts := self._worth_adopting(tuple(tables), tuple(counters))):
            with self._writer.saving(self._writer.public) as public:
                public.act(*facts, role=Role.REFERENCE)

    def _worth_adopting(self, tables: Sequence[OwnTable], counters: Sequence[Counter]) -> Sequence[Fact]:
        return ()

    def take_record_back(self, displacement: Displacement, standing: TakeBackScope, why: RecordTakenBack) -> None:
        self.lock(why.side)
        role = Role.REWIND if standing is TakeBackScope.NOTHING else Role.RESTART
        with self._writer.saving(self._writer.public) as public:
            public.take_back(role, displacement.undone_by(standing), why, follows=displacement.entry.id)
            public.go_on()


AnyGame = TabletopGame[Any, Any]
