"""What a step or a screen can see: the public state, and for a side its own as well."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, TypeVar

from plcompanion.engine.journal.entries import Entry, Journal, Role, is_independent
from plcompanion.engine.journal.facts import AudienceFact, Fact, PublicFact, SideFact
from plcompanion.engine.journal.state import AudienceState, SharedState
from plcompanion.engine.steps.step import Step

P = TypeVar("P", bound=SharedState)


class AudienceView(Generic[P]):
    """A ruleset extends it with what its steps need. A side's view puts its own in `journal` and `state`."""

    card: Any
    """The printed figures that the game is played from. Facts word themselves with it."""
    secret = b""
    """A seated side's, which salts what it commits to."""

    def __init__(self, steps: Mapping[str, Step], public: P, public_journal: Journal) -> None:
        self.steps, self.public, self.public_journal = steps, public, public_journal
        self.journal = public_journal
        self.state: AudienceState = public

    @property
    def is_private(self) -> bool:
        return self.journal is not self.public_journal

    @property
    def scenario(self) -> int:
        return self.public.scenario

    def reminders(self, step: str) -> list[str]:
        """What to show beside that step's questions."""
        return []

    def apply(self, fact: Fact) -> None:
        """Fold in a fact from this audience's own journal."""
        if isinstance(fact, AudienceFact):
            fact.apply(self.state, self.public)
        elif isinstance(fact, SideFact):
            if not self.is_private:
                raise TypeError("A public step yielded a secret.")
            fact.apply(self.state, self.public)
        elif isinstance(fact, PublicFact):
            if self.is_private:
                raise TypeError("A private step must use Publish to make anything public.")
            fact.apply(self.public)
        if fact.revises_card:
            self.revise_card()

    def hear(self, fact: Fact) -> None:
        """Fold a public fact into a side's view."""
        if isinstance(fact, AudienceFact):
            fact.apply(self.public, self.public)
        elif isinstance(fact, PublicFact):
            fact.apply(self.public)
            fact.inform(self.state)
        if fact.revises_card:
            self.revise_card()

    def may_undo(self, act: Sequence[Entry]) -> bool:
        """A game's own limit, besides the facts that stop an undo."""
        return True

    def revise_card(self) -> None:
        """Bring `card` into line with the players' corrections and additions."""

    def settle(self, facts: Sequence[PublicFact]) -> Iterator[SideFact]:
        """What the facts of one public entry mean for this side. Each is applied as it comes."""
        for fact in facts:
            yield from fact.settle(self.state)

    def write(self, role: Role, *facts: Fact, **details: Any) -> None:
        """Add an entry to this audience's journal. Its facts are not applied."""
        journal = self.journal
        if self.is_private:
            details.setdefault("follows", self.public_journal.newest_id)
        elif is_independent(role, facts):
            details["order"] = len(journal.entries) + 1
        entry_id = journal.next_id(role, facts)
        journal.append(Entry(entry_id, journal.audience, role, self.public.scenario, facts, **details))


AnyView = AudienceView[Any]
