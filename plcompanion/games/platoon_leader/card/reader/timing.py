"""The phrases that say when something holds: "in scenarios 1-3", "at night", "once beachhead"."""

import re
from collections.abc import Mapping
from dataclasses import replace

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.spelling import fold
from plcompanion.games.platoon_leader.card.terms import When
from plcompanion.tabletop.card.values import pick

_PHRASE = re.compile(
    r"(?:in scenarios? (?P<first>[0-9]{1,6})(?: ?(?:-|to) ?(?P<last>[0-9]{1,6}))?"
    r"|from scenario (?P<onward>[0-9]{1,6})"
    r"|(?P<every>in every scenario)|always"
    r"|(?P<light>at night|by day)"
    r"|(?P<order>once|until) (?P<event>[^,]+))"
    r" ?(?:, ?|$)",
    re.IGNORECASE,
)
EXAMPLES = "'in scenario 1', 'in scenarios 1-3', 'from scenario 4', 'at night' or 'always'"


@immutable
class Calendar:
    scenarios: int
    events: Mapping[str, str]

    def opening(self, text: str) -> tuple[When, str]:
        """The phrases that a sentence opens with, and the rest of it."""
        when = When()
        while found := _PHRASE.match(text.replace("–", "-").replace("—", "-").replace("−", "-")):
            when, text = self._narrowed(when, found), text[found.end() :]
        return when, text

    def when(self, text: str) -> When:
        when, rest = self.opening(fold(text))
        if rest:
            raise BadInput(f"{rest!r} does not say when: write {EXAMPLES}.")
        return when

    def _narrowed(self, when: When, found: re.Match[str]) -> When:
        field: str
        value: object
        if found["light"]:
            field, value = "night", fold(found["light"]) == "at night"
        elif found["event"]:
            field = "after" if fold(found["order"]) == "once" else "until"
            value = pick(found["event"], self.events, "listed under 'events'")
        elif first := found["first"] or found["onward"] or (found["every"] and "1"):
            last = found["last"] or found["first"] or max(self.scenarios, int(first))
            field, value = "scenarios", self._span(int(first), int(last))
        else:
            return when
        if getattr(when, field) not in (None, ""):
            raise BadInput(f"{found[0].strip(', ')!r} clashes with the phrase before it: write two rules.")
        return replace(when, **{field: value})  # type: ignore[arg-type]

    def _span(self, first: int, last: int) -> range:
        for scenario in (first, last):
            if self.scenarios and not 1 <= scenario <= self.scenarios:
                raise BadInput(f"There is no scenario {scenario}: the card has 1 to {self.scenarios}.")
        if last < first:
            raise BadInput(f"Scenarios {first}-{last} run backwards: write {last}-{first}.")
        return range(first, last + 1)
