"""What a side's own list made of a public event. Each names its counters by id.

One may name a counter that is not there, if the public entry that brought that counter has been set aside since.
"""

from collections import Counter as Tally
from dataclasses import replace

from plcompanion.battle.hidden.works import FieldWork
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.journal.facts import SideFact
from plcompanion.games.platoon_leader.state.forces import Box, Departure, Doubt, OffPosition, Unit
from plcompanion.games.platoon_leader.state.hidden_records import ShownWork
from plcompanion.games.platoon_leader.state.marks import STATE_OF, Mark
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.state.side import SideState


@immutable
class CounterEliminated(SideFact):
    unit: str
    box: Box = Box.ELIMINATED

    def apply(self, secrets: SideState, public: PublicState) -> None:
        if unit := secrets.forces.units.get(self.unit):
            unit.lose(self.box)


@immutable
class CounterNotListed(SideFact):
    label: str

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.forces.unmatched.append(self.label)


@immutable
class CountersExchanged(SideFact):
    """Those that came take the place and the marks of the first that went. They are Fanatic only if all were."""

    gone: tuple[str, ...]
    came: dict[str, str]
    """The label of each, by id."""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        forces = secrets.forces
        gone = [forces.units[unit_id] for unit_id in self.gone if unit_id in forces.units]
        for unit in gone:
            forces.remove(unit, Departure.RECOMBINED if self.came else Departure.WITHDRAWN)
        # The players have just put a new counter on the map, so they are not asked whether it is there.
        new = Unit("", "", "", Box.ON_MAP, off_position=OffPosition.LEFT_OUT if public.position else None)
        first = gone[0] if gone else new
        marks = first.marks - {Mark.FANATIC} if any(Mark.FANATIC not in unit.marks for unit in gone) else first.marks
        for unit_id, label in self.came.items():
            forces.add(heir := replace(first, id=unit_id, label=label, marks=set(marks)))
            if first.piece and unit_id != first.id:  # Until it is linked to its own piece, it is the likeliest for it.
                heir.go_missing()


@immutable
class CounterMarked(SideFact):
    unit: str
    mark: Mark
    borne: bool
    """False when the mark comes off."""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        if unit := secrets.forces.units.get(self.unit):
            secrets.forces.mark(unit, unit.marks | {self.mark} if self.borne else unit.marks - {self.mark})


@immutable
class CounterRegained(SideFact):
    unit: str
    label: str

    def apply(self, secrets: SideState, public: PublicState) -> None:
        was = secrets.forces.units.get(self.unit, Unit(self.unit, "", "", Box.ON_MAP))
        secrets.forces.add(unit := replace(was, label=self.label, box=Box.ON_MAP))
        unit.go_missing()


@immutable
class ChoiceDoubted(SideFact):
    doubt: Doubt

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.forces.doubts.append(replace(self.doubt, scenario=public.ended or public.scenario))


@immutable
class PutOnPosition(SideFact):
    pieces: dict[str, str]
    """The id of each counter's piece, by its own."""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        for unit in filter(None, map(secrets.forces.units.get, self.pieces)):
            unit.stand_as(self.pieces[unit.id])
            if piece := public.position.pieces.get(unit.piece):  # A state is kept in one place.
                unit.marks = {mark for mark in unit.marks if STATE_OF.get(mark) not in piece.states}


@immutable
class CameOn(SideFact):
    """They were yet to enter, or Cloaked, and are now on the map in the open."""

    units: tuple[str, ...]

    def apply(self, secrets: SideState, public: PublicState) -> None:
        for unit in filter(None, map(secrets.forces.units.get, self.units)):
            unit.box, unit.letter = Box.ON_MAP, ""


@immutable
class LeftPosition(SideFact):
    units: tuple[str, ...]

    def apply(self, secrets: SideState, public: PublicState) -> None:
        for unit in filter(None, map(secrets.forces.units.get, self.units)):
            unit.go_missing()


@immutable
class LeftOutOfPosition(SideFact):
    units: tuple[str, ...]

    def apply(self, secrets: SideState, public: PublicState) -> None:
        for unit in filter(None, map(secrets.forces.units.get, self.units)):
            unit.leave_position(OffPosition.LEFT_OUT)


@immutable
class CameOutOfHiding(SideFact):
    units: tuple[str, ...]
    guns: tuple[str, ...] = ()
    """Those of them that may never hide again (CG4)."""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        for unit in filter(None, map(secrets.forces.units.get, self.units)):
            unit.box, unit.off_position = Box.ON_MAP, OffPosition.LEFT_OUT
            if unit.id in self.guns:
                unit.marks.add(Mark.REVEALED)


@immutable
class WorksAccountedFor(SideFact):
    """All the side's fortifications that the position shows, and all that are gone."""

    shown: tuple[ShownWork, ...]
    gone: tuple[FieldWork, ...]

    def apply(self, secrets: SideState, public: PublicState) -> None:
        lost = Tally(self.gone) - Tally(secrets.works_gone)
        secrets.works_unhidden = [
            shown_work
            for shown_work in secrets.works_unhidden
            if shown_work not in self.shown and shown_work.work not in lost
        ]
        secrets.works_shown, secrets.works_gone = self.shown, self.gone


@immutable
class HexForgotten(SideFact):
    unit: str

    def apply(self, secrets: SideState, public: PublicState) -> None:
        if unit := secrets.forces.units.get(self.unit):
            unit.note_hex("")
