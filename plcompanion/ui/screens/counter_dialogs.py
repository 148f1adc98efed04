"""The dialogs that ask what a doubtful counter was, or have one described that the app lacks."""

from collections.abc import Callable
from typing import Any, Protocol

from plcompanion.asl.counters import Counter
from plcompanion.asl.trays.doubts import Unclear
from plcompanion.engine.questions.base import Choice, Option, Question
from plcompanion.engine.questions.forms import Field, Values
from plcompanion.platoon_leader.card.model import SideCard
from plcompanion.platoon_leader.corrections.description import SORTS, described_counter, description_form
from plcompanion.store.session import Session


class Asker(Protocol):
    """A screen that opens dialogs."""

    def ask(self, title: str, question: Question, then: Callable[[Any], object], /) -> None: ...

    def choose(self, title: str, choice: Choice, then: Callable[[str], object]) -> None: ...


def clarify(
    screen: Asker, session: Session | None, field: Field, unclear: Unclear, reword: Callable[[str], None]
) -> None:
    """`reword` is given the field's whole text as it should now stand."""
    options = [Option(str(place), each.meaning) for place, each in enumerate(unclear.rewordings)]
    whose = unclear.side or field.whose
    if unclear.unknown and whose and session:
        options += [Option(sort, f"Describe it as {words}") for sort, words in SORTS.items()]

    def chosen(key: str) -> None:
        if key.isdigit():
            reword(unclear.rewordings[int(key)].text)
        elif session and whose:
            side = session.campaign.view.card.sides[whose]
            describe(screen, session, side, key, unclear.unknown, then=lambda name: reword(unclear.with_name(name)))

    if options:
        screen.choose("Which do you mean?", Choice("meaning", str(unclear), tuple(options), None), chosen)


def describe(
    screen: Asker,
    session: Session,
    side: SideCard,
    sort: str,
    name: str,
    old: Counter | None = None,
    then: Callable[[str], object] = lambda name: None,
) -> None:
    def keep(values: Values) -> None:
        counter = described_counter(side, sort, values)
        session.campaign.describe(counter)
        whose = next(each.name for each in side.nationalities if each.nation is counter.nation)
        then(f"{whose} {counter.name}" if len(side.nationalities) > 1 else counter.name)

    screen.ask("A counter of your own", description_form(side, sort, name, old), keep)
