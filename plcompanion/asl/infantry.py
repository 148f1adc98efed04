"""Each nation's personnel counters, and the ladders that they climb and fall (A15.3, A19.13)."""

from dataclasses import replace
from functools import cache

from plcompanion.asl.counters import HERO_MORALE, LEADERS, Counter, Kind, Quality
from plcompanion.asl.nations import Nation
from plcompanion.engine.basics.immutable import immutable

ELITE, FIRST, SECOND, GREEN, CONSCRIPT = Quality
SPLITS = "splits"
"""Underlined morale: Replacement turns the squad into its two HS."""


@immutable
class Rung:
    squad: str
    half: str
    quality: Quality
    down: str | None
    up: str | None
    striped: str | None = None


_LADDERS = {
    Nation.GERMAN: (
        Rung("4-6-8", "2-4-8", ELITE, "4-6-7", None),
        Rung("8-3-8", "3-3-8", ELITE, SPLITS, None),
        Rung("6-5-8", "3-4-8", ELITE, SPLITS, None),
        Rung("5-4-8", "2-3-8", ELITE, "4-4-7", None),
        Rung("4-6-7", "2-4-7", FIRST, "4-4-7", "4-6-8"),
        Rung("4-4-7", "2-3-7", SECOND, "4-3-6", "4-6-7"),
        Rung("4-3-6", "2-3-6", CONSCRIPT, None, "4-4-7"),
    ),
    Nation.RUSSIAN: (
        Rung("6-2-8", "3-2-8", ELITE, "5-2-7", None),
        Rung("4-5-8", "2-4-8", ELITE, "4-4-7", None),
        Rung("5-2-7", "2-2-7", FIRST, "4-2-6", "6-2-8"),
        Rung("4-4-7", "2-3-7", FIRST, "4-2-6", "4-5-8"),
        Rung("4-2-6", "2-2-6", CONSCRIPT, None, "5-2-7"),
    ),
    Nation.AMERICAN: (
        Rung("7-4-7", "3-3-7", ELITE, SPLITS, None),
        Rung("6-6-7", "3-4-7", ELITE, "6-6-6", None),
        Rung("6-6-6", "3-4-6", FIRST, "5-4-6", "6-6-7"),
        Rung("5-4-6", "2-3-6", SECOND, "5-3-6", "6-6-6"),
        Rung("5-3-6", "2-2-6", GREEN, None, "5-4-6"),
        Rung("4-4-7", "2-3-7", SECOND, "3-3-6", "6-6-7"),
        Rung("3-3-6", "1-2-6 Green", GREEN, None, "4-4-7"),  # The vehicle crew has the same figures.
    ),
    Nation.MARINE: (
        Rung("6-6-8", "3-4-8", ELITE, SPLITS, None),
        Rung("7-6-8", "3-4-8", ELITE, SPLITS, None),
        Rung("5-5-8", "2-3-8", ELITE, SPLITS, None),
        Rung("4-5-8", "2-4-8", ELITE, SPLITS, None),
    ),
    Nation.BRITISH: (
        Rung("6-4-8", "3-3-8", ELITE, SPLITS, None),
        Rung("4-5-8", "2-4-8", ELITE, "4-5-7", None),
        Rung("4-5-7", "2-4-7", FIRST, "4-4-7", "4-5-8"),
        Rung("4-4-7", "2-3-7", SECOND, "4-3-6", "4-5-7"),
        Rung("4-3-6", "2-2-6", GREEN, None, "4-4-7"),
    ),
    Nation.ITALIAN: (
        Rung("4-4-7", "2-4-7", ELITE, "3-4-6", None),
        Rung("3-4-7", "1-3-7", FIRST, "3-3-6", "4-4-7"),
        Rung("3-4-6", "1-3-6", FIRST, "3-3-6", "4-4-7"),
        Rung("3-3-6", "1-2-6", CONSCRIPT, None, "3-4-6"),
    ),
    Nation.FINNISH: (
        Rung("8-3-8", "3-3-8", ELITE, SPLITS, None),
        Rung("6-4-8", "2-4-8", FIRST, "5-3-8", None),
        Rung("5-3-8", "2-3-8", GREEN, None, "6-4-8"),
        Rung("5-4-8", "2-3-8 1st Line", FIRST, "4-4-7", None),  # The Green HS has the same figures.
        Rung("4-4-7", "2-3-7", SECOND, "4-3-7", "5-4-8"),
        Rung("4-3-7", "2-2-7", CONSCRIPT, None, "4-4-7"),
    ),
    **dict.fromkeys(
        (Nation.FRENCH, Nation.ALLIED_MINOR),
        (
            Rung("4-5-8", "2-4-8", ELITE, "4-5-7", None),
            Rung("4-5-7", "2-3-7", FIRST, "4-3-7", "4-5-8"),
            Rung("4-3-7", "2-2-7", GREEN, None, "4-5-7"),
        ),
    ),
    Nation.JAPANESE: (
        Rung("4-4-8", "2-3-8", ELITE, "4-4-7", None, "3-4-8 striped"),
        Rung("4-4-7", "2-3-7", FIRST, "3-4-7", "4-4-8", "3-4-7 striped"),
        Rung("3-4-7", "1-3-7", SECOND, "3-3-6", "4-4-7", "2-3-7 striped"),
        Rung("3-3-6", "1-2-6", CONSCRIPT, None, "3-4-7", "2-2-6 striped"),
    ),
}
_GRADES = {
    Nation.JAPANESE: ("8+1", "8-0", "9-0", "9-1", "10-0", "10-1", "10-2"),
    Nation.FINNISH: ("8+1", "8-0", "9-0", "9-1", "10-0", "10-1"),
}
_USUAL_GRADES = ("6+1", "7-0", "8-0", "8-1", "9-1", "9-2", "10-2", "10-3")
_USUAL_CREWS = ("2-2-8", "1-2-7")
_CREWS = {
    Nation.AMERICAN: ("2-2-7", "1-2-6"),
    Nation.MARINE: ("2-2-8", "1-2-6"),
    Nation.ITALIAN: ("2-2-7", "1-2-6 vehicle crew"),  # The Conscript HS has the same figures.
}
_NEVER_DISRUPT = (Nation.MARINE, Nation.JAPANESE)

COMMISSAR_FOR = {"8-0": "9-0 commissar", "8-1": "10-0 commissar"}


def _leader(nation: Nation, grade: str, kind: Kind) -> Counter:
    modifier = int(grade[-2:])
    # Saves know a counter by its name, so this must not follow the wording of its kind.
    name = grade + {Kind.ARMOR_LEADER: " armor leader", Kind.COMMISSAR: " commissar"}.get(kind, "")
    return Counter(nation, name, kind, 1 + max(0, -modifier), ELITE, int(grade[:-2]), modifier)


@cache
def personnel(nation: Nation) -> dict[str, Counter]:
    """A nation's squads, HS, crews, leaders and hero, by name."""

    def mmc(name: str, kind: Kind, quality: Quality | None) -> Counter:
        return Counter(nation, name, kind, 1 if kind is Kind.HALF_SQUAD else 2, quality, int(name[4]))

    ladder = _LADDERS[nation]
    crew, of_a_vehicle = _CREWS.get(nation, _USUAL_CREWS)
    counters = [
        *(mmc(name, Kind.SQUAD, rung.quality) for rung in ladder for name in (rung.squad, rung.striped) if name),
        *(mmc(rung.half, Kind.HALF_SQUAD, rung.quality) for rung in ladder),
        mmc(crew, Kind.CREW, ELITE),
        mmc(of_a_vehicle, Kind.CREW, None),
        *(_leader(nation, grade, Kind.LEADER) for grade in _GRADES.get(nation, _USUAL_GRADES)),
        *(_leader(nation, grade, Kind.ARMOR_LEADER) for grade in ("8-1", "9-1", "9-2", "10-2")),
        Counter(nation, "hero", Kind.HERO, 0, ELITE, HERO_MORALE),
    ]
    if nation is Nation.JAPANESE:
        counters.append(mmc("1-2-8 striped", Kind.CREW, ELITE))
    if nation is Nation.RUSSIAN:
        counters += [_leader(nation, grade, Kind.COMMISSAR) for grade in ("8+1", "9-0", "10-0")]
    return {counter.name: counter for counter in counters}


def turned_into(counter: Counter, name: str) -> Counter:
    """Another personnel counter of the same nationality, in the same states and place."""
    other = personnel(counter.nation)[name]
    return replace(other, nationality=counter.nationality, states=counter.states, where=counter.where)


def vehicle_crew(vehicle: Counter) -> Counter:
    """The counter that its crew becomes on foot."""
    crews = (
        counter
        for counter in personnel(vehicle.nation).values()
        if counter.kind is Kind.CREW and counter.quality is None
    )
    return replace(next(crews), nationality=vehicle.nationality)


def on_ladders(counter: Counter) -> bool:
    """False for a squad, HS or leader that a card describes, since nothing says what it turns into."""
    return counter.kind not in (Kind.SQUAD, Kind.HALF_SQUAD, Kind.LEADER) or counter.name in personnel(counter.nation)


def _rung(nation: Nation, name: str) -> Rung | None:
    return next((rung for rung in _LADDERS[nation] if name in (rung.squad, rung.half, rung.striped)), None)


def _moved_to(counter: Counter, rung: Rung, squad: str) -> Counter:
    """The counter on another rung that is a squad, striped squad or HS as this one is."""
    target = next(other for other in _LADDERS[counter.nation] if other.squad == squad)
    names = {rung.squad: target.squad, rung.half: target.half, rung.striped: target.striped}
    return turned_into(counter, names[counter.name] or target.squad)


def _regraded(leader: Counter, step: int) -> Counter | None:
    grades = _GRADES.get(leader.nation, _USUAL_GRADES)
    if leader.name not in grades or not 0 <= (place := grades.index(leader.name) + step) < len(grades):
        return None
    return turned_into(leader, grades[place])


def battle_harden(counter: Counter, year: int) -> Counter | None:
    """The next counter up, or None for one at the top, which turns Fanatic."""
    if counter.kind is Kind.LEADER:
        return _regraded(counter, 1)
    rung = _rung(counter.nation, counter.name)
    if rung is None or rung.up is None:
        return None
    early_conscript = counter.nation is Nation.RUSSIAN and rung.quality is CONSCRIPT and year < 1941  # A25.211
    return _moved_to(counter, rung, "4-4-7" if early_conscript else rung.up)


def elr_replace(counter: Counter) -> tuple[Counter, ...] | None:
    """What Replacement leaves, or None for a unit that would be Disrupted."""
    if counter.kind is Kind.LEADER and counter.nation is not Nation.JAPANESE:
        lower = _regraded(counter, -1)
        return (lower,) if lower else None
    rung = _rung(counter.nation, counter.name)
    if rung is None:
        return (counter,)
    if rung.down == SPLITS and counter.kind is Kind.SQUAD:
        return (turned_into(counter, rung.half),) * 2
    if rung.down is None or rung.down == SPLITS:
        return (counter,) if counter.nation in _NEVER_DISRUPT else None
    return (_moved_to(counter, rung, rung.down),)


def casualty_reduce(counter: Counter) -> Counter | None:
    """A squad's HS. A HS or crew leaves nothing. A SMC is wounded instead, which takes a roll (A17.1)."""
    rung = _rung(counter.nation, counter.name)
    return turned_into(counter, rung.half) if rung and counter.kind is Kind.SQUAD else None


def striped(squad: Counter) -> Counter | None:
    """The other side of a Japanese squad or infantry crew."""
    if (squad.nation, squad.name, squad.kind) == (Nation.JAPANESE, "2-2-8", Kind.CREW):
        return turned_into(squad, "1-2-8 striped")
    rung = _rung(squad.nation, squad.name)
    return turned_into(squad, rung.striped) if rung and rung.striped and squad.name == rung.squad else None


def recombine(half: Counter) -> Counter | None:
    """The squad that two of this HS make."""
    rung = _rung(half.nation, half.name)
    return turned_into(half, rung.squad) if rung and half.kind is Kind.HALF_SQUAD else None


def best_leadership(stack: tuple[Counter, ...]) -> Counter | None:
    leaders = [counter for counter in stack if counter.kind in (*LEADERS, Kind.ARMOR_LEADER)]
    return min(leaders, key=lambda leader: leader.leadership_now, default=None)


def rearmed(prisoner: Counter) -> Counter:
    """A freed squad or HS becomes one of its nation's lowest class (A20.551). Any other counter stays as it was."""
    rung = _rung(prisoner.nation, prisoner.name)
    if rung is None or rung.down is None or rung.down == SPLITS:
        return prisoner
    return rearmed(_moved_to(prisoner, rung, rung.down))
