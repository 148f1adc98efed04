"""Whether a leader who is named with an AFV commands it."""

from plcompanion.asl.counters import Counter, Kind, State
from plcompanion.asl.equipment import may_carry_passengers
from plcompanion.asl.reader.doubts import Rewording, Unclear
from plcompanion.asl.reader.matching import Matcher
from plcompanion.asl.reader.phrases import Phrase

_SAID_OF_INFANTRY = frozenset(("inf", "passenger", "rider", f"is {State.PASSENGER.key}"))


def is_called_infantry(phrase: Phrase) -> bool:
    return not _SAID_OF_INFANTRY.isdisjoint(phrase.said)


def leader_named_with(afv: Counter, named: Counter, phrase: Phrase, matcher: Matcher) -> Counter:
    """The 9-2 of "Sherman with 9-2" is its armor leader, but one with a halftrack may be its Passenger."""
    alike = (
        counter
        for counter in matcher.catalogue.with_strength(named.strength)
        if counter.nationality == named.nationality
    )
    commander = next(
        (counter for counter in alike if counter.kind is Kind.ARMOR_LEADER and counter.kind in matcher.kinds), None
    )
    if named.kind is not Kind.LEADER or commander is None:
        return named
    there = [leader for leader in (commander, named) if leader.label in matcher.there]
    if len(there) == 1:
        return there[0]
    if named.kind not in matcher.kinds or not may_carry_passengers(afv):
        return commander
    (start, end), text = phrase.span, matcher.text
    readings = {"Its armor leader": f"{named.name} AL", "An infantry leader": f"infantry {named.name}"}
    raise Unclear(
        f"Is the {named.name} with the {afv.name} its armor leader? Write {' or '.join(readings.values())}.",
        (Rewording(meaning, text[:start] + words + text[end:]) for meaning, words in readings.items()),
    )
