"""What is noted in public while a scenario is played."""

from plcompanion.asl.counters import State
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.games.platoon_leader.card.model import Card
from plcompanion.games.platoon_leader.state.incidents import Incident
from plcompanion.games.platoon_leader.state.marks import ONE_SCENARIO_MARKS, Mark
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.state.side import SideState


@immutable
class PlayBegan(PublicFact):
    stops_side_undo = True
    moves_first: Side

    def apply(self, public: PublicState) -> None:
        public.begin_play()
        public.now.moves_first, public.as_play_ended = self.moves_first, None
        held = (piece for piece in public.position.pieces.values() if piece.is_captive)
        public.captives_counted = [(piece.owner, piece.label) for piece in held]

    def inform(self, secrets: SideState) -> None:
        secrets.set_up()

    def words(self, card: Card) -> str:
        return f"Play began. The {card.sides[self.moves_first].name} side moves first."


@immutable
class ScenarioEnded(PublicFact):
    played: bool

    def apply(self, public: PublicState) -> None:
        public.ended, public.progress, public.ticked = public.scenario, {}, ()
        public.calls, public.were_isolated, public.wound_checks = {}, [], []
        public.rolled_for.clear()
        public.dealt_with, public.skipped = set(), ()
        public.open_front()
        if self.played:
            public.were_isolated = [mark[:2] for mark in public.marks if mark[2] is Mark.SHORT_OF_AMMUNITION]
            public.marks = [mark for mark in public.marks if mark[2] not in ONE_SCENARIO_MARKS]
            # The RePh finds these afresh. Only the players can say who is Isolated without a map, or Encircled.
            expired = [State.SHORT_OF_AMMUNITION]
            expired += ([State.ISOLATED] if public.control else []) + (
                [State.ENCIRCLED] if not public.now.taken_down else []
            )
            public.position.put([piece.without(*expired) for piece in public.position.pieces.values()])

    def inform(self, secrets: SideState) -> None:
        secrets.progress, secrets.just_set_up = {}, []
        if self.played:
            secrets.forces.expire_marks()
            secrets.brought_out = []

    def words(self, card: Card) -> str:
        return "Play ended." if self.played else "Nothing was played."


@immutable
class Counted(PublicFact):
    what: str
    count: float
    scenario: int = 0
    """0 for the current one."""
    bound: str = ""
    """Such as "at least", where the map gives no exact figure."""

    def apply(self, public: PublicState) -> None:
        record = public.records[self.scenario or public.scenario]
        record.counts[self.what], record.bounds[self.what] = self.count, self.bound

    def words(self, card: Card) -> str:
        figure = f"{self.bound} {self.count:g}".lstrip()
        return f"{self.what}: {figure} in {f'scenario {self.scenario}' if self.scenario else 'this scenario'}."


@immutable
class IncidentNoted(PublicFact):
    incident: Incident

    def apply(self, public: PublicState) -> None:
        public.incidents.add(self.incident)

    def words(self, card: Card) -> str:
        return f"{self.incident} applies for the rest of the campaign."
