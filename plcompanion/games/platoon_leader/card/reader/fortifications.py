"""The fortifications that a side may buy, and the names of those that it is given."""

import re
from dataclasses import replace
from functools import partial

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.spelling import fold, likely, squeeze
from plcompanion.games.platoon_leader.card.groups import FortificationOffer
from plcompanion.games.platoon_leader.card.reader.timing import Calendar
from plcompanion.games.platoon_leader.card.terms import When
from plcompanion.games.platoon_leader.tables.fp_table import Fortification
from plcompanion.tabletop.card.entry import DocumentEntry, split_doubt
from plcompanion.tabletop.card.values import ValueForm, listed, whole

_SPELLINGS = {squeeze(kind): kind for kind in Fortification} | {
    "concealment": Fortification.CONCEALMENT,
    "fortifiedlocation": Fortification.FORTIFIED_BUILDING,
    "fortifiedbuildinglocation": Fortification.FORTIFIED_BUILDING,
}
_NAMES = {kind: kind.title().replace(" Mine", " mine") for kind in Fortification} | {
    Fortification.FORTIFIED_BUILDING: "Fortified Location",
    Fortification.CONCEALMENT: '"?" counter',
    Fortification.HIP: "HIP",
    Fortification.SET_DC: "Set DC",
}


def _kind(name: str) -> Fortification | None:
    name = squeeze(name)
    for singular in (name, name.removesuffix("s"), name.removesuffix("es")):
        if singular in _SPELLINGS:
            return _SPELLINGS[singular]
    return None


def given_fortification(name: str) -> str | None:
    """The usual spelling of "trenches" or "1-3-5 pillboxes"."""
    size = re.match(r"([0-9])[+-]([0-9])[+-]([0-9]) ", name)
    if (kind := _kind(name[size.end() :] if size else name)) is None:
        return None
    return f"{'+'.join(size.groups())} {_NAMES[kind]}" if size else _NAMES[kind]


def read_fortifications(section: DocumentEntry, side: str, calendar: Calendar) -> tuple[FortificationOffer, ...]:
    offers: dict[Fortification, FortificationOffer] = {}
    for entry in section.children() if isinstance(section.node, dict) else section.lines():
        span = _scenarios(entry, calendar) if isinstance(section.node, dict) else None
        label = f"{side} FP list" + (f", {span[0]}-{span[-1]}" if span else "")
        form: ValueForm[list[FortificationOffer]] = ValueForm(partial(_offers, span), [], lambda rng: "Foxholes, HIP")
        line = entry.figure(label, form, doubts=[])
        marked = map(split_doubt, listed(entry.written() or ""))
        doubted = {_kind(fold(item).partition(" at ")[0]): why for item, why in marked}
        for offer in line:
            if offer.kind in offers:
                entry.complain(f"{_NAMES[offer.kind]} is listed twice: remove one.")
            offers[offer.kind] = replace(offer, doubt=doubted.get(offer.kind, ""))
    return tuple(offers.values())


def _scenarios(entry: DocumentEntry, calendar: Calendar) -> range | None:
    when = When()
    with entry.checking():
        when = calendar.when(entry.key)
    if when != When(when.scenarios):
        entry.complain("Fortifications are limited by scenario only: write 'in scenario 1' or 'from scenario 2'.")
    return when.scenarios


def _offers(scenarios: range | None, text: str) -> list[FortificationOffer]:
    offers, faults = [], []
    for item in listed(fold(text)):
        name, _, price = item.partition(" at ")
        if (kind := _kind(name)) is None:
            faults.append(f"{name!r} is not in the FP table: {likely(name, _NAMES.values())}")
        else:
            cost = whole(re.sub(r" ?fpp?$", "", price), 1, 999) if price else None
            offers.append(FortificationOffer(kind, scenarios, cost))
    if faults:
        raise BadInput(" ".join(faults))
    return offers
