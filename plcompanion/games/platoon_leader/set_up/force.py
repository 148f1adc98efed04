"""A campaign side's force, as the editor needs it."""

import re
from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from plcompanion.asl.counters import Kind, State, tally
from plcompanion.asl.reader.wording import written
from plcompanion.battle.hidden.editor import OwnForce, RecordChanges
from plcompanion.battle.hidden.kinds import HIDDEN_KINDS, HIP_UNIT, IN_SIGHT, NOTE, RESERVE_KINDS
from plcompanion.battle.hidden.own_text import Placing
from plcompanion.battle.hidden.works import FieldWork
from plcompanion.battle.position.markers import GUN_SHELTERS
from plcompanion.battle.position.model import Location
from plcompanion.engine.journal.facts import Publish
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.hidden.proof import after_false_start
from plcompanion.games.platoon_leader.hidden.revealing import line_of, proofs_for
from plcompanion.games.platoon_leader.own_list.changes import (
    CameOn,
    CountersExchanged,
    LeftOutOfPosition,
    LeftPosition,
    PutOnPosition,
)
from plcompanion.games.platoon_leader.own_list.facts import GunsEmplaced, HiddenStruck, HiddenWritten, Placed
from plcompanion.games.platoon_leader.own_list.linking import out_of_hiding
from plcompanion.games.platoon_leader.own_list.strangers import WereNotHidden
from plcompanion.games.platoon_leader.set_up.booking import Booked, book_counters, book_works, box_for, is_new
from plcompanion.games.platoon_leader.set_up.listing import set_up_lines, take_down_lines
from plcompanion.games.platoon_leader.set_up.objections import SetUpCheck
from plcompanion.games.platoon_leader.set_up.reserve_range import ask_of_isolated_units
from plcompanion.games.platoon_leader.set_up.unsaid import cvp_still_to_come_off, still_to_mend
from plcompanion.games.platoon_leader.state.forces import Box, Unit
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.tabletop.seals.proving import shown_together


class CampaignForce(OwnForce):
    view: SideView

    def __init__(self, view: SideView, *, takes_down: bool = False) -> None:
        """Players who keep no position are offered the hexes of what is in the open only if the side `takes_down`."""
        super().__init__(view)
        self._with_hexes, self._check = takes_down or bool(view.position), SetUpCheck(view)

    def record_lines(self) -> Iterator[tuple[int, str]]:
        """Not one of 1.0.0, which was never tied to counters, nor one that has lost some of its own."""
        forces = self.view.secrets.forces
        for record in self.view.secrets.hidden.values():
            if record.revealed or not (record.hex or record.kind == NOTE):
                continue
            if record.kind == HIP_UNIT and not (
                record.units and len(forces.hidden_by(record.number)) == len(record.units)
            ):
                continue
            yield record.number, line_of(record)

    def text(self) -> str:
        view = self.view
        placed = [*filter(None, map(self.reader.only, self.open_lines)), *self.records.values()]
        booked = self._booked(placed)
        if not self.is_in_play:
            lines = set_up_lines(view, placed, booked)
        else:
            moving, rest = take_down_lines(view, placed, booked, with_hexes=self._with_hexes)
            moving += self.unexplained_covers(
                placing for line in (*moving, *rest) if (placing := self.reader.only(line))
            )
            lines = [*sorted(moving, key=lambda line: Location(re.split("[,: ]", line)[0]).map_order), *rest]
        return "".join(f"{line}\n" for line in lines)

    def objections(self, placings: Sequence[Placing]) -> dict[int, str]:
        by_the_rules = self._check.objections(placings, self.changes(placings), self._booked(placings))
        return self.stacking_objections(placings) | by_the_rules

    def remark(self, placings: Sequence[Placing]) -> str:
        if self.is_in_play:
            gone = self._gone(placings)
            names = written(self.view.own.catalogue, gone.elements())
            return self._to_mend(gone, placings) or (f"No longer listed: {names}." if names else "")
        guns = (slot.placing.hex for slot in _emplaced(self._booked(placings), placings))
        return "".join(f"The Gun in {name} may never move (CG4). " for name in dict.fromkeys(guns)).strip()

    def unfinished(self, placings: Sequence[Placing]) -> str:
        """A line that has no hex may be that of a counter which is gone."""
        unplaced = _counters_of(placing for placing in placings if not placing.place)
        return self._to_mend(self._gone(placings) + unplaced, placings) if self.is_in_play else ""

    def _to_mend(self, gone: Tally[str], placings: Sequence[Placing]) -> str:
        unsaid = tally(still_to_mend(self.view, gone, placings))
        return f"Delete or change the line of each: {unsaid}." if unsaid else ""

    def lost_unnamed(self, placings: Sequence[Placing]) -> tuple[int, str]:
        """What the lines have lost beyond the losses that were named, in CVP and in words."""
        lost = _worth(self._placings_at_first) - _worth(placings) - cvp_still_to_come_off(self.view)
        return max(0, lost), written(self.view.own.catalogue, self._gone(placings).elements())

    def _gone(self, placings: Sequence[Placing]) -> Tally[str]:
        return _counters_of(self._placings_at_first) - _counters_of(placings)

    @cached_property
    def _placings_at_first(self) -> list[Placing]:
        return self.reader.read(self.text_at_first)

    def write(self, placings: Sequence[Placing], overruled: Collection[int]) -> Part[None]:
        view = self.view
        reserves = [p for p in self.changes(placings).new if p.kind in RESERVE_KINDS and not self.is_in_play]
        if reserves and not (yield from ask_of_isolated_units(view, ", ".join(placing.hex for placing in reserves))):
            placings = [placing for placing in placings if placing not in reserves]
        changes, booked = self.changes(placings), self._booked(placings)
        yield from (_overruling(view, number) for number, kept in changes.kept.items() if kept.line in overruled)
        works, before = book_works(view, changes, placings), self._booked(self._placings_at_first)
        yield from self._add_lacking(booked)
        if self.is_in_play:
            coming_out = (
                slot.unit for slot in booked if slot.unit and slot.placing.kind != HIP_UNIT and slot.placing.place
            )
            yield from self._prove_what_came_out(placings, changes)
            yield from out_of_hiding(coming_out, view.own.catalogue)
        yield from self._write_records(changes, booked, works, overruled)
        yield from self._note_places(booked, before)
        if not self.is_in_play:
            yield GunsEmplaced(tuple(slot.unit.id for slot in _emplaced(booked, placings) if slot.unit))

    def add_records(self, placings: Sequence[Placing]) -> Part[None]:
        """Given the side's records and some more, and nothing that is in the open."""
        changes = self.changes(placings)
        booked = book_counters(self.view, placings, changes.kept, ())
        yield from self._add_lacking(booked)
        yield from self._write_records(changes, booked, book_works(self.view, changes, placings), ())

    def _booked(self, placings: Sequence[Placing]) -> list[Booked]:
        pieces = self.in_sight(placings).pieces.values() if self.is_in_play else ()
        return book_counters(self.view, placings, self.changes(placings).kept, pieces)

    def _prove_what_came_out(self, placings: Sequence[Placing], changes: RecordChanges) -> Part[None]:
        """Whatever its owner moves into the open is proved, as if he had ticked it."""

        def not_hip(lines: Iterable[Placing]) -> Tally[str]:
            return _counters_of(line for line in lines if line.kind != HIP_UNIT)

        view, gained = self.view, not_hip(placings) - not_hip(self._placings_at_first)
        struck = (view.secrets.hidden[number] for number in changes.struck)
        out = [
            record
            for record in struck
            if any(gained[unit.label] for unit in view.secrets.forces.hidden_by(record.number))
        ]
        yield from map(Publish, list(shown_together(proofs_for(view, out))))

    def _add_lacking(self, booked: Sequence[Booked]) -> Part[None]:
        """The side says that it hides them, so its list was wrong. What is in the open is met on the position."""
        forces = self.view.secrets.forces
        for slot in booked:
            if slot.unit is None and slot.placing.place and slot.placing.kind != IN_SIGHT:
                unit_id = next(forces.new_ids())
                yield CountersExchanged((), {unit_id: slot.counter.label})
                slot.unit = forces.units.get(unit_id)

    def _write_records(
        self,
        changes: RecordChanges,
        booked: Sequence[Booked],
        works: Mapping[int, tuple[FieldWork, ...]],
        overruled: Collection[int],
    ) -> Part[None]:
        """A record that changes in its hex keeps its number, so that what was built there does not come out."""
        view, new = self.view, set(map(id, changes.new))
        struck = {
            (view.secrets.hidden[number].kind, view.secrets.hidden[number].hex): number for number in changes.struck
        }
        left = list(changes.struck)
        for placing in self.reader.joined(changes.new):
            slots = [s for s in booked if id(s.placing) in new and s.placing.meaning[:2] == placing.meaning[:2]]
            if (number := struck.pop((placing.kind, placing.hex), 0)) in left:
                left.remove(number)
            else:
                number = 0
            yield HiddenWritten(
                number or self.number_it_had(placing, left) or view.secrets.hidden_written + 1,
                placing.kind,
                "" if placing.words == HIDDEN_KINDS[placing.kind] else placing.words,
                placing.where,
                after_false_start(view),
                tuple(slot.unit.id for slot in slots if slot.unit and placing.kind == HIP_UNIT),
                placing.hex,
                works.get(id(placing), ()),
                any(line in overruled for line in (placing.line, *(slot.placing.line for slot in slots))),
            )
        yield from map(HiddenStruck, left)

    def _note_places(self, booked: Sequence[Booked], before: Sequence[Booked]) -> Part[None]:
        """`before` is what the editor held when it opened."""
        view, moved = self.view, defaultdict[tuple[Box, str, str], list[Unit]](list)
        units = [(slot, slot.unit) for slot in booked if slot.unit]
        for slot, unit in units:
            if slot.placing.place and slot.placing.kind != HIP_UNIT and not slot.piece:
                moved[
                    box_for(view, unit, slot.placing.kind), RESERVE_KINDS.get(slot.placing.kind, ""), slot.placing.hex
                ].append(unit)
        named, placed = {unit.id for _, unit in units}, {unit.id for slot, unit in units if slot.placing.place}
        unnamed = [slot.unit for slot in before if slot.unit and slot.unit.id not in named]
        for unit in (slot.unit for slot in before if slot.unit and slot.placing.place and slot.unit.id not in placed):
            if unit.hex and is_new(view, unit) and unit.box is not Box.HIP and not self.is_in_play:
                moved[unit.box, unit.letter, ""].append(unit)
        if self.is_in_play:
            came_on = {unit.purchase for slot, unit in units if slot.placing.place}
            yield CameOn(tuple(unit.id for unit in unnamed if unit.box is Box.ENTERING and unit.purchase in came_on))
            on_map = view.secrets.forces.in_boxes(Box.ON_MAP)
            yield LeftPosition(tuple(unit.id for unit in on_map if unit.id not in named))
            unseen = (unit for slot, unit in units if not slot.piece and unit.box is Box.ON_MAP)
            yield LeftOutOfPosition(tuple(unit.id for unit in unseen))
            yield PutOnPosition({unit.id: slot.piece for slot, unit in units if slot.piece})
            yield WereNotHidden({slot.piece: slot.counter.label for slot in booked if slot.piece and slot.unit is None})
        for (box, letter, name), those in moved.items():
            if changed := [unit for unit in those if (unit.box, unit.letter, unit.hex) != (box, letter, name)]:
                yield Placed(
                    tuple(unit.id for unit in changed), tuple(unit.label for unit in changed), box, letter, name
                )


def _counters_of(placings: Iterable[Placing]) -> Tally[str]:
    return Tally(piece.counter.label for placing in placings for piece in placing.stack.pieces)


def _worth(placings: Iterable[Placing]) -> int:
    counters = (piece.counter for placing in placings for piece in placing.stack.pieces)
    return sum(counter.cvp for counter in counters if not counter.states & {State.CAPTURED, State.PRISONER})


def _emplaced(booked: Sequence[Booked], placings: Sequence[Placing]) -> list[Booked]:
    sheltered = (placing for placing in placings if any(work.kind in GUN_SHELTERS for work in placing.works))
    shelters = {placing.place.location for placing in sheltered if placing.place}
    return [
        s for s in booked if s.counter.kind is Kind.GUN and s.placing.place and s.placing.place.location in shelters
    ]


def _overruling(view: SideView, number: int) -> HiddenWritten:
    """A record that stays as it was, though it now breaks a rule."""
    old = view.secrets.hidden[number]
    return HiddenWritten(
        number, old.kind, old.what, old.where, after_false_start(view), old.units, old.hex, old.works, overruled=True
    )
