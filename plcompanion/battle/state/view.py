"""What the steps of a battle can see, in any game. Each game's view fills in what its card says."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any, ClassVar

from plcompanion.asl.counters import Counters
from plcompanion.asl.map.layout import layout_of
from plcompanion.asl.map.plan import MapPlan
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.terrain.boards import MapTerrain
from plcompanion.battle.position.model import Position
from plcompanion.battle.position.text import StackSetting
from plcompanion.battle.position.view import CurrentCatalogues
from plcompanion.battle.state.public import BattleState
from plcompanion.battle.state.turns import Arrival, Phase
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.tabletop.state.seals import SET_UP, Occasion
from plcompanion.tabletop.state.view import GameView


class BattleView(GameView[Any]):
    public: BattleState
    has_a_front: ClassVar[bool] = False
    """Whether its rules need each side's Friendly Board Edge, and the rivers."""

    @property
    def moves_first(self) -> Side | None:
        """None until it is settled."""
        raise NotImplementedError

    @property
    def player_turns(self) -> int:
        raise NotImplementedError

    @property
    def end_numbers(self) -> Mapping[int, int]:
        """For a game turn, the highest dr that ends play in it."""
        raise NotImplementedError

    @property
    def year(self) -> int:
        raise NotImplementedError

    @property
    def turns(self) -> int:
        return -(-self.player_turns // len(SIDES))

    @property
    def turn(self) -> int:
        return self.public.now.player_turn // len(SIDES) + 1

    @property
    def moving(self) -> Side:
        assert self.moves_first
        return self.moves_first.enemy if self.public.now.player_turn % len(SIDES) else self.moves_first

    def has_sealed(self, side: Side) -> bool:
        """Its set-up for this scenario."""
        return (side, Occasion(SET_UP, self.scenario)) in self.public.seals

    def san(self, side: Side) -> int | None:
        """As it is now. None if the card gives none."""
        return self.public.now.san.get(side, self.san_at_the_start(side))

    def san_at_the_start(self, side: Side) -> int | None:
        raise NotImplementedError

    def due_in(self, phase: Phase) -> Iterator[str]:
        """What this card makes due in a phase of the player turn in hand."""
        return iter(())

    def arrivals(self) -> list[Arrival]:
        """The card's, and then the players' own."""
        return [*self.printed_arrivals(), *self.public.now.added_arrivals]

    def printed_arrivals(self) -> list[Arrival]:
        return []

    @property
    def position(self) -> Position:
        return self.public.position

    @property
    def side_names(self) -> dict[Side, str]:
        return {side: self.name(side) for side in SIDES}

    @property
    def catalogues(self) -> dict[Side, CounterCatalogue]:
        return {side: self.catalogue(side) for side in SIDES}

    def catalogue(self, side: Side) -> CounterCatalogue:
        catalogue: CounterCatalogue = self.card.sides[side].catalogue
        return catalogue

    def counters(self, side: Side, labels: Iterable[str]) -> Counters:
        catalogue = self.catalogue(side)
        return tuple(catalogue[label] for label in labels)

    def hex_name(self, text: str) -> str:
        """A typed hex under its proper name. Raises BadInput. Without a map there is nothing to check it against."""
        if not text or self.public.plan is None:
            return text
        layout = layout_of(self.public.plan)
        return layout.name(layout.parse_hex(text))

    def stack_setting(self) -> StackSetting:
        namer = cache(self.hex_name) if self.public.plan else None  # An editor reads each hex many times.
        return StackSetting(CurrentCatalogues(self), self.side_names, namer)

    def as_position_is_replaced(self, new: Position) -> Iterator[PublicFact]:
        """It may change `new`, which has not been recorded yet."""
        return iter(())

    def map_terrain(self, own_changes: tuple[str, ...] | None = None) -> MapTerrain:
        own = self.public.terrain_changes if own_changes is None else own_changes
        return MapTerrain(tuple(self.public.boards_read.values()), own)

    def edge_wording(self, side: Side, scenario: int) -> Iterator[str]:
        """What the card says of a side's Friendly Board Edge, the best first."""
        return iter(())

    def starting_control(self, plan: MapPlan, terrain: MapTerrain) -> dict[str, Side]:
        return {}

    def remarks_on_import(self, *, has_losses: bool, is_covered: bool) -> Iterator[str]:
        """The end of the report on a VASL game. `is_covered` if it has a "?"."""
        if has_losses:
            yield "These losses go into the tally, in place of those from any earlier game."
