"""A stranger is a counter that both players saw, and that its side's list does not have in the open.

It goes on the list as a counter of its own, and all that happens to it in public happens to that. When its owner says
which of his counters it was, that one takes its place.
"""

from collections.abc import Generator
from dataclasses import replace

from plcompanion.asl.counters import Whereabouts
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.journal.facts import SideFact
from plcompanion.games.platoon_leader.own_list.changes import PutOnPosition
from plcompanion.games.platoon_leader.state.forces import Box, Forces, Sighting, Unit
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.state.side import SideState


def meet_stranger(forces: Forces, label: str, hex_name: str = "") -> Generator[SideFact, None, Unit]:
    stranger = forces.new_stranger_id()
    yield StrangerSeen(stranger, label, hex_name)
    return forces.units[stranger]


@immutable
class StrangerSeen(SideFact):
    stranger: str
    label: str
    hex: str = ""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.forces.add(Unit(self.stranger, self.label, "", Box.ON_MAP, where=Whereabouts(hex=self.hex)))
        secrets.forces.strangers[self.stranger] = Sighting(self.label, self.hex)


@immutable
class NeverEntered(SideFact):
    """A counter was taken for one that both players saw, but it never came on. What they saw was a stranger."""

    unit: str
    label: str
    """As it came with its RG."""
    stranger: str

    def apply(self, secrets: SideState, public: PublicState) -> None:
        forces = secrets.forces
        if taken := forces.find(self.unit):
            own_marks = taken.marks & {Mark.ENGINEERS}
            forces.put(replace(taken, id=self.stranger, purchase="", marks=taken.marks - own_marks))
            forces.strangers[self.stranger] = Sighting(self.label)
            forces.add(Unit(self.unit, self.label, taken.purchase, Box.ENTERING, marks=own_marks))


@immutable
class StrangerIdentified(SideFact):
    stranger: str
    unit: str
    revealed_gun: bool = False

    def apply(self, secrets: SideState, public: PublicState) -> None:
        forces = secrets.forces
        seen, unit = forces.find(self.stranger), forces.units.get(self.unit)
        if self.stranger not in forces.strangers or seen is None or unit is None:  # The sighting has been undone.
            return
        forces.forget_stranger(self.stranger)
        marks = seen.marks | unit.marks | ({Mark.REVEALED} if self.revealed_gun else set())
        stays_there = (
            (Mark.REVEALED in marks or secrets.seals) and seen.box is Box.ON_MAP and not (seen.hex or seen.piece)
        )
        place = unit.hex if stays_there else seen.hex
        forces.put(replace(seen, id=unit.id, purchase=unit.purchase, marks=marks, where=replace(seen.where, hex=place)))


@immutable
class StrangerForgotten(SideFact):
    """All that happened to it has been done to one of the list's counters."""

    stranger: str

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.forces.forget_stranger(self.stranger)


@immutable
class StrangerDismissed(SideFact):
    """It was none of the list's counters. One that is still on the map, and not on the position, is kept."""

    stranger: str

    def apply(self, secrets: SideState, public: PublicState) -> None:
        forces = secrets.forces
        if sighting := forces.strangers.pop(self.stranger, None):
            seen = forces.units.get(self.stranger)
            if seen is None or seen.box is not Box.ON_MAP or seen.on_position:
                forces.forget_stranger(self.stranger)
            if seen is None or not seen.on_position:
                forces.unmatched.append(sighting.label)


@immutable
class CameIntoView(SideFact):
    """Their owner says that these pieces are counters that were out of sight."""

    pieces: dict[str, str]
    """The id of each counter's piece, by its own."""
    guns: tuple[str, ...] = ()

    def apply(self, secrets: SideState, public: PublicState) -> None:
        for unit in filter(None, map(secrets.forces.units.get, self.pieces)):
            piece = public.position.pieces.get(self.pieces[unit.id])
            if piece and piece.label == unit.label:  # Otherwise the position has been undone.
                PutOnPosition({unit.id: piece.id}).apply(secrets, public)
                if unit.id in self.guns:
                    unit.marks.add(Mark.REVEALED)


@immutable
class WereNotHidden(SideFact):
    pieces: dict[str, str]
    """The label of each, by its id."""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.forces.not_hidden.update(self.pieces.items())
