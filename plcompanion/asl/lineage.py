"""What an infantry counter can turn into in play."""

from functools import lru_cache

from plcompanion.asl import infantry
from plcompanion.asl.counters import Counter, Kind


def is_reduction(before: Counter, after: Counter) -> bool:
    return before.kind is Kind.SQUAD and after.kind is Kind.HALF_SQUAD


def lesser_counters(counter: Counter) -> list[Counter]:
    """Of the same size, by any Replacements and striping."""
    found = [counter]
    for earlier in found if infantry.on_ladders(counter) else ():
        lesser = (*(infantry.elr_replace(earlier) or ()), infantry.striped(earlier))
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
    halves = (infantry.casualty_reduce(counter) for counter in squads)
    return list({counter.label: counter for counter in halves if counter and counter.kind is Kind.HALF_SQUAD}.values())


@lru_cache(maxsize=4096)
def could_become(counter: Counter, year: int) -> frozenset[str]:
    """The labels that it could have by the end of a battle, with another HS or alone."""
    is_half = counter.kind is Kind.HALF_SQUAD and infantry.on_ladders(counter)
    heirs = (*same_size_heirs(counter, year), *halves_of(counter), infantry.recombine(counter) if is_half else None)
    return frozenset(heir.label for heir in heirs if heir)


@lru_cache(maxsize=4096)
def may_become(earlier: Counter, later: Counter) -> bool:
    """Or stay, by any Replacements, striping and Reduction."""
    return any(counter.label == later.label for counter in (earlier, *lesser_counters(earlier), *halves_of(earlier)))
