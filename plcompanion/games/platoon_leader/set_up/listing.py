"""The text that a side finds in its editor: its force by RG, with a line for all that is still to be placed."""

from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, count, islice

from plcompanion.asl.counters import MMC, VEHICLES, Kind
from plcompanion.asl.stacking import is_overstacked
from plcompanion.battle.casualties.model import lost_counters
from plcompanion.battle.hidden.kinds import (
    CLOAKING_LETTERS,
    CONCEALED,
    COVERED,
    HIDDEN_KINDS,
    HIP_UNIT,
    IN_SIGHT,
    RESERVE_KINDS,
)
from plcompanion.battle.hidden.own_text import OwnReader, Placing
from plcompanion.battle.hidden.works import DUMMY, lines_to_place, take
from plcompanion.battle.position.markers import WRECKS, MarkerKind, marker_words
from plcompanion.battle.position.matching import likeliest
from plcompanion.battle.position.model import Location, Piece
from plcompanion.battle.position.pieces import leaves_a_wreck, wreck_kind
from plcompanion.battle.position.stack_text import stack_words
from plcompanion.engine.steps.derived import salt_for
from plcompanion.games.platoon_leader.hidden.revealing import line_of, pieces_of_record, states_shown
from plcompanion.games.platoon_leader.hidden.unplaced import OF_OBA, oba_to_place, works_to_place
from plcompanion.games.platoon_leader.set_up.booking import Booked, heading_of, is_new
from plcompanion.games.platoon_leader.shops.fortification_shop import unplaced_fortifications
from plcompanion.games.platoon_leader.shops.rg_shop import is_air_support
from plcompanion.games.platoon_leader.state.forces import LOST, Box, Unit
from plcompanion.games.platoon_leader.view.views import SideView

_WORKS, _OBA, _STILL_HIDDEN, _WRECKS = "Mines and fortifications", "OBA", "Hidden", "Wrecks"


def set_up_lines(view: SideView, placed: Sequence[Placing], booked: Sequence[Booked]) -> list[str]:
    """Survivors stay where they are, so only those that are hidden are listed, and last."""
    unplaced = [unit for unit in _not_booked(view, booked) if is_new(view, unit)]
    first_units = {id(slot.placing): slot.unit for slot in reversed(booked) if slot.unit}
    sections = {
        heading_of(view, unit): list[str]() for unit in view.secrets.forces.units.values() if is_new(view, unit)
    }
    sections |= {_WORKS: [], _OBA: [], _STILL_HIDDEN: []}
    for placing in placed:
        unit = first_units.get(id(placing))
        other = _WORKS if placing.works else _OBA if placing.kind in OF_OBA else _STILL_HIDDEN
        sections[heading_of(view, unit) if unit and is_new(view, unit) else other].append(placing.text)
    taken = {*(RESERVE_KINDS.get(placing.kind) for placing in placed), *(unit.letter for unit in unplaced)}
    letters = (letter for letter in CLOAKING_LETTERS if letter not in taken)
    for heading, units in _by_heading(view, unplaced).items():
        sections[heading] += _lines_to_place(view, units, letters, is_untouched=not sections[heading])
    works = works_to_place(view)
    for work in (work for placing in placed if placing.kind == IN_SIGHT for work in placing.works):
        take(works, work)
    sections[_WORKS] += (f": {line}" for line in lines_to_place(works.elements()))
    dummies = sum(built.name.startswith('"?"') for built in unplaced_fortifications(view))
    if dummies and not any(placing.words.endswith(DUMMY) for placing in placed):
        sections[_WORKS].append(f": ?: {dummies}x {DUMMY}")
    sections[_OBA] += (f": {HIDDEN_KINDS[kind]}" for kind in OF_OBA for _ in range(oba_to_place(view, kind)))
    return _under_headings(sections)


def _lines_to_place(view: SideView, units: list[Unit], letters: Iterator[str], *, is_untouched: bool) -> Iterator[str]:
    """For one RG."""
    purchase = view.secrets.purchases[units[0].purchase]
    for party in _parties(view, [unit for unit in units if unit.box is Box.SET_UP]):
        is_a_gun = any(view.own.catalogue[unit.label].kind is Kind.GUN for unit in party)
        yield f": {'HIP: ' if purchase.may_hide or is_a_gun else ''}{_words(view, [party])}"
    if cloaked := [unit for unit in units if unit.box is Box.CLOAKED]:
        stacks = [_words(view, stack) for stack in _stacked(view, _parties(view, cloaked))]
        stacks += [DUMMY] if is_untouched else []
        lettered = islice(chain([cloaked[0].letter] if is_untouched else [], letters, CLOAKING_LETTERS), len(stacks))
        # Both players see the letters, so their order must not tell which is the dummy.
        shuffled = sorted(lettered, key=lambda letter: salt_for(view.secret, f"cloak {purchase.id} {letter}"))
        yield from (f": cloak {letter}: {words}" for letter, words in zip(shuffled, stacks, strict=True))


def take_down_lines(
    view: SideView, placed: Sequence[Placing], booked: Sequence[Booked], *, with_hexes: bool
) -> tuple[list[str], list[str]]:
    """The side's stacks that may have moved, and then under headings all the rest."""
    covered = {marker.location.hex for marker in view.position.markers if marker.kind is MarkerKind.CONCEALMENT}
    stacks, nowhere = defaultdict[Placing | str, list[Unit]](list), list[Unit]()
    records = _RecordsByHex(view)
    for unit in _not_booked(view, booked):
        if unit.box is Box.ON_MAP and unit.hex and with_hexes and not unit.missing:
            stacks[records.take(unit) or unit.hex].append(unit)
        elif unit.box in (Box.ON_MAP, Box.ENTERING) and not (unit.missing or unit.on_position):
            nowhere.append(unit)
    moving = [placing.text for placing in placed if placing.kind in (IN_SIGHT, CONCEALED)]
    for origin, units in stacks.items():
        if isinstance(origin, str):
            where, words = origin, _words(view, _parties(view, units))
        else:
            assert origin.place
            pieces = pieces_of_record(view, origin, units, map(str, count())).values()
            where, words = str(origin.place.location), stack_words(list(pieces), (), view.catalogues)
        is_concealed = view.public.in_battle and (units[0].hex in covered or isinstance(origin, str))
        moving.append(f"{where}: ?: {words}" if is_concealed else f"{where}: {words}")
    sections = {
        heading: [f": {_words(view, [party])}" for party in _parties(view, units)]
        for heading, units in _by_heading(view, nowhere).items()
    }
    sections[_WRECKS] = list(_wreck_lines(view))
    sections[_STILL_HIDDEN] = [placing.text for placing in placed if placing.kind not in (IN_SIGHT, CONCEALED)]
    return moving, _under_headings(sections)


def _wreck_lines(view: SideView) -> Iterator[str]:
    """For each vehicle that was tallied as lost, and whose wreck the position lacks (CG6)."""
    public = view.public
    there = Tally(marker.detail for marker in view.position.markers if marker.kind in WRECKS)
    losses = () if view.side in public.now.own_take_downs else public.records[public.began].tally[view.side]
    for counter in (counter for loss in losses for counter in lost_counters(view, view.side, loss)):
        there[counter.name] -= 1
        if leaves_a_wreck(counter) and there[counter.name] < 0:
            yield f"{counter.hex}: {marker_words(wreck_kind(counter), counter.name)}"


class _RecordsByHex:
    """A counter's own note has only its hex. The record that it came out of has its level, facing and weapons too."""

    def __init__(self, view: SideView) -> None:
        reader = OwnReader(view)
        records = (record for record in view.secrets.hidden.values() if record.kind in (HIP_UNIT, *COVERED))
        self._left = {
            placing: Tally(piece.counter.label for piece in placing.stack.pieces)
            for record in records
            if (placing := reader.only(line_of(record)))
        }

    def take(self, unit: Unit) -> Placing | None:
        if not (there := [placing for placing in self._left if placing.hex == unit.hex]):
            return None
        placing = likeliest(there, still_names_it=lambda placing: self._left[placing][unit.label] > 0)[0]
        self._left[placing][unit.label] -= 1
        return placing


def _not_booked(view: SideView, booked: Sequence[Booked]) -> list[Unit]:
    forces, taken = view.secrets.forces, {slot.unit.id for slot in booked if slot.unit}
    units = (unit for unit in forces.units.values() if unit.box not in LOST and unit.id not in taken)
    on_the_ground = (unit for unit in units if not is_air_support([view.own.catalogue[unit.label]]))
    return [unit for unit in on_the_ground if unit.id not in forces.strangers]


def _by_heading(view: SideView, units: Iterable[Unit]) -> dict[str, list[Unit]]:
    groups = defaultdict(list)
    for unit in units:
        groups[heading_of(view, unit)].append(unit)
    return groups


def _under_headings(sections: Mapping[str, Sequence[str]]) -> list[str]:
    return [line for heading, lines in sections.items() if lines for line in (f"# {heading}", *lines)]


def _parties(view: SideView, units: Sequence[Unit]) -> list[list[Unit]]:
    """Each unit with the weapon or armor leader that falls to it. A leader comes after the first, whose hex he may
    share.
    """

    def of(kinds: Collection[Kind]) -> list[Unit]:
        return [unit for unit in units if view.own.catalogue[unit.label].kind in kinds]

    parties = [[unit] for unit in of((*MMC, *VEHICLES))]
    alone = []
    for held, holders in (
        (of((Kind.GUN,)), (Kind.CREW,)),
        (of((Kind.SW,)), MMC),
        (of((Kind.ARMOR_LEADER,)), (Kind.AFV,)),
    ):
        fit = [party for party in parties if view.own.catalogue[party[0].label].kind in holders]
        for unit in held:
            if fit:
                min(fit, key=len).append(unit)
            else:
                alone.append([unit])
    listed = {unit.id for party in (*parties, *alone) for unit in party}
    return [*parties[:1], *([unit] for unit in units if unit.id not in listed), *parties[1:], *alone]


def _stacked(view: SideView, parties: Iterable[list[Unit]]) -> list[list[list[Unit]]]:
    """In as few stacks as the stacking limit allows."""
    stacks: list[list[list[Unit]]] = []
    for party in parties:
        together = (unit.label for other in (*(stacks[-1] if stacks else ()), party) for unit in other)
        if stacks and not is_overstacked(view.counters(view.side, together)):
            stacks[-1].append(party)
        else:
            stacks.append([party])
    return stacks


def _words(view: SideView, parties: Iterable[list[Unit]]) -> str:
    pieces = [
        Piece(
            unit.id,
            view.side,
            unit.label,
            Location(""),
            states_shown(unit) if view.play_has_begun else frozenset(),
            carrier="" if unit is party[0] else party[0].id,
        )
        for party in parties
        for unit in party
    ]
    return stack_words(pieces, (), view.catalogues)
