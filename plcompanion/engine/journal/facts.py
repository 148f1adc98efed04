"""The three kinds of fact. Applying one never consults a table or makes a choice, so mending a rule cannot change a
game in progress.

A fact's class name and fields are part of the save format. The engine does not know a game's card or state, so they
are typed by the game's own facts.
"""

from collections.abc import Iterator
from typing import Any, ClassVar

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side


class Fact:
    newsworthy: ClassVar[bool] = False
    """The players have something to do on the map, so the next prompt repeats its words."""
    revises_card: ClassVar[bool] = False
    outside_undo: ClassVar[bool] = False
    """It is no move in the game, so undo passes over it."""
    independent: ClassVar[bool] = False
    """It may be recorded on one copy while play goes on in another, since neither changes what the other means."""

    def words(self, card: Any) -> str:
        """Its line in the log; empty for none."""
        return ""

    def words_given(self, card: Any, public: Any) -> str:
        """As `words`, for a fact whose wording depends on what this copy of the game knows."""
        return self.words(card)


class AudienceFact(Fact):
    """It belongs to whichever audience's step yielded it."""

    def apply(self, state: Any, public: Any) -> None:
        """Change the state of that audience."""


class SideFact(Fact):
    def apply(self, secrets: Any, public: Any) -> None:
        """Change the side's state. The public one is only read."""


class PublicFact(Fact):
    stops_public_undo: ClassVar[bool] = False
    stops_side_undo: ClassVar[bool] = False
    changes_questions: ClassVar[bool] = True
    """Whether an open step must be re-run after it."""

    def apply(self, public: Any) -> None:
        """Change what both players know."""

    def stops_undo_of(self, side: Side) -> bool:
        return self.stops_side_undo

    def inform(self, secrets: Any) -> None:
        """Change a side's state in a way that leaves nothing to choose."""

    def is_settled_by(self, side: Side) -> bool:
        """Whether that side must work out what it means for its own state, such as which counter was lost."""
        return False

    def settle(self, secrets: Any) -> Iterator[SideFact]:
        """Work that out. It is done once, at the side's next unlock, and recorded. Each fact is applied as it comes."""
        return iter(())


@immutable
class Publish:
    """The only way for a private step to make anything public."""

    fact: PublicFact
