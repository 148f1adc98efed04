"""A side's hidden records, and the fortifications that they can name."""

from dataclasses import dataclass

from plcompanion.battle.hidden.kinds import HIDDEN_KINDS
from plcompanion.battle.hidden.works import FieldWork
from plcompanion.engine.basics.immutable import immutable
from plcompanion.games.platoon_leader.state.forces import Unit


@immutable
class ShownWork:
    """A side's fortification that a marker on the position stands for."""

    work: FieldWork
    hex: str


@dataclass
class HiddenRecord:
    number: int
    kind: str
    """A key of HIDDEN_KINDS."""
    what: str
    where: str
    changed_in_play: int
    """The scenario during whose play it was last written, or 0."""
    revealed: bool = False
    after_false_start: bool = False
    hidden_in: int = 0
    """The scenario for which what it names was first written down."""
    units: tuple[str, ...] = ()
    """The ids of the counters that it was written for. A record from 1.0.0 has only its words."""
    hex: str = ""
    works: tuple[FieldWork, ...] = ()
    overruled: bool = False
    as_hidden: tuple[Unit, ...] = ()
    """Copies of its counters, as they were when it was written."""

    @property
    def kind_name(self) -> str:
        return HIDDEN_KINDS[self.kind]
