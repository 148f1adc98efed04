"""A kind of counter, with the figures that the RePh needs of it."""

from collections import Counter as Tally
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from plcompanion.rules.nations import Nation


class Kind(StrEnum):
    SQUAD = "squad"
    HALF_SQUAD = "half-squad"
    CREW = "crew"
    LEADER = "leader"
    ARMOR_LEADER = "armor leader"
    COMMISSAR = "commissar"
    HERO = "hero"
    SW = "sw"
    GUN = "gun"
    AFV = "afv"
    VEHICLE = "vehicle"
    AIRCRAFT = "aircraft"


class Quality(StrEnum):
    ELITE = "elite"
    FIRST = "1st line"
    SECOND = "2nd line"
    GREEN = "green"
    CONSCRIPT = "conscript"


MMC = (Kind.SQUAD, Kind.HALF_SQUAD, Kind.CREW)
LEADERS = (Kind.LEADER, Kind.COMMISSAR)
SMC = (*LEADERS, Kind.HERO)
INFANTRY = (*MMC, *SMC)
VEHICLES = (Kind.AFV, Kind.VEHICLE)
INFANTRY_RANGE = 6


@dataclass(frozen=True)
class Counter:
    nation: Nation
    name: str
    kind: Kind
    cvp: int
    quality: Quality | None = None
    morale: int = 0
    leadership: int = 0
    portage: int = 0
    range: int = INFANTRY_RANGE
    """How many hexes it may redeploy (2.141)."""
    doubt: str = ""
    """Why one of its figures is unverified."""
    nationality: str = ""
    """Whose it is, in the card's words: N.Z. troops use British counters."""

    @cached_property
    def label(self) -> str:
        """How the journal names it."""
        return f"{self.nationality} {self.name}".lstrip()

    @property
    def half_squads(self) -> int:
        return {Kind.SQUAD: 2, Kind.HALF_SQUAD: 1, Kind.CREW: 1}.get(self.kind, 0)


def total_cvp(counters: Iterable[Counter]) -> int:
    return sum(counter.cvp for counter in counters)


def tally(names: Iterable[str]) -> str:
    """Names as a player lists them: "4x 4-6-8, LMG"."""
    return ", ".join(name if count == 1 else f"{count}x {name}" for name, count in Tally(names).items())
