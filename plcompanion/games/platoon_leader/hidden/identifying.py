"""Asking a side which of its hidden, Cloaked or off-map counters it was that both players saw."""

from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from plcompanion.asl.reader.wording import written
from plcompanion.battle.position.matching import ranked
from plcompanion.battle.position.model import Location, Piece
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.own_list.changes import ChoiceDoubted
from plcompanion.games.platoon_leader.own_list.choosing import (
    doubt_about,
    exposed,
    is_hidden_in,
    out_of_sight,
    unplaced,
)
from plcompanion.games.platoon_leader.own_list.linking import hidden_guns, link_pieces, unlisted_pieces
from plcompanion.games.platoon_leader.own_list.strangers import (
    CameIntoView,
    StrangerDismissed,
    StrangerIdentified,
    WereNotHidden,
)
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.state.forces import LOST, Box, Forces, Sighting, Unit
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.view.views import SideView

_NONE = "none"
_FAR = 999


def pieces_in_question(view: SideView) -> list[Piece]:
    """Those that the list has only out of sight, and that no change in the battle's tally accounts for."""
    public, forces = view.public, view.secrets.forces
    losses = public.now.tally[view.side] if public.awaits_losses else ()
    changed = Tally(label for loss in losses for change in loss.changes for label in change.after)
    pieces = []
    for piece in unlisted_pieces(forces, public.position, view.side) if public.position else ():
        if out_of_sight(forces, piece.label) and not forces.is_known_not_hidden(piece):
            pieces.append(piece)
    # Those that stand furthest from a hidden one are the ones that changed.
    for piece in sorted(pieces, key=lambda piece: -_distance_to_hidden(view, piece)):
        if changed[piece.label] > 0:
            changed[piece.label] -= 1
            pieces.remove(piece)
    return pieces


def seen_where_hidden(view: SideView) -> dict[int, str]:
    """By the number of a hidden record, what both players saw happen to a like counter in its very hex."""
    forces, happenings = view.secrets.forces, {}
    for stranger, sighting in forces.strangers.items():
        if is_hidden_in(forces, sighting.label, sighting.hex):
            unit = nearest_hidden(view, sighting.label, sighting.hex)
            fate = what_happened(view, sighting.label, forces.find(stranger))
            if record := view.secrets.record_of(unit):
                happenings[record.number] = f"as noted, a {view.own.catalogue.short(sighting.label)} {fate}"
    return happenings


def unexplained_sightings(view: SideView) -> list[Sighting]:
    """Counters on the map that the list has only out of sight, each as it was first seen."""
    forces = view.secrets.forces
    standing = (forces.strangers[unit.id] for unit in forces.in_boxes(Box.ON_MAP) if unit.id in forces.strangers)
    sightings = [seen for seen in standing if seen.hex and out_of_sight(forces, seen.label)]
    strangers_now = Tally(unit.label for unit in forces.in_boxes(Box.ON_MAP) if unit.id in forces.strangers)
    hexes = {seen.hex for seen in forces.strangers.values()}
    for piece in sorted(pieces_in_question(view), key=lambda piece: piece.location.hex not in hexes):
        if strangers_now[piece.label] > 0:
            strangers_now[piece.label] -= 1
        else:
            sightings.append(Sighting(piece.label, piece.location.hex))
    return sightings


def nearest_hidden(view: SideView, label: str, hex_name: str) -> Unit:
    return min(out_of_sight(view.secrets.forces, label), key=lambda unit: _distance(view, unit, hex_name))


def _distance_to_hidden(view: SideView, piece: Piece) -> int:
    return _distance(view, nearest_hidden(view, piece.label, piece.location.hex), piece.location.hex)


def identify_pieces(view: SideView) -> Part[None]:
    """One stack at a time."""
    forces, catalogue = view.secrets.forces, view.own.catalogue
    while pieces := pieces_in_question(view):
        location = pieces[0].location
        stack = [piece for piece in pieces if piece.location == location]
        labels = [piece.label for piece in stack]
        text = (
            f"The position shows {written(catalogue, labels)} in {location}, which may have come out of hiding. "
            "Which of yours is there?"
        )
        other = Option(_NONE, "None of these", "it was in the open, or changed in play")
        units = yield from _ask_which(view, f"piece {stack[0].id}", text, labels, location.hex, other)
        if units:
            yield CameIntoView(_paired(units, stack), hidden_guns(units, catalogue))
        else:
            yield WereNotHidden({piece.id: piece.label for piece in stack})
            yield from link_pieces(forces, view.public, view.side)


def identify_strangers(view: SideView, *, records_reviewed: bool, before_take_down: bool = False) -> Part[None]:
    """Once the side has said which of its records still stand, it is asked only if nothing in the open would do.

    Before a take-down, any that could be one of several is left, since the side is about to say which.
    """
    forces, catalogue = view.secrets.forces, view.own.catalogue
    yield from link_pieces(forces, view.public, view.side)
    for stranger, sighting in _in_turn(forces):
        seen = forces.find(stranger)
        # Until the sitting, a counter that was lost may have yet to be taken off the position.
        alike = unplaced(forces, sighting.label) if records_reviewed else exposed(forces, sighting.label)
        in_the_open = _most_like(sighting, seen, (unit for unit in alike if unit.id not in forces.strangers))
        is_told_by_hex = bool(sighting.hex) and any(unit.hex == sighting.hex for unit in in_the_open)
        if before_take_down and not (is_told_by_hex or _can_be_only_one(forces, sighting, seen, in_the_open)):
            continue
        units: list[Unit] = []
        is_settled = records_reviewed and in_the_open and not is_hidden_in(forces, sighting.label, sighting.hex)
        if out_of_sight(forces, sighting.label) and not is_settled:
            place = f" in {sighting.hex}" if sighting.hex else ""
            fate = what_happened(view, sighting.label, seen)
            text = f"A {catalogue.short(sighting.label)}{place} {fate}. Which was it?"
            other = Option(_NONE, "None of these", "one in the open" if in_the_open else "the list lacks it")
            units = yield from _ask_which(view, stranger, text, [sighting.label], sighting.hex, other)
        if (
            not before_take_down
            and in_the_open
            and not (units or is_told_by_hex)
            and (doubt := doubt_about(forces, in_the_open))
        ):
            yield ChoiceDoubted(doubt)
        if units := units or in_the_open:
            yield StrangerIdentified(stranger, units[0].id, bool(hidden_guns(units[:1], catalogue)))
        else:
            yield StrangerDismissed(stranger)


def _in_turn(forces: Forces) -> Iterator[tuple[str, Sighting]]:
    """One that no counter could be yet goes later, since another may turn out to have changed into its kind."""
    left = dict(forces.strangers)
    while left:
        stranger = next((name for name, seen in left.items() if unplaced(forces, seen.label)), next(iter(left)))
        yield stranger, left.pop(stranger)


def _can_be_only_one(forces: Forces, sighting: Sighting, seen: Unit | None, off_the_position: Sequence[Unit]) -> bool:
    alike = [unit for unit in exposed(forces, sighting.label) if unit is not seen]
    is_said_to_be_gone = seen is not None and seen.box in LOST and any(unit.missing for unit in off_the_position)
    return len(alike) == len(off_the_position) <= 1 or is_said_to_be_gone


def _most_like(sighting: Sighting, seen: Unit | None, units: Iterable[Unit]) -> list[Unit]:
    return ranked(
        units,
        is_off_the_position=lambda unit: not unit.on_position,
        is_noted_in_that_hex=lambda unit: bool(unit.hex) and unit.hex == sighting.hex,
        is_said_to_be_gone=lambda unit: unit.missing and seen is not None and seen.box in LOST,
        is_noted_nowhere=lambda unit: unit.hex == sighting.hex,
        has_its_marks=lambda unit: seen is not None and seen.marks <= unit.marks,
    )


def what_happened(view: SideView, label: str, seen: Unit | None) -> str:
    if seen is None or seen.departure:
        return "left play"
    if seen.box in LOST:
        return "was lost"
    if seen.label != label:
        return f"changed to {view.own.catalogue.short(seen.label)}"
    if Mark.REVEALED in seen.marks:
        return "was revealed"
    return f"was {' and '.join(sorted(seen.marks)) or 'seen'}"


def _ask_which(
    view: SideView, key: str, text: str, labels: Sequence[str], hex_name: str, other: Option
) -> Part[list[Unit]]:
    """Offers each place out of sight that holds any of these, the nearest first. Returns those from the one chosen."""
    by_place: defaultdict[str, list[Unit]] = defaultdict(list)
    for label, count in Tally(labels).items():
        for unit in out_of_sight(view.secrets.forces, label):
            there = by_place[_place_words(view, unit)]
            if sum(found.label == label for found in there) < count:
                there.append(unit)
    groups = {units[0].id: units for units in by_place.values()}
    options = [
        Option(
            units[0].id,
            f"{written(view.own.catalogue, (unit.label for unit in units))}, {_place_words(view, units[0])}",
            _distance_words(_distance(view, units[0], hex_name)),
        )
        for units in sorted(groups.values(), key=lambda units: (_distance(view, units[0], hex_name), -len(units)))
    ]
    choice = yield Choice(key, text, (*options, other), None)
    return groups.get(choice, [])


def _paired(units: Iterable[Unit], pieces: Iterable[Piece]) -> dict[str, str]:
    left, pairs = list(pieces), {}
    for unit in units:
        piece = next(piece for piece in left if piece.label == unit.label)
        left.remove(piece)
        pairs[unit.id] = piece.id
    return pairs


def _place_words(view: SideView, unit: Unit) -> str:
    place = f" in {hex_name}" if (hex_name := _hex_of(view, unit)) else ""
    purchase = view.secrets.purchases.get(unit.purchase)
    of_group = f" with {purchase.label}" if purchase else ""
    match unit.box:
        case Box.HIP:
            return f"hidden{place}"
        case Box.CLOAKED:
            return f"Cloaked as {unit.letter}{place}"
        case Box.OFF_MAP:
            return f"in Reserve off map{of_group}"
    return "retained off map"


def _hex_of(view: SideView, unit: Unit) -> str:
    record = view.secrets.record_of(unit)
    return unit.hex or (record.hex if record else "")


def _distance(view: SideView, unit: Unit, hex_name: str) -> int:
    own_hex = _hex_of(view, unit)
    distance = battlefield(view).distance(Location(own_hex), Location(hex_name)) if own_hex and hex_name else None
    return _FAR if distance is None else distance


def _distance_words(distance: int) -> str:
    if distance == _FAR:
        return ""
    return {0: "the same hex", 1: "the next hex"}.get(distance, f"{distance} hexes away")
