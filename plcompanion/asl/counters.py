"""A kind of counter, with its figures, and the states that it can be in."""

from collections import Counter as Tally
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from plcompanion.asl.levels import at_level
from plcompanion.asl.nations import Nation
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.wording import Worded


class Kind(Worded):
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


class Quality(Worded):
    ELITE = "elite"
    FIRST = "1st line"
    SECOND = "2nd line"
    GREEN = "green"
    CONSCRIPT = "conscript"


ANY_KIND = tuple(Kind)
MMC = (Kind.SQUAD, Kind.HALF_SQUAD, Kind.CREW)
LEADERS = (Kind.LEADER, Kind.COMMISSAR)
SMC = (*LEADERS, Kind.HERO)
INFANTRY = (*MMC, *SMC)
VEHICLES = (Kind.AFV, Kind.VEHICLE)
PERSONNEL = (*INFANTRY, Kind.ARMOR_LEADER)
WEAPONS = (Kind.SW, Kind.GUN)
_HALF_SQUADS = {Kind.SQUAD: 2, Kind.HALF_SQUAD: 1, Kind.CREW: 1}
INFANTRY_RANGE = 6
HIGHEST_MORALE = 10
HERO_MORALE = 9


class State(Worded):
    """What players may say of a counter."""

    WOUNDED = "wounded"
    HEROIC = "heroic"
    FANATIC = "fanatic"
    DISMANTLED = "dm"
    ABANDONED = "abandoned"
    IMMOBILE = "immobile"
    FORTIFIED = "fortified"
    OTHER = "other"
    """It is not the counter of that name which the app has noted as wounded, Abandoned or fortified."""

    # The rest are kept only for a counter on the position.
    CAPTURED = "captured"
    PRISONER = "prisoner"
    BURNING = "burning"
    """Said of a vehicle that is lost, whose wreck then burns."""
    ENGINEERS = "engineer"
    BROKEN = "broken"
    DISRUPTED = "disrupted"
    ENCIRCLED = "encircled"
    ISOLATED = "isolated"
    SHORT_OF_AMMUNITION = "low ammo"
    MALFUNCTIONED = "malf"
    SHOCKED = "shocked"
    UK = "UK"
    BOGGED = "bogged"
    PASSENGER = "passenger"
    DESPERATE = "DM"
    PINNED = "pinned"
    CX = "CX"
    BERSERK = "berserk"
    CONCEALED = "concealed"
    IN_MOTION = "motion"
    BUTTONED_UP = "BU"
    CREW_EXPOSED = "CE"
    STUNNED = "stunned"


BEARERS = {
    State.WOUNDED: SMC,
    State.HEROIC: LEADERS,
    State.FANATIC: INFANTRY,
    State.DISMANTLED: WEAPONS,
    State.ABANDONED: (*VEHICLES, *WEAPONS),
    State.IMMOBILE: VEHICLES,
    State.BURNING: VEHICLES,
    State.FORTIFIED: (Kind.GUN,),
    State.OTHER: tuple(Kind),
    State.CAPTURED: (*VEHICLES, *WEAPONS),
    State.PRISONER: PERSONNEL,
    State.ENGINEERS: MMC,
    State.MALFUNCTIONED: (*VEHICLES, *WEAPONS),
    State.CONCEALED: tuple(Kind),
    State.PASSENGER: (*INFANTRY, *WEAPONS),
    **dict.fromkeys((State.ENCIRCLED, State.ISOLATED, State.SHORT_OF_AMMUNITION), (*PERSONNEL, *VEHICLES)),
    **dict.fromkeys((State.BROKEN, State.DISRUPTED, State.DESPERATE, State.PINNED, State.CX, State.BERSERK), INFANTRY),
    **dict.fromkeys((State.SHOCKED, State.UK, State.BOGGED, State.IN_MOTION, State.STUNNED), VEHICLES),
    **dict.fromkeys((State.BUTTONED_UP, State.CREW_EXPOSED), VEHICLES),
}
NOT_MOBILE = frozenset((State.ABANDONED, State.IMMOBILE, State.BOGGED))
OF_ONE_BATTLE_STATES = tuple(State)[tuple(State).index(State.DESPERATE) :]


@immutable
class Whereabouts:
    """As much as is known in public of which counter is meant."""

    piece: str = ""
    """Its id on the position, if it is there."""
    hex: str = ""
    level: int | None = None
    """None if it was not said."""
    last_piece: str = ""
    """The id that it had, if a casualty in play has taken it off the position or changed it there."""

    def __bool__(self) -> bool:
        return bool(self.piece or self.hex)

    def __str__(self) -> str:
        return at_level(self.hex, self.level)


NOWHERE = Whereabouts()


@immutable
class Counter:
    nation: Nation
    name: str
    kind: Kind
    cvp: int
    """With a vehicle's crew."""
    quality: Quality | None = None
    morale: int = 0
    leadership: int = 0
    portage: int = 0
    range: int = INFANTRY_RANGE
    """How many hexes it may redeploy in Platoon Leader (2.141)."""
    doubt: str = ""
    """Why one of its figures is unverified."""
    nationality: str = ""
    """Whose it is, in the card's words: N.Z. troops use British counters."""
    mp: int = 0
    crew_cvp: int = 0
    """How many of a vehicle's CVP are its crew's."""
    states: frozenset[State] = frozenset()
    where: Whereabouts = NOWHERE

    @cached_property
    def label(self) -> str:
        """How the journal names it."""
        return f"{self.nationality} {self.name}".lstrip()

    @property
    def hex(self) -> str:
        return self.where.hex

    @property
    def piece(self) -> str:
        return self.where.piece

    @property
    def identity(self) -> str:
        """The best that there is to tell it by."""
        return self.piece or self.label

    @property
    def half_squads(self) -> int:
        return _HALF_SQUADS.get(self.kind, 0)

    @property
    def strength(self) -> str:
        """The figures that its name begins with."""
        return self.name.partition(" ")[0]

    @property
    def cvp_now(self) -> int:
        """The crew of an Abandoned vehicle was scored when it was lost, or is a counter of its own."""
        return self.cvp - (self.crew_cvp if State.ABANDONED in self.states else 0)

    @property
    def morale_now(self) -> int:
        """A15.21, A10.8 and A17.3."""
        morale = max(self.morale, HERO_MORALE) if State.HEROIC in self.states else self.morale
        return min(morale + (State.FANATIC in self.states) - (State.WOUNDED in self.states), HIGHEST_MORALE)

    @property
    def leadership_now(self) -> int:
        return self.leadership + (State.WOUNDED in self.states)

    @property
    def portage_now(self) -> int:
        """Half, rounded up, if it is dismantled (A9.8)."""
        return -(-self.portage // 2) if State.DISMANTLED in self.states else self.portage

    def given(self, *states: State) -> "Counter":
        return replace(self, states=self.states.union(states)) if states else self

    def at(self, where: Whereabouts) -> "Counter":
        return self if where == self.where else replace(self, where=where)

    def with_states(self, name: str) -> str:
        """Such as "wounded 9-2", for any of its names."""
        return " ".join((*(state for state in State if state in self.states), name))


Counters = tuple[Counter, ...]


def total_cvp(counters: Iterable[Counter]) -> int:
    return sum(counter.cvp_now for counter in counters)


def tally(names: Iterable[str]) -> str:
    """Names as a player lists them: "4x 4-6-8, LMG"."""
    return ", ".join(name if count == 1 else f"{count}x {name}" for name, count in Tally(names).items())
