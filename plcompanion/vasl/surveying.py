"""From the stacks of a saved game to the app's counters and markers."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from plcompanion.asl.counters import BEARERS, INFANTRY, VEHICLES, WEAPONS, Counter, Kind, State
from plcompanion.asl.nations import Nation
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.battle.position.markers import FORTIFICATIONS, MINES, WRECKS, MarkerKind
from plcompanion.battle.position.survey import SightedCounter, SightedMarker, Spot, Survey, Visibility, unknown_counter
from plcompanion.engine.basics.sides import Side
from plcompanion.vasl.board_changes import board_changes
from plcompanion.vasl.counter_names import (
    equipment_name,
    find_counter,
    is_anyones,
    is_armor_leader,
    is_personnel,
    is_unit,
    shown_name,
)
from plcompanion.vasl.game_boards import GameMap
from plcompanion.vasl.game_file import CASUALTY_BIN, MAIN_MAP, SavedGame, VaslCounter
from plcompanion.vasl.marker_names import (
    FOR_ALL_BENEATH,
    MA_DISABLED,
    PRISONER_KINDS,
    controlling_nationality,
    level_called,
    marker_called,
    states_called,
)
from plcompanion.vasl.nationalities import nationality_of, nations_of
from plcompanion.vasl.secrecy import ShownCounter, shown_to

_MIDDLE_OF_BIN = 261
_FLIP_OVER_CONTROL = {"Allied control": Side.ALLIED, "Axis control": Side.AXIS}


def survey_of(
    game: SavedGame,
    catalogues: Mapping[Side, CounterCatalogue],
    sides: Mapping[str, Side],
    reader: Side | None = None,
    seen_before: Collection[str] = (),
) -> Survey:
    """For both players, or with `reader` for that side. `sides` is by VASL's code for a nationality."""
    game_map = GameMap(game.boards)
    survey = Survey(game_map.plan, saved_at=game.saved_at)
    survey.terrain_changes, survey.terrain_unknown = board_changes(game_map.labelled)
    if game_map.is_staggered:
        survey.terrain_unknown.append("boards that a spacer has moved, which are laid edge to edge here")
    shown = shown_to(reader, game, sides)
    for stack in shown:
        first = stack[0].counter
        hexes = game_map.hexes_at(first.x, first.y) if first.map == MAIN_MAP else ()
        spot = Spot(hexes, 0, first.map == CASUALTY_BIN, f"{first.x} {first.y}")
        _StackReader(survey, catalogues, sides, reader, spot).read(stack)
    in_play = {vasl_counter.id for stack in game.stacks for vasl_counter in stack if vasl_counter.map == MAIN_MAP}
    survey.out_of_sight = frozenset(
        in_play.intersection(seen_before) - {counter.counter.id for stack in shown for counter in stack}
    )
    return survey


class _StackReader:
    """From the bottom up: a level counter lifts what is on it, and a weapon or a state lies on its unit."""

    def __init__(
        self,
        survey: Survey,
        catalogues: Mapping[Side, CounterCatalogue],
        sides: Mapping[str, Side],
        reader: Side | None,
        spot: Spot,
    ) -> None:
        self._survey, self._catalogue, self._sides, self._reader, self._spot = survey, catalogues, sides, reader, spot
        self._counters: list[SightedCounter] = []
        self._markers: list[SightedMarker] = []

    def read(self, stack: list[ShownCounter]) -> None:
        telling = [
            counter for counter in stack if counter.counter.nationality and is_personnel(counter.counter)
        ] or stack
        colours = {self._sides.get(nationality_of(counter.counter)) for counter in telling} - {None}
        occupier = colours.pop() if len(colours) == 1 else None
        for shown in stack:
            self._take(shown.counter, shown.visibility, occupier)
        for at, sighted in enumerate(self._counters):
            if sighted.counter.nationality:
                self._survey.counters.append(self._in_whose_hands(at))
            else:
                self._survey.unknown.append(sighted)
        self._survey.markers += self._with_burning_wrecks()

    def _take(self, counter: VaslCounter, visibility: Visibility, occupier: Side | None) -> None:
        name, code = counter.name, nationality_of(counter)
        level = level_called(name)
        if level is not None:
            self._spot = replace(self._spot, level=level)
        holder = _FLIP_OVER_CONTROL.get(counter.names[0]) or self._sides.get(controlling_nationality(name))
        if counter.is_question_mark:
            self._mark(MarkerKind.CONCEALMENT, "", self._sides.get(counter.nationality), visibility)
        elif holder and self._spot.hexes and visibility is Visibility.SEEN:
            self._survey.control[self._spot.hexes[0]] = holder
        elif marker := _marker_of(counter, visibility):
            kind, detail = marker
            side = self._reader if visibility is not Visibility.SEEN else occupier
            is_someones = kind in (*FORTIFICATIONS, MarkerKind.NOTE) and (kind not in MINES or side is self._reader)
            if kind is MarkerKind.ROADBLOCK and len(self._spot.hexes) == 2:
                detail = "/".join(self._spot.hexes)
            self._mark(kind, detail, side if is_someones else None, visibility, counter.id)
            if detail == MA_DISABLED:
                self._put_out_ma()
        elif code:
            self._add_unit(counter, self._sides.get(code), visibility)
        elif is_armor_leader(counter) or (counter.cvp and self._spot.in_casualty_bin):  # Aircraft have no colour.
            self._add_unit(counter, occupier or self._side_of_bin(counter), visibility)
        elif self._spot.hexes and (is_anyones(counter) or is_unit(counter)):
            self._note(counter, occupier if visibility is Visibility.SEEN else self._reader, visibility)
        elif not (level is not None or self._give(states_called(name))):
            self._pass_over(shown_name(name).bare or name)

    def _side_of_bin(self, counter: VaslCounter) -> Side | None:
        if not self._spot.in_casualty_bin:
            return None
        return Side.ALLIED if counter.x < _MIDDLE_OF_BIN else Side.AXIS

    def _pass_over(self, name: str) -> None:
        if self._spot.hexes:
            self._survey.passed_over.append(name)
        else:
            self._survey.passed_over_beside += 1

    def _add_unit(self, counter: VaslCounter, side: Side | None, visibility: Visibility) -> None:
        if side is None or side not in self._catalogue:
            self._note(counter, None, visibility)
            return
        nations = nations_of(nationality_of(counter)) or self._nations_beneath(side)
        found = find_counter(counter, self._catalogue[side], nations)
        if found is None:
            self._note(counter, side, visibility)
            if counter.cvp is None and not is_unit(counter):
                return
            found = unknown_counter(equipment_name(_note_words(counter)), nations[0])  # As its wreck is named.
        facing = shown_name(counter.name).facing if found.kind in (*WEAPONS, *VEHICLES) else ""
        sighted = SightedCounter(counter.id, side, found, self._spot, facing, visibility=visibility)
        self._counters.append(
            replace(sighted, cvp=counter.cvp, is_ma_out=counter.is_ma_out, is_crew_out=counter.is_crew_out)
        )

    def _nations_beneath(self, side: Side) -> tuple[Nation, ...]:
        """For an armor leader or an aircraft."""
        beneath = next((sighted for sighted in reversed(self._counters) if sighted.side is side), None)
        return (beneath.counter.nation,) if beneath else tuple(self._catalogue[side].nationalities.values())

    def _note(self, counter: VaslCounter, side: Side | None, visibility: Visibility) -> None:
        self._mark(MarkerKind.NOTE, _note_words(counter), side, visibility, counter.id)

    def _mark(self, kind: MarkerKind, detail: str, side: Side | None, visibility: Visibility, key: str = "") -> None:
        side = side if side in self._catalogue else None
        prisoner_kinds = PRISONER_KINDS.get(detail, ())
        self._markers.append(SightedMarker(kind, detail, side, self._spot, visibility, key, prisoner_kinds))

    def _put_out_ma(self) -> None:
        if vehicles := [at for at, sighted in enumerate(self._counters) if sighted.counter.kind in VEHICLES]:
            self._counters[vehicles[-1]] = replace(self._counters[vehicles[-1]], is_ma_out=True)

    def _give(self, states: tuple[State, ...]) -> bool:
        """Returns whether any counter beneath could take them."""
        if not states:
            return False
        bearers = [at for at, sighted in enumerate(self._counters) if _can_bear(sighted.counter, states[0])]
        for at in bearers if states[0] in FOR_ALL_BENEATH else bearers[-1:]:
            sighted = self._counters[at]
            if not sighted.counter.states.issuperset(states):
                self._counters[at] = replace(sighted, counter=sighted.counter.given(*states))
        return bool(bearers)

    def _in_whose_hands(self, at: int) -> SightedCounter:
        """A weapon is held by the nearest infantry beneath it. With none of its own side's there, it is captured."""
        sighted = self._counters[at]
        kind = sighted.counter.kind
        holders = {Kind.SW: INFANTRY, Kind.GUN: INFANTRY, Kind.ARMOR_LEADER: (Kind.AFV,)}.get(kind, ())
        if not (holders and sighted.spot.hexes):
            return sighted
        around = (*reversed(self._counters[:at]), *(self._counters[at + 1 :] if kind is Kind.ARMOR_LEADER else ()))
        beneath = [below for below in around if below.counter.kind in holders and below.spot == sighted.spot]
        if not beneath:
            return sighted
        if holder := next((below for below in beneath if below.side is sighted.side), None):
            return replace(sighted, carrier=holder.id) if holder.visibility is sighted.visibility else sighted
        if kind in WEAPONS and not any(
            counter.side is sighted.side and counter.counter.kind in holders for counter in self._counters
        ):
            captor = beneath[0]
            return replace(sighted, side=captor.side, counter=sighted.counter.given(State.CAPTURED), carrier=captor.id)
        return sighted

    def _with_burning_wrecks(self) -> Iterator[SightedMarker]:
        """VASL puts a Blaze on the wreck."""
        markers = list(self._markers)
        while markers:
            marker = markers.pop(0)
            blazes = (above for above in markers if above.kind is MarkerKind.BLAZE)
            if marker.kind in WRECKS and (blaze := next(blazes, None)):
                markers.remove(blaze)
                marker = replace(marker, kind=MarkerKind.BURNING_WRECK)
            yield marker


def _note_words(counter: VaslCounter) -> str:
    return re.sub(r"[][]", "", shown_name(counter.name).bare) or "?"


def _marker_of(counter: VaslCounter, visibility: Visibility) -> tuple[MarkerKind, str] | None:
    """A minefield that has not been revealed covers its strength with a layer, which only its owner may look under."""
    names = counter.names if counter.name == "Minefield" and visibility is Visibility.HIDDEN else counter.names[-1:]
    markers = [marker for name in reversed(names) if (marker := marker_called(name))]
    return max(markers, key=lambda marker: bool(marker[1]), default=None)


def _can_bear(counter: Counter, state: State) -> bool:
    is_for_the_broken = state in (State.DESPERATE, State.DISRUPTED)
    return counter.kind in BEARERS[state] and (State.BROKEN in counter.states or not is_for_the_broken)
