"""Asking what a doubtful counter was, and having one described that the app lacks."""

from functools import partial

from plcompanion.asl.counters import Counter
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.reader.doubts import Unclear
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import Field, Values
from plcompanion.engine.seat import AnySeat
from plcompanion.flows.common.menu import MenuEntry
from plcompanion.flows.common.requests import Ask, Flow, FlowOf
from plcompanion.tabletop.card.new_counters import description
from plcompanion.tabletop.own_figures.description import SORTS, described_counter, description_form, sort_of
from plcompanion.tabletop.own_figures.facts import CounterDescribed

_RETYPE = "retype"


def clarify(seat: AnySeat | None, field: Field, unclear: Unclear) -> FlowOf[str | None]:
    """Returns the field's whole text as it should now stand, or None to leave it."""
    options = [Option(str(place), rewording.meaning) for place, rewording in enumerate(unclear.rewordings)]
    whose = unclear.side or field.whose
    if unclear.unknown and whose and seat:
        options.append(Option(_RETYPE, "Go back and retype it"))
        options += [Option(sort, f"Describe it as {words}") for sort, words in SORTS.items()]
    if not options:
        return None
    key = yield Ask("Which do you mean?", Choice("meaning", str(unclear), tuple(options), None))
    if key.isdigit():
        return unclear.rewordings[int(key)].text
    if key == _RETYPE or not (seat and whose):
        return None
    catalogue = seat.view.card.sides[whose].catalogue
    return unclear.with_name((yield _description(seat, catalogue, key, unclear.unknown)))


def _description(seat: AnySeat, catalogue: CounterCatalogue, sort: str, name: str, old: Counter | None = None) -> Ask:
    """Its reply is the counter's name, as a field will now read it."""

    def keep(values: Values) -> str:
        counter = described_counter(catalogue, sort, values)
        seat.learn(CounterDescribed(counter))
        whose = next(name for name, nation in catalogue.nationalities.items() if nation is counter.nation)
        return f"{whose} {counter.name}" if len(catalogue.nationalities) > 1 else counter.name

    return Ask("A counter of your own", description_form(catalogue, sort, name, old), keep)


def own_counter_entries(seat: AnySeat) -> list[MenuEntry]:
    """Each describes one afresh."""

    def describe(counter: Counter) -> Flow:
        catalogues = (side.catalogue for side in seat.view.card.sides.values())
        catalogue = next(found for found in catalogues if counter.nation in found.nationalities.values())
        yield _description(seat, catalogue, sort_of(counter), counter.name, counter)

    newest = {(counter.nation, counter.name): counter for counter in seat.view.public.described}
    return [
        MenuEntry(f"{counter.nation.adjective} {counter.name}: {description(counter)}", partial(describe, counter))
        for counter in newest.values()
    ]
