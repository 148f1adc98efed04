"""3.4 for an item that the position has found."""

from plcompanion.asl.counters import MMC, Kind, Quality, State
from plcompanion.asl.map.hexes import Hex
from plcompanion.battle.position.model import Piece
from plcompanion.engine.basics.sides import Side
from plcompanion.games.platoon_leader.front.front import Front
from plcompanion.games.platoon_leader.position.battlefield import Battlefield
from plcompanion.games.platoon_leader.state.scenario import Ground

_ENGINEER_SQUADS = 3


def front_line_of(front: Front, side: Side, place: Hex) -> Ground:
    """A ruling: the Front Line is a side's outermost friendly hexes, board edges apart."""
    friendly = front.ground(side)
    line = (front.layout.playable - friendly).within(1) & friendly
    if place in line:
        return Ground.IN_FRONT_LINE
    return Ground.BESIDE_FRONT_LINE if place in line.within(1) else Ground.BEHIND


def has_engineers(field: Battlefield, side: Side) -> bool:
    squads = field.pieces(side, (Kind.SQUAD,), State.ENGINEERS)
    return sum(not field.is_isolated(piece) for piece in squads) >= _ENGINEER_SQUADS


def is_in_water(front: Front, place: Hex) -> bool:
    return any(place in river.hexes and not river.frozen for river in front.layout.rivers)


def likeliest_casualties(field: Battlefield, side: Side) -> list[Piece]:
    """Assault Engineers if there are any, or else the best class of MMC that the side has."""
    mmc = field.pieces(side, MMC)
    ranks = {quality: rank for rank, quality in enumerate(Quality)}

    def rank(piece: Piece) -> int:
        quality = field.counter(piece).quality
        return -1 if State.ENGINEERS in piece.states else ranks[quality] if quality else len(ranks)

    best = min(map(rank, mmc), default=0)
    return [piece for piece in mmc if rank(piece) == best]
