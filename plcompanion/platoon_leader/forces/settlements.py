"""What a side's own list made of a public event. Each names its counters by id.

One may name a counter that is not there, if the public entry that brought that counter has been set aside since.
"""

from dataclasses import dataclass, replace

from plcompanion.engine.facts import SideFact
from plcompanion.platoon_leader.forces.marks import Mark
from plcompanion.platoon_leader.forces.state import Box, Unit
from plcompanion.platoon_leader.public_state import PublicState
from plcompanion.platoon_leader.side_state import SideState


@dataclass(frozen=True)
class CounterEliminated(SideFact):
    unit: str

    def apply(self, secrets: SideState, public: PublicState) -> None:
        if unit := secrets.forces.units.get(self.unit):
            unit.eliminate()


@dataclass(frozen=True)
class CounterNotListed(SideFact):
    label: str

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.forces.unmatched.append(self.label)


@dataclass(frozen=True)
class CountersExchanged(SideFact):
    """Those that came take the place and the marks of the first that went."""

    gone: tuple[str, ...]
    came: dict[str, str]
    """The label of each, by id."""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        forces = secrets.forces
        gone = [forces.units[each] for each in self.gone if each in forces.units]
        for unit in gone:
            forces.remove(unit)
        first = gone[0] if gone else Unit("", "", "", Box.ON_MAP)
        for unit_id, label in self.came.items():
            forces.add(replace(first, id=unit_id, label=label, marks=set(first.marks)))


@dataclass(frozen=True)
class CounterMarked(SideFact):
    unit: str
    mark: Mark
    borne: bool
    """False when the mark comes off."""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        if unit := secrets.forces.units.get(self.unit):
            secrets.forces.mark(unit, unit.marks | {self.mark} if self.borne else unit.marks - {self.mark})
