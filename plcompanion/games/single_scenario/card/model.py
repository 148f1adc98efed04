"""A scenario's card as play uses it, with no figure missing."""

from collections.abc import Iterable, Mapping
from dataclasses import field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Self

from plcompanion.asl.counters import Counter
from plcompanion.asl.nations import Nation
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.battle.state.turns import Arrival
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.small_game.card import SmallCard
from plcompanion.tabletop.card.model import CardSource

ASL, SQUAD_LEADER = "ASL", "Squad Leader"


@immutable
class FortificationPrices:
    points: int
    unit: str
    prices: Mapping[str, int]
    most: Mapping[str, int]
    enemy_gets: tuple[str, int] | None = None
    """One of something for each so many points spent."""


@immutable
class BalanceRule:
    text: str
    player_turns: int = 0
    """To add to the game's length."""
    points: int | None = None
    arrivals: Mapping[Side, int] = field(default_factory=dict)
    """The turn from which a side's reinforcements now enter."""


@immutable
class Score:
    """Something that the players count, and that earns a side VP."""

    side: Side
    what: str
    each: int = 1
    most: int = 999
    unless: str = ""
    """Another, any of which makes this one worthless."""
    key: str = ""
    """Saves hold it. A card's own are known by their words, which the save has a copy of."""
    note: str = ""

    @property
    def name(self) -> str:
        return self.key or f"{self.side} {self.what}"


@immutable
class Goal:
    """What one side needs. Its enemy wins otherwise."""

    side: Side
    points: int
    at_once: bool = False
    more_cvp: bool = False


@immutable
class Scoring:
    conditions: str = ""
    hexes: Mapping[str, int] = field(default_factory=dict)
    scores: tuple[Score, ...] = ()
    for_more_cvp: Mapping[Side, int] = field(default_factory=dict)
    goal: Goal | None = None
    by_most: bool = False

    def most_for(self, side: Side) -> int:
        counted = sum(score.each * score.most for score in self.scores if score.side is side)
        return sum(self.hexes.values()) + counted + self.for_more_cvp.get(side, 0)


@immutable
class Force:
    name: str
    nations: Mapping[str, Nation]
    elr: int | None = None
    san: int | None = None
    set_up: str = ""
    shop: FortificationPrices | None = None
    balance: BalanceRule | None = None
    own_counters: tuple[Counter, ...] = ()

    @cached_property
    def catalogue(self) -> CounterCatalogue:
        return CounterCatalogue(self.nations, self.own_counters)


@immutable
class Stage:
    player_turns: int
    moves_first: Side
    arrivals: tuple[Arrival, ...] = ()
    end_numbers: Mapping[int, int] = field(default_factory=dict)
    """For a game turn, the highest dr that ends play after it."""
    label: str = ""


@immutable
class ScenarioCard(SmallCard):
    id: str
    title: str
    variant: str
    game: str
    date: str
    sides: Mapping[Side, Force]
    stages: tuple[Stage, ...]
    """A scenario has one."""
    sets_up_first: Side
    victory: Scoring
    boards: tuple[str, ...] = ()
    playable: str = ""
    special_rules: tuple[str, ...] = ()
    side_bid: bool = False
    kill_numbers: tuple[tuple[Fraction, int], ...] = ()
    """Squad Leader's Close Combat Table, from the worst odds up."""
    doubts: tuple[str, ...] = ()
    source: CardSource | None = field(default=None, compare=False, repr=False)

    @property
    def length(self) -> int:
        return len(self.stages)

    def with_counters(self, counters: Iterable[Counter]) -> Self:
        counters = tuple(counters)
        sides = {
            side: replace(force, own_counters=(*counters, *force.own_counters)) for side, force in self.sides.items()
        }
        return replace(self, sides=sides) if counters else self

    def outline(self) -> dict[str, Any]:
        def figures(force: Force) -> dict[str, Any]:
            return {
                "elr": None if force.elr is None else {force.name: force.elr},
                "san": force.san,
                "fp": force.shop.points if force.shop else None,
                "fortifications": list(force.shop.prices) if force.shop else [],
            }

        turns = [
            stage.end_numbers.get(half // 2 + 1) for stage in self.stages for half in range(0, stage.player_turns, 2)
        ]
        return {"boards": self.boards, "turns": turns, "sides": {side: figures(self.sides[side]) for side in SIDES}}
