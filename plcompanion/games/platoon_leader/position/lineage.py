"""What an infantry counter can turn into in play."""

from functools import lru_cache

from plcompanion.asl import infantry
from plcompanion.asl.counters import Counter, Kind


def is_reduction(before: Counter, after: Counter) -> bool:
    return before.kind is Kind.SQUAD and after.kind is Kind.HALF_SQUAD


def lesser_counters(counter: Counter) -> list[Counter]:
    """Of the same size, by any Replacements and striping."""
    found = [counter]
    for each in found if infantry.on_ladders(counter) else ():
        lesser = (*(infantry.elr_replace(each) or ()), infantry.striped(each))
        found += [one for one in lesser if one and one.kind is counter.kind and one not in found]
    return found[1:]


def same_size_heirs(counter: Counter, year: int) -> list[Counter]:
    """The likeliest first."""
    lesser = lesser_counters(counter)
    hardened = infantry.battle_harden(counter, year) if infantry.on_ladders(counter) else None
    return [*lesser[:1], *([hardened] if hardened else []), *lesser[1:]]


def halves_of(squad: Counter) -> list[Counter]:
    """Its own HS first, and then those that it has after a Replacement."""
    squads = (squad, *lesser_counters(squad)) if squad.kind is Kind.SQUAD and infantry.on_ladders(squad) else ()
    halves = (infantry.casualty_reduce(each) for each in squads)
    return list({each.label: each for each in halves if each and each.kind is Kind.HALF_SQUAD}.values())


@lru_cache(maxsize=4096)
def could_become(counter: Counter, year: int) -> frozenset[str]:
    """The labels that it could have by the end of a battle, with another HS or alone."""
    is_half = counter.kind is Kind.HALF_SQUAD and infantry.on_ladders(counter)
    heirs = (*same_size_heirs(counter, year), *halves_of(counter), infantry.recombine(counter) if is_half else None)
    return frozenset(each.label for each in heirs if each)


@lru_cache(maxsize=4096)
def may_become(earlier: Counter, later: Counter) -> bool:
    """Or stay, by any Replacements, striping and Reduction."""
    return any(each.label == later.label for each in (earlier, *lesser_counters(earlier), *halves_of(earlier)))
