"""What is noted as a scenario is played."""

from plcompanion.battle.casualties.model import Loss, loss_words
from plcompanion.battle.turns import Phase
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.text import capitalised, counted
from plcompanion.engine.journal.facts import PublicFact, SideFact
from plcompanion.games.single_scenario.card.model import ScenarioCard
from plcompanion.games.single_scenario.state import ScenarioState
from plcompanion.games.small_game.state import SmallSecrets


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
        public.began = public.scenario

    def words(self, card: ScenarioCard) -> str:
        return "Play began."


@immutable
class TurnMarkerMoved(PublicFact):
    player_turn: int
    phase: Phase = Phase.RALLY

    def apply(self, public: ScenarioState) -> None:
        public.turns_ended += self.player_turn != public.player_turn
        public.player_turn, public.phase = self.player_turn, self.phase


@immutable
class ReinforcementsEntered(PublicFact):
    side: Side
    due: int
    place: int

    def apply(self, public: ScenarioState) -> None:
        public.entered.add(self.place)

    def words(self, card: ScenarioCard) -> str:
        return f"The {card.sides[self.side].name} reinforcements of turn {self.due} have entered."


@immutable
class StageEnded(PublicFact):
    turn: int

    def apply(self, public: ScenarioState) -> None:
        public.ended = public.scenario

    def words(self, card: ScenarioCard) -> str:
        return f"Play ended in turn {self.turn}."


@immutable
class CasualtyTallied(PublicFact):
    side: Side
    loss: Loss
    turn: int = 0
    """0 for a correction."""

    def apply(self, public: ScenarioState) -> None:
        public.losses[self.side].append(self.loss)

    def words(self, card: ScenarioCard) -> str:
        return f"Turn {self.turn}: lost by the {loss_words(card.sides[self.side].name, self.loss)}" if self.turn else ""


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
        public.holders[self.hex] = self.side

    def words(self, card: ScenarioCard) -> str:
        return f"{self.hex} is held by {f'the {card.sides[self.side].name} side' if self.side else 'nobody'}."


@immutable
class PositionGoneOver(PublicFact):
    def apply(self, public: ScenarioState) -> None:
        public.still_on_position, public.taken_down_in = [], (public.scenario, public.player_turn)


def bought_words(counts: dict[str, int]) -> str:
    return ", ".join(f"{count}x {item}" for item, count in counts.items()) or "nothing"
