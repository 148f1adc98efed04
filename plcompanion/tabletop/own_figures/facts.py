"""A table or a counter of the players' own, added to one game."""

from collections.abc import Iterable, Sequence

from plcompanion.asl.counters import Counter
from plcompanion.asl.own_tables import OwnTable, rows_words
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.journal.facts import AudienceFact, PublicFact
from plcompanion.tabletop.card.model import GameCard
from plcompanion.tabletop.card.new_counters import description
from plcompanion.tabletop.state.common import CommonSecrets, CommonState


@immutable
class TableTyped(PublicFact):
    table: OwnTable

    def apply(self, public: CommonState) -> None:
        public.own_tables.append(self.table)

    def words(self, card: GameCard) -> str:
        return f"The players' own table {self.table.name}: {'; '.join(rows_words(self.table))}."


@immutable
class CounterDescribed(AudienceFact):
    revises_card = True
    counter: Counter

    def apply(self, state: CommonState | CommonSecrets, public: CommonState) -> None:
        state.described.append(self.counter)

    def words(self, card: GameCard) -> str:
        return f"The {self.counter.nation.adjective} {self.counter.name} is described as {description(self.counter)}."


def counters_lacking(sides: Iterable[CounterCatalogue], counters: Sequence[Counter]) -> list[CounterDescribed]:
    """Those of a player's own that are of a side's nation, and not yet in its catalogue."""
    unknown = [
        counter
        for catalogue in sides
        for counter in counters
        if counter.nation in catalogue.nationalities.values()
        and not any(other.nation is counter.nation for other in catalogue.named(counter.name))
    ]
    return list(map(CounterDescribed, dict.fromkeys(unknown)))


@immutable
class CounterShown(PublicFact):
    """A counter that its side described in private has come on the map."""

    revises_card = True
    counter: Counter

    def apply(self, public: CommonState) -> None:
        public.described.append(self.counter)

    def words(self, card: GameCard) -> str:
        return CounterDescribed(self.counter).words(card)
