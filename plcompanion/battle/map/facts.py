"""Laying out the optional map, its terrain, and marking who controls what."""

from plcompanion.asl.map.plan import MapPlan
from plcompanion.asl.map.summary import named_or_counted
from plcompanion.asl.terrain.boards import BoardTerrain
from plcompanion.battle.state.public import BattleState
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.tabletop.card.model import GameCard


@immutable
class MapLaid(PublicFact):
    plan: MapPlan
    control: dict[str, Side]
    """All of it, because a new layout can rename or drop hexes."""

    def apply(self, public: BattleState) -> None:
        public.plan, public.control = self.plan, self.control
        public.open_front()

    def words(self, card: GameCard) -> str:
        return "The map was laid out."


@immutable
class ControlMarked(PublicFact):
    side: Side | None
    hexes: tuple[str, ...]

    def apply(self, public: BattleState) -> None:
        public.open_front()
        for name in self.hexes:
            if self.side:
                public.control[name] = self.side
            else:
                public.control.pop(name, None)

    def words(self, card: GameCard) -> str:
        whose = f"{card.sides[self.side].name} control" if self.side else "No control"
        return f"{whose}: {named_or_counted(self.hexes)}."


@immutable
class BoardsRead(PublicFact):
    outside_undo = True
    boards: tuple[BoardTerrain, ...]

    def apply(self, public: BattleState) -> None:
        public.boards_read |= {board.name: board for board in self.boards}

    def words(self, card: GameCard) -> str:
        named = (f"{board.name} (version {board.version})" if board.version else board.name for board in self.boards)
        return f"Terrain was read from VASL's boards: {', '.join(named)}."


@immutable
class TerrainChanged(PublicFact):
    changes: tuple[str, ...]
    """All of the players' own."""
    text: str

    def apply(self, public: BattleState) -> None:
        public.terrain_changes = self.changes

    def words(self, card: GameCard) -> str:
        return self.text
