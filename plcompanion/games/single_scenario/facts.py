"""What is noted as a scenario is played."""

from plcompanion.battle.map.facts import ControlMarked
from plcompanion.battle.play.facts import Tallied, taken_down_now
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.text import capitalised, counted
from plcompanion.engine.journal.facts import PublicFact, SideFact
from plcompanion.games.single_scenario.card.model import ScenarioCard
from plcompanion.games.single_scenario.state import ScenarioState
from plcompanion.games.small_game.state import SmallSecrets
from plcompanion.tabletop.card.model import GameCard


@immutable
class SidesWanted(PublicFact):
    """Once a choice is sealed or shown, undo must not let it be made again."""

    newsworthy = stops_public_undo = True
    text: str

    def words(self, card: ScenarioCard) -> str:
        return self.text


@immutable
class SidesAssigned(PublicFact):
    newsworthy = True
    players: dict[Side, str]

    def apply(self, public: ScenarioState) -> None:
        public.players = dict(self.players)

    def words(self, card: ScenarioCard) -> str:
        return " ".join(f"{player} has the {card.sides[side].name} side." for side, player in self.players.items())


@immutable
class Granted(PublicFact):
    independent = newsworthy = True
    side: Side
    count: int
    what: str

    @property
    def text(self) -> str:
        return counted(self.count, self.what)

    def apply(self, public: ScenarioState) -> None:
        public.granted[self.side] = [
            *(earlier for earlier in public.granted[self.side] if self.what not in earlier),
            self.text,
        ]

    def words(self, card: ScenarioCard) -> str:
        return f"The {card.sides[self.side].name} side gets {self.text}."


@immutable
class FortificationsChosen(SideFact):
    counts: dict[str, int]

    def apply(self, secrets: SmallSecrets, public: ScenarioState) -> None:
        secrets.bought = dict(self.counts)

    def words(self, card: ScenarioCard) -> str:
        return f"Bought {bought_words(self.counts)}."


@immutable
class StageBegan(PublicFact):
    def apply(self, public: ScenarioState) -> None:
        public.begin_play()

    def inform(self, secrets: SmallSecrets) -> None:
        secrets.in_the_open = ()

    def words(self, card: ScenarioCard) -> str:
        return "Play began."


@immutable
class StageEnded(PublicFact):
    turn: int

    def apply(self, public: ScenarioState) -> None:
        public.ended = public.scenario

    def words(self, card: ScenarioCard) -> str:
        return f"Play ended in turn {self.turn}."


@immutable
class ScoreCounted(PublicFact):
    name: str
    count: float

    def apply(self, public: ScenarioState) -> None:
        public.counts[self.name] = self.count

    def words(self, card: ScenarioCard) -> str:
        scores = (score for score in card.victory.scores if score.name == self.name)
        return "".join(capitalised(f"{card.sides[score.side].name} {score.what}: {self.count:g}.") for score in scores)


@immutable
class HexTaken(PublicFact):
    hex: str
    side: Side | None

    def apply(self, public: ScenarioState) -> None:
        ControlMarked(self.side, (self.hex,)).apply(public)

    def words(self, card: ScenarioCard) -> str:
        return f"{self.hex} is held by {f'the {card.sides[self.side].name} side' if self.side else 'nobody'}."


def bought_words(counts: dict[str, int]) -> str:
    return ", ".join(f"{count}x {item}" for item, count in counts.items()) or "nothing"


@immutable
class CasualtyTallied(Tallied):
    """With no turn it is a correction, which the log has in other words."""

    def words(self, card: GameCard) -> str:
        return super().words(card) if self.turn else ""


@immutable
class PositionGoneOver(PublicFact):
    """What saves of 2.0 hold in place of `TakenDown`."""

    def apply(self, public: ScenarioState) -> None:
        taken_down_now(public).apply(public)
