"""A side's hidden records, and the fortifications that they can name."""

from dataclasses import dataclass

from plcompanion.battle.hidden.works import FieldWork
from plcompanion.engine.basics.immutable import immutable
from plcompanion.games.platoon_leader.state.forces import CLOAKING_LETTERS, Unit


def reserve_kind(letter: str) -> str:
    """The kind of hidden record that says where a Cloaked counter is."""
    return f"reserve_{letter.lower()}"


RESERVE_KINDS = tuple(map(reserve_kind, CLOAKING_LETTERS))
HIP_UNIT = "hip"
MINEFIELD = "mines"
SET_DC = "set_dc"
REGISTERED_HEX = "registered_hex"
OBSERVER = "observer"
FORTIFICATION = "fortification"
HIDDEN_KINDS = {
    HIP_UNIT: "HIP unit",
    MINEFIELD: "Minefield",
    SET_DC: "Set DC",
    REGISTERED_HEX: "Pre-Registered hex",
    OBSERVER: "Observer",
    FORTIFICATION: "Fortification",
    **{reserve_kind(letter): f"Reserve {letter}" for letter in CLOAKING_LETTERS},
    "note": "Note",
}
"""The wording of each kind of hidden record, by its key."""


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
