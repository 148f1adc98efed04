"""The three kinds of fact. Applying one never consults a table, so mending a rule cannot change a campaign."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from plcompanion.engine.state import AudienceState
    from plcompanion.platoon_leader.card.model import Card
    from plcompanion.platoon_leader.public_state import PublicState
    from plcompanion.platoon_leader.side_state import SideState

FACTS: dict[str, type[Fact]] = {}


class Fact:
    newsworthy: ClassVar[bool] = False
    """The players have something to do on the map, so the next prompt repeats its words."""
    revises_card: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        FACTS[cls.__name__] = cls

    def words(self, card: Card) -> str:
        """Its line in the log; empty for none."""
        return ""


class AudienceFact(Fact):
    """It belongs to whichever audience's step yielded it."""

    def apply(self, state: AudienceState, public: PublicState) -> None:
        """Change the book of that audience."""


class PublicFact(Fact):
    stops_public_undo: ClassVar[bool] = False
    stops_side_undo: ClassVar[bool] = False
    changes_questions: ClassVar[bool] = True
    """Whether an open step must be re-run after it."""

    def apply(self, public: PublicState) -> None:
        """Change what both players know."""

    def inform(self, secrets: SideState) -> None:
        """Change a side's own record, when it is next unlocked."""


class SideFact(Fact):
    def apply(self, secrets: SideState, public: PublicState) -> None:
        """Change the side's ledger. The table is only read."""


@dataclass(frozen=True)
class Publish:
    """The only way for a private step to tell the table anything."""

    fact: PublicFact
