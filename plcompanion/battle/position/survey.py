"""What a saved game shows to one audience, before it is compared with anything."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from plcompanion.asl.counters import Counter, Kind
from plcompanion.asl.map.plan import MapPlan
from plcompanion.asl.nations import Nation
from plcompanion.battle.position.markers import MarkerKind
from plcompanion.battle.position.model import Location, Marker, Piece, Position
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side

Hexes = tuple[str, ...]
"""The nearest first. Two or three for a hexside or vertex, and none off the boards."""


class Visibility(Enum):
    SEEN = auto()
    CONCEALED = auto()
    HIDDEN = auto()


@immutable
class Spot:
    hexes: Hexes
    level: int = 0
    in_casualty_bin: bool = False
    point: str = ""
    """Where it is on the game's table. It only serves to tell whether a counter has been moved."""

    @property
    def location(self) -> Location:
        return Location(self.hexes[0], self.level)


@immutable
class SightedCounter:
    id: str
    """The game's own, which lasts from one save of it to the next."""
    side: Side
    counter: Counter
    spot: Spot
    facing: str = ""
    carrier: str = ""
    visibility: Visibility = Visibility.SEEN
    cvp: int | None = None
    """What the game's counter says that it is worth, whole."""
    is_ma_out: bool = False
    is_crew_out: bool = False

    @property
    def piece(self) -> Piece:
        counter = self.counter
        return Piece(self.id, self.side, counter.label, self.spot.location, counter.states, self.facing, self.carrier)


@immutable
class SightedMarker:
    kind: MarkerKind
    detail: str
    side: Side | None
    spot: Spot
    visibility: Visibility = Visibility.SEEN
    id: str = ""
    prisoner_kinds: tuple[Kind, ...] = ()
    """For a prisoner counter, the kinds of unit that it can stand for."""

    @property
    def marker(self) -> Marker:
        return Marker(self.kind, self.spot.location, self.side, self.detail)


def unknown_counter(name: str, nation: Nation) -> Counter:
    """It has no nationality, which every counter in a catalogue has."""
    return Counter(nation, name, Kind.VEHICLE, 0)


@dataclass
class Survey:
    plan: MapPlan | None
    """Only its boards and how they are cropped."""
    counters: list[SightedCounter] = field(default_factory=list)
    markers: list[SightedMarker] = field(default_factory=list)
    """A counter that the app cannot name is among them, as a note."""
    unknown: list[SightedCounter] = field(default_factory=list)
    """Those of the notes that would score if they were lost. Each has only its name for a label."""
    control: dict[str, Side] = field(default_factory=dict)
    passed_over: list[str] = field(default_factory=list)
    """The names of labels, outlines and the like that lie on the boards."""
    passed_over_beside: int = 0
    """How many cards, charts and the like lie beside them."""
    saved_at: int = 0
    """In milliseconds. 0 if the game does not say."""
    terrain_changes: list[str] = field(default_factory=list)
    terrain_unknown: list[str] = field(default_factory=list)
    """Overlays and special rules whose effect the app does not know."""
    out_of_sight: frozenset[str] = frozenset()
    """Of the counters that this audience has seen before, the ids of those that are still in play."""

    @property
    def undecided(self) -> list[Hexes]:
        """Where counters stand on a hexside or vertex."""
        covers = (marker for marker in self.markers if marker.kind in (MarkerKind.CONCEALMENT, MarkerKind.NOTE))
        spots = (*(sighted.spot for sighted in self.counters), *(marker.spot for marker in covers))
        return sorted({tuple(sorted(spot.hexes)) for spot in spots if len(spot.hexes) > 1})

    def decided(self, choices: Mapping[Hexes, str | None], unplayable: Iterable[str] = ()) -> "Survey":
        """With one of the undecided hexes chosen, or none. Players park counters in unplayable hexes."""
        outside = set(unplayable)

        def settled(spot: Spot) -> Spot:
            chosen = choices.get(tuple(sorted(spot.hexes)), next(iter(spot.hexes), None))
            return replace(spot, hexes=(chosen,) if chosen and chosen not in outside else ())

        return replace(
            self,
            counters=[replace(sighted, spot=settled(sighted.spot)) for sighted in self.counters],
            unknown=[replace(sighted, spot=settled(sighted.spot)) for sighted in self.unknown],
            markers=[replace(marker, spot=settled(marker.spot)) for marker in self.markers],
            control={name: side for name, side in self.control.items() if name not in outside},
        )

    def position(self, *visibilities: Visibility) -> Position:
        """What is on the boards. Its pieces have the game's ids."""
        position = Position()
        position.put(
            sighted.piece for sighted in self.counters if sighted.spot.hexes and sighted.visibility in visibilities
        )
        position.markers = tuple(
            marker.marker for marker in self.markers if marker.spot.hexes and marker.visibility in visibilities
        )
        return position
