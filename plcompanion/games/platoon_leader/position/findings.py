"""Who is caught by each step of the RePh, as the position stands."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator

from plcompanion.asl.counters import (
    ANY_KIND,
    INFANTRY,
    LEADERS,
    MMC,
    NOT_MOBILE,
    OF_ONE_BATTLE_STATES,
    VEHICLES,
    WEAPONS,
    Kind,
    State,
)
from plcompanion.asl.infantry import recombine
from plcompanion.battle.position.markers import ENTRENCHMENTS, FIRES, FORTIFICATIONS, MINES, OF_ONE_BATTLE, MarkerKind
from plcompanion.battle.position.model import Location, Marker, Piece
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.platoon_leader.front.front import HexCondition
from plcompanion.games.platoon_leader.position.battlefield import Battlefield, battlefield
from plcompanion.games.platoon_leader.tables.redeployment import redeployment_range
from plcompanion.games.platoon_leader.view.views import View

SUPPORT_RANGE = 3
REGROUPING_RANGE = 6
CLEARABLE = (
    *MINES,
    *ENTRENCHMENTS,
    MarkerKind.WIRE,
    MarkerKind.PANJI,
    MarkerKind.ROADBLOCK,
    MarkerKind.RUBBLE,
    MarkerKind.SET_DC,
    MarkerKind.FLAME,
)


@immutable
class Finding:
    """One stack, at one step."""

    side: Side | None
    location: Location
    pieces: tuple[Piece, ...] = ()
    markers: tuple[Marker, ...] = ()
    must: bool = True
    """False where the player may choose."""
    brings_up: bool = True
    """Whether the step comes up for it without being ticked."""


def _by_stack(pieces: Iterable[Piece], *, must: bool = True, brings_up: bool = True) -> Iterator[Finding]:
    stacks = defaultdict(list)
    for piece in pieces:
        stacks[piece.side, piece.location].append(piece)
    for (side, location), stack in stacks.items():
        yield Finding(side, location, tuple(stack), must=must, brings_up=brings_up)


def _of_both(field: Battlefield, kinds: Collection[Kind] = ANY_KIND, state: State | None = None) -> list[Piece]:
    return [piece for side in SIDES for piece in field.pieces(side, kinds, state)]


def _waiting(field: Battlefield, step: str, pieces: Iterable[Piece]) -> list[Piece]:
    return [piece for piece in pieces if (step, piece.id) not in field.dealt_with]


def _markers(markers: Iterable[Marker]) -> Iterator[Finding]:
    return (Finding(marker.side, marker.location, markers=(marker,)) for marker in markers)


def melees(field: Battlefield) -> Iterator[Finding]:
    allied, axis = ({piece.location for piece in field.pieces(side) if field.is_unit(piece)} for side in SIDES)
    return _by_stack(_waiting(field, "2.3", (piece for piece in _of_both(field) if piece.location in allied & axis)))


def markers_to_drop(field: Battlefield) -> Iterator[Finding]:
    yield from _by_stack(piece for piece in _of_both(field) if not piece.states.isdisjoint(OF_ONE_BATTLE_STATES))
    yield from _markers(marker for marker in field.position.markers if marker.kind in OF_ONE_BATTLE)


def units_to_rally(field: Battlefield) -> Iterator[Finding]:
    return _by_stack(piece for piece in _of_both(field) if piece.states & {State.BROKEN, State.DISRUPTED})


def passengers(field: Battlefield) -> Iterator[Finding]:
    return _by_stack(_of_both(field, state=State.PASSENGER))


def encircled(field: Battlefield) -> Iterator[Finding]:
    """Encirclement is of a Location, so it takes in all that are there."""
    ringed = {(piece.side, piece.location) for piece in _of_both(field, state=State.ENCIRCLED)}
    there = [piece for piece in _of_both(field) if (piece.side, piece.location) in ringed]
    stacks = _by_stack(piece for piece in _waiting(field, "2.7", there) if State.ABANDONED not in piece.states)
    return (stack for stack in stacks if any(map(field.is_unit, stack.pieces)))


def _prisoners(field: Battlefield) -> list[Piece]:
    return [piece for piece in field.position.pieces.values() if State.PRISONER in piece.states]


def _is_guarded(field: Battlefield, prisoner: Piece) -> bool:
    """By a unit in his Location, or by one that the players have said is there."""
    is_with_a_unit = any(map(field.is_unit, field.stacks[prisoner.side][prisoner.location]))
    return is_with_a_unit or ("2.71", prisoner.id) in field.dealt_with


def unguarded_prisoners(field: Battlefield) -> Iterator[Finding]:
    return _by_stack(prisoner for prisoner in _prisoners(field) if not _is_guarded(field, prisoner))


def vehicles_in_mines(field: Battlefield) -> Iterator[Finding]:
    vehicles = _waiting(field, "2.8", _of_both(field, VEHICLES))
    return _by_stack(piece for piece in vehicles if piece.location.hex in field.mined_hexes and _can_drive(piece))


def shocked(field: Battlefield) -> Iterator[Finding]:
    vehicles = _waiting(field, "2.9", _of_both(field, VEHICLES))
    return _by_stack(piece for piece in vehicles if piece.states & {State.SHOCKED, State.UK})


def control_changes(field: Battlefield) -> Iterator[Finding]:
    """A MMC takes control of Strategic Terrain that it has to itself (A26.11)."""
    if (front := field.map) is None:
        return iter(())
    return _by_stack(
        piece
        for piece in _of_both(field, MMC)
        if (place := field.place(piece.location)) is not None
        and front.holder(place) is not piece.side
        and field.is_strategic(piece.location)
        and piece.side.enemy not in field.sides_in_hex[piece.location.hex]
    )


def _can_drive(vehicle: Piece) -> bool:
    return vehicle.states.isdisjoint(NOT_MOBILE)


def must_leave(field: Battlefield, piece: Piece) -> bool:
    return field.condition(piece) is HexCondition.ENEMY and not field.is_strategic(piece.location)


def moving_parties(field: Battlefield, stack: list[Piece]) -> Iterator[tuple[Piece, ...]]:
    """Each vehicle goes by itself, with what it tows or is commanded by. The infantry takes the rest.

    That includes an armor leader who has bailed out.
    """
    left = [piece for piece in stack if State.PRISONER not in piece.states]
    for vehicle in [piece for piece in left if field.kind(piece) in VEHICLES]:
        aboard = [piece for piece in left if piece.carrier == vehicle.id]
        if field.kind(vehicle) is Kind.AFV and not any(field.kind(piece) is Kind.ARMOR_LEADER for piece in aboard):
            aboard += [piece for piece in left if field.kind(piece) is Kind.ARMOR_LEADER and not piece.carrier][:1]
        left = [piece for piece in left if piece is not vehicle and piece not in aboard]
        yield vehicle, *aboard
    if any(field.kind(piece) in INFANTRY for piece in left):
        yield tuple(left)


def _has_somewhere_to_go(field: Battlefield, party: tuple[Piece, ...]) -> bool:
    place = field.place(party[0].location)
    if not _can_drive(party[0]) and field.kind(party[0]) in VEHICLES:
        return False
    if field.front is None or place is None:
        return True
    reach = redeployment_range(tuple(field.counter(piece) for piece in party if field.kind(piece) not in WEAPONS))
    return bool(field.front.within_reach(party[0].side, place, reach) & field.front.controlled[party[0].side])


def redeployers(field: Battlefield) -> Iterator[Finding]:
    """First those that must leave, then the rest outside their own MLR, and last those inside it."""
    found = []
    for side in SIDES:
        for location, stack in field.stacks[side].items():
            for party in moving_parties(field, _waiting(field, "2.14", stack)):
                unit = max(party, key=lambda piece: State.ISOLATED in piece.states)
                must, condition = must_leave(field, unit), field.condition(unit)
                cut_off = field.is_isolated(unit) and State.ABANDONED not in party[0].states
                if must or cut_off or _has_somewhere_to_go(field, party):
                    outside = condition not in (HexCondition.FRIENDLY, None)
                    found.append(Finding(side, location, party, must=must, brings_up=outside))
    return iter(sorted(found, key=lambda finding: (not finding.must, not finding.brings_up)))


def leftovers(field: Battlefield) -> Iterator[Finding]:
    """Weapons that nobody possesses, and prisoners under guard."""
    weapons = (weapon for weapon in _of_both(field, WEAPONS) if not field.is_possessed(weapon))
    prisoners = (prisoner for prisoner in _prisoners(field) if _is_guarded(field, prisoner))
    yield from _by_stack(_waiting(field, "2.15", (*weapons, *prisoners)))
    yield from _markers(marker for marker in field.position.markers if marker.kind is MarkerKind.LOOSE_WEAPON)


def stranded(field: Battlefield) -> Iterator[Finding]:
    """Without a map, any that cannot move may be."""
    for side in SIDES:
        vehicles = _waiting(field, "2.16", field.pieces(side, VEHICLES))
        stuck = (vehicle for vehicle in vehicles if vehicle.states & {State.ABANDONED, State.IMMOBILE})
        alone = (piece for piece in stuck if not any(field.friends_within(SUPPORT_RANGE, piece, (*MMC, *VEHICLES))))
        yield from _by_stack(alone, must=field.layout is not None)


def fires(field: Battlefield) -> Iterator[Finding]:
    burning = (marker for marker in field.position.markers if marker.kind in FIRES)
    return _markers(() if ("2.18", "fires") in field.dealt_with else burning)


def first_to_fall_ill(field: Battlefield) -> Iterator[Finding]:
    squads = filter(field.is_isolated, _of_both(field, (Kind.SQUAD, Kind.HALF_SQUAD)))
    return _by_stack(squads, must=False, brings_up=False)


def wounded_leaders(field: Battlefield) -> Iterator[Finding]:
    return _by_stack(_waiting(field, "2.201", _of_both(field, LEADERS, State.WOUNDED)))


def partners(field: Battlefield, half: Piece) -> Iterator[Piece]:
    """The HS that this one could Recombine with."""
    nationality = field.counter(half).nationality
    for piece in field.friends_within(REGROUPING_RANGE, half, (Kind.HALF_SQUAD,)):
        free = ("2.21", piece.id) not in field.dealt_with and _can_recombine(field, piece)
        if free and field.counter(piece).nationality == nationality:
            yield piece


def _can_recombine(field: Battlefield, half: Piece) -> bool:
    return not field.is_isolated(half) and recombine(field.counter(half)) is not None


def halves_to_recombine(field: Battlefield) -> Iterator[Finding]:
    halves = _waiting(field, "2.21", _of_both(field, (Kind.HALF_SQUAD,)))
    return _by_stack(half for half in halves if _can_recombine(field, half) and any(partners(field, half)))


def hosts(field: Battlefield, hero: Piece) -> Iterator[Piece]:
    """The MMC that a hero could join."""
    return field.friends_within(REGROUPING_RANGE, hero, MMC)


def heroes(field: Battlefield) -> Iterator[Finding]:
    waiting = _waiting(field, "2.22", _of_both(field, (Kind.HERO,)))
    return _by_stack((hero for hero in waiting if any(hosts(field, hero))), must=False)


def heroic_leaders(field: Battlefield) -> Iterator[Finding]:
    return _by_stack(_waiting(field, "2.221", _of_both(field, LEADERS, State.HEROIC)))


def promotable(field: Battlefield) -> Iterator[Finding]:
    return _by_stack(_of_both(field, MMC), must=False, brings_up=False)


def weapons_to_repair(field: Battlefield) -> Iterator[Finding]:
    def is_held(weapon: Piece) -> bool:
        stack = field.stacks[weapon.side][weapon.location]
        holders = [piece for piece in stack if piece.id in (weapon.carrier, weapon.id) and field.is_unit(piece)]
        if field.kind(weapon) in WEAPONS:
            holders = holders or field.infantry_at(weapon.side, weapon.location)
        return any(not field.is_isolated(piece) for piece in holders)

    return _by_stack(filter(is_held, _of_both(field, state=State.MALFUNCTIONED)))


def item_key(side: Side, marker: Marker) -> str:
    """All the mines in a Location are one item."""
    return f"{side} {marker.location} {'mines' if marker.kind in MINES else marker.kind.key}"


def items_to_clear(field: Battlefield) -> Iterator[Finding]:
    """A side's own fortifications are listed, but do not bring the step up."""
    if (front := field.front) is None:
        return
    markers = field.position.markers
    mined = {marker.location for marker in markers if marker.kind is MarkerKind.AP_MINES}
    for side in SIDES:
        ground = front.ground(side)
        items = defaultdict(list)
        for marker in markers:
            place = field.place(marker.location)
            blocked = marker.location in mined and marker.kind in FORTIFICATIONS and marker.kind not in MINES
            if marker.kind in CLEARABLE and place is not None and place in ground and not blocked:
                items[item_key(side, marker)].append(marker)
        for key, item in items.items():
            if ("3.4", key) not in field.dealt_with:
                hostile = item[0].side is not side and item[0].kind not in ENTRENCHMENTS
                yield Finding(side, item[0].location, markers=tuple(item), must=False, brings_up=hostile)


FINDERS: dict[str, Callable[[Battlefield], Iterator[Finding]]] = {
    "2.3": melees,
    "2.4": markers_to_drop,
    "2.5": units_to_rally,
    "2.6": passengers,
    "2.7": encircled,
    "2.71": unguarded_prisoners,
    "2.8": vehicles_in_mines,
    "2.9": shocked,
    "2.10": control_changes,
    "2.14": redeployers,
    "2.15": leftovers,
    "2.16": stranded,
    "2.18": fires,
    "2.20": first_to_fall_ill,
    "2.201": wounded_leaders,
    "2.21": halves_to_recombine,
    "2.22": heroes,
    "2.221": heroic_leaders,
    "2.23": promotable,
    "3.3": weapons_to_repair,
    "3.4": items_to_clear,
}


COMPULSORY = ("2.3", "2.7", "2.9", "2.18", "2.201", "2.21", "2.221")
"""What these steps find cannot be excused by a counter that the position leaves out."""


def found_pieces(findings: Iterable[Finding]) -> list[Piece]:
    return [piece for finding in findings for piece in finding.pieces]


def is_brought_up(view: View, step_id: str) -> bool:
    """Whether the position holds something for that step."""
    if not view.public.position or step_id not in FINDERS:
        return False
    field = battlefield(view)
    if step_id == "2.15" and any(unguarded_prisoners(field)):  # Their guards may have fallen since 2.71.
        return True
    return any(finding.brings_up for finding in FINDERS[step_id](field))
