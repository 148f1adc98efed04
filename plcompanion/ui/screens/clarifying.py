"""The dialogs that ask what a doubtful counter was, or have one described that the app lacks."""

from collections.abc import Callable
from functools import partial

from plcompanion.asl.counters import Counter
from plcompanion.asl.trays.doubts import Unclear
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import Field, Values
from plcompanion.platoon_leader.card.model import SideCard
from plcompanion.platoon_leader.corrections.description import SORTS, described_counter, description_form
from plcompanion.ui.screens.base import AppScreen


def clarify(screen: AppScreen, field: Field, unclear: Unclear, reword: Callable[[str], None]) -> None:
    """`reword` is given the field's whole text as it should now stand."""
    session = screen.companion.session
    options = [Option(str(place), each.meaning) for place, each in enumerate(unclear.rewordings)]
    if unclear.unknown and field.whose and session:
        options += [Option(sort, f"Describe it as {words}") for sort, words in SORTS.items()]

    def chosen(key: str) -> None:
        if key.isdigit():
            reword(unclear.rewordings[int(key)].text)
        elif session and field.whose:
            side = session.campaign.view.card.sides[field.whose]
            describe(screen, side, key, unclear.unknown, then=lambda name: reword(unclear.with_name(name)))

    if options:
        screen.choose("Which do you mean?", Choice("meaning", str(unclear), tuple(options), None), chosen)


def describe(
    screen: AppScreen,
    side: SideCard,
    sort: str,
    name: str,
    old: Counter | None = None,
    then: Callable[[str], object] = lambda name: None,
) -> None:
    screen.ask(
        "A counter of your own", description_form(side, sort, name, old), partial(_keep, screen, side, sort, then)
    )


def _keep(screen: AppScreen, side: SideCard, sort: str, then: Callable[[str], object], values: Values) -> None:
    assert screen.companion.session
    counter = described_counter(side, sort, values)
    screen.companion.session.campaign.describe(counter)
    whose = next(each.name for each in side.nationalities if each.nation is counter.nation)
    then(f"{whose} {counter.name}" if len(side.nationalities) > 1 else counter.name)
