"""The dialogs that ask what a doubtful counter was, or have one described that the app lacks."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from plcompanion.asl.counters import Counter
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.reader.doubts import Unclear
from plcompanion.engine.questions.base import Choice, Option, Question
from plcompanion.engine.questions.forms import Field, Values
from plcompanion.engine.seat import AnySeat
from plcompanion.tabletop.card.new_counters import description
from plcompanion.tabletop.own_figures.description import SORTS, described_counter, description_form, sort_of
from plcompanion.tabletop.own_figures.facts import CounterDescribed
from plcompanion.ui.kit.rows import Action

_RETYPE = "retype"


class Asker(Protocol):
    """A screen that opens dialogs."""

    def ask(self, title: str, question: Question, then: Callable[[Any], object], /) -> None: ...

    def choose(self, title: str, choice: Choice, then: Callable[[str], object]) -> None: ...


def clarify(screen: Asker, seat: AnySeat | None, field: Field, unclear: Unclear, reword: Callable[[str], None]) -> None:
    """`reword` is given the field's whole text as it should now stand."""
    options = [Option(str(place), rewording.meaning) for place, rewording in enumerate(unclear.rewordings)]
    whose = unclear.side or field.whose
    if unclear.unknown and whose and seat:
        options.append(Option(_RETYPE, "Go back and retype it"))
        options += [Option(sort, f"Describe it as {words}") for sort, words in SORTS.items()]

    def chosen(key: str) -> None:
        if key.isdigit():
            reword(unclear.rewordings[int(key)].text)
        elif key != _RETYPE and seat and whose:
            catalogue = seat.view.card.sides[whose].catalogue
            describe(screen, seat, catalogue, key, unclear.unknown, then=lambda name: reword(unclear.with_name(name)))

    if options:
        screen.choose("Which do you mean?", Choice("meaning", str(unclear), tuple(options), None), chosen)


def describe(
    screen: Asker,
    seat: AnySeat,
    catalogue: CounterCatalogue,
    sort: str,
    name: str,
    old: Counter | None = None,
    then: Callable[[str], object] = lambda name: None,
) -> None:
    def keep(values: Values) -> None:
        counter = described_counter(catalogue, sort, values)
        seat.learn(CounterDescribed(counter))
        whose = next(name for name, nation in catalogue.nationalities.items() if nation is counter.nation)
        then(f"{whose} {counter.name}" if len(catalogue.nationalities) > 1 else counter.name)

    screen.ask("A counter of your own", description_form(catalogue, sort, name, old), keep)


def own_counters_menu(screen: Asker, seat: AnySeat) -> list[tuple[str, Action]]:
    """Each entry describes one afresh."""
    view, menu = seat.view, list[tuple[str, Action]]()
    for counter in {(described.nation, described.name): described for described in view.public.described}.values():
        sides = (side.catalogue for side in view.card.sides.values())
        catalogue = next(side for side in sides if counter.nation in side.nationalities.values())
        label = f"{counter.nation.adjective} {counter.name}: {description(counter)}"
        menu.append((label, partial(describe, screen, seat, catalogue, sort_of(counter), counter.name, counter)))
    return menu
