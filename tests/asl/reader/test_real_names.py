"""A name is read whole, as its own counter, or is refused as unknown. It is never read as another."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plcompanion.asl.counters import MMC, Kind
from plcompanion.asl.nations import Nation
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.reader.doubts import Unclear
from plcompanion.asl.reader.lists import read_counters, read_standing
from plcompanion.asl.reader.losses import read_losses
from plcompanion.asl.reader.matching import spelled
from plcompanion.engine.basics.errors import BadInput


def real_names():
    """Each nation's names, with the app's name for any that it knows."""
    names, nation = {}, None
    for line in Path(__file__).with_name("real_names.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            nation = names.setdefault(Nation(line.strip("[]")), {})
        elif line and not line.startswith("#"):
            name, _, known = line.partition(" = ")
            nation[name] = known
    return names


REAL = real_names()
LACKED = [(nation, name) for nation, names in REAL.items() for name, known in names.items() if not known]
READERS = (lambda catalogue, text: read_losses(catalogue, text).counters, read_counters, read_standing)
ONE_COUNTER_OR_TWO = ({"Jeep", "MMG"}, {"Jeep", "HMG"}, {"M3A1", "37mm AT"})
"""Each pair is also the name of one real counter."""
ALSO_TWO_COUNTERS = ("37L AT M3A1", "M3A1 37mm AT Gun", "Jeep(a) MMG")


@cache
def catalogue_of(nation, *, on_the_card=False):
    catalogue = CounterCatalogue({nation.adjective: nation})
    return (
        CounterCatalogue(catalogue.nationalities, usual=[counter.label for counter in catalogue.counters])
        if on_the_card
        else catalogue
    )


def names_in(counters):
    return sorted(counter.with_states(counter.name) for counter in counters)


@pytest.mark.parametrize("nation", REAL)
@pytest.mark.parametrize("on_the_card", [False, True])
def test_every_real_name_is_its_own_counter_or_is_refused(nation, on_the_card):
    misread = {}
    for name, known in REAL[nation].items():
        try:
            read = read_losses(catalogue_of(nation, on_the_card=on_the_card), name)
            found = (names_in(read.counters), read.total)
        except BadInput:
            found = None
        if found != (([known], 0) if known and name not in ALSO_TWO_COUNTERS else None):
            misread[name] = found
    # Without its star this is the Type 90, but on a card that has the Year-38 it is a short name for that.
    assert misread == ({"75 ART": (["75* ART"], 0)} if on_the_card and nation is Nation.JAPANESE else {})


@settings(max_examples=400, deadline=None, derandomize=True)
@given(st.sampled_from(LACKED), st.data())
def test_a_counter_that_the_app_lacks_is_refused_wherever_it_stands_in_a_list(lacked, data):
    (nation, name), reader = lacked, data.draw(st.sampled_from(READERS))
    catalogue = catalogue_of(nation)
    other = spelled(catalogue, data.draw(st.sampled_from(catalogue.counters)))
    lists = ("{name}", "2x {name}", "{name} x2", "{other}, {name}", "{other} {name}", "{name} w/ {other}")
    text = data.draw(st.sampled_from(lists)).format(name=name, other=other)
    with pytest.raises(BadInput):
        reader(catalogue, data.draw(st.sampled_from((text, text.lower()))))


@pytest.mark.parametrize("nation", REAL)
def test_a_name_is_offered_whole_to_be_described_and_then_reads_as_one_counter(nation):
    plain = catalogue_of(nation)
    template = next(counter for counter in plain.counters if counter.kind is Kind.AIRCRAFT)
    # A comma ends any name, and AM is short for American.
    for name in (name for name, known in REAL[nation].items() if not (known or "," in name or name[:3] == "AM ")):
        with pytest.raises(Unclear) as unclear:
            read_losses(plain, f"9-1, {name}")
        if "could be one counter or two" not in str(unclear.value):
            assert unclear.value.unknown == name
            described = CounterCatalogue(plain.nationalities, (replace(template, name=name),))
            assert names_in(read_losses(described, f"2x {name}, 9-1").counters) == sorted(["9-1", name, name])


def spellings(catalogue, counter):
    """Without its dashes too, unless that is known to be asked about."""
    name = spelled(catalogue, counter)
    rivals = [rival for rival in catalogue.with_strength(counter.strength) if rival.cvp != counter.cvp]
    return (name, name.replace("-", "")) if counter.kind in MMC and not (rivals or name == "3-4-7 striped") else (name,)


@pytest.mark.parametrize("nation", Nation)
def test_any_two_counters_with_only_a_space_between_them_are_those_two(nation):
    catalogue = catalogue_of(nation)
    written = [(counter, name) for counter in catalogue.counters for name in spellings(catalogue, counter)]
    for first, one in written:
        for second, other in written:
            text, names = f"{one} {other}", sorted((first.name, second.name))
            if set(names) in ONE_COUNTER_OR_TWO:
                with pytest.raises(Unclear) as unclear:
                    read_losses(catalogue, text)
                text = unclear.value.rewordings[1].text
            assert (text, names_in(read_losses(catalogue, text).counters)) == (text, names)
