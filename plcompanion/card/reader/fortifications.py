"""The fortifications that a side may buy, and the names of those that it is given."""

import re
from functools import partial

from plcompanion.card.groups import FortificationOffer
from plcompanion.card.reader.entry import Entry, split_doubt
from plcompanion.card.reader.forms import Form, listed, whole
from plcompanion.card.reader.timing import Calendar
from plcompanion.card.spelling import fold, likely, squeeze
from plcompanion.card.terms import When
from plcompanion.rules.errors import BadInput
from plcompanion.rules.prices import Fortification

_SPELLINGS = {squeeze(kind): kind for kind in Fortification} | {
    "concealment": Fortification.CONCEALMENT,
    "fortifiedlocation": Fortification.FORTIFIED_BUILDING,
    "fortifiedbuildinglocation": Fortification.FORTIFIED_BUILDING,
}
_NAMES = {kind: kind.title() for kind in Fortification} | {
    Fortification.FORTIFIED_BUILDING: "Fortified Location",
    Fortification.CONCEALMENT: '"?" counter',
    Fortification.HIP: "HIP",
    Fortification.SET_DC: "Set DC",
}


def _kind(name: str) -> Fortification | None:
    name = squeeze(name)
    return next(filter(None, map(_SPELLINGS.get, (name, name.removesuffix("s"), name.removesuffix("es")))), None)


def given_fortification(name: str) -> str | None:
    """The usual spelling of "trenches" or "1-3-5 pillboxes"."""
    size = re.match(r"([0-9])[+-]([0-9])[+-]([0-9]) ", name)
    if (kind := _kind(name[size.end() :] if size else name)) is None:
        return None
    return f"{'+'.join(size.groups())} {_NAMES[kind]}" if size else _NAMES[kind]


def read_fortifications(section: Entry, side: str, calendar: Calendar) -> tuple[FortificationOffer, ...]:
    offers: list[FortificationOffer] = []
    for entry in section.children() if isinstance(section.node, dict) else section.lines():
        when = When()
        if isinstance(section.node, dict):
            with entry.checking():
                when = calendar.when(entry.key)
        if when != When(when.scenarios):
            entry.complain("Fortifications are limited by scenario only: write 'in scenario 1' or 'from scenario 2'.")
        span = when.scenarios
        label = f"{side} fortifications" + (
            f", {span[0]}{f'-{span[-1]}' if len(span) > 1 else ''}" if span is not None else ""
        )
        doubts: list[str] = []
        form: Form[list[FortificationOffer]] = Form(partial(_offers, span, doubts), [], lambda rng: "Foxholes, HIP")
        for offer in entry.figure(label, form, doubts=doubts):
            if any(offer.kind is other.kind for other in offers):
                entry.complain(f"{_NAMES[offer.kind]} is listed twice: remove one.")
            offers.append(offer)
    return tuple(offers)


def _offers(scenarios: range | None, line_doubts: list[str], text: str) -> list[FortificationOffer]:
    offers = []
    for item in listed(text):
        item, doubt = split_doubt(item)
        name, _, price = fold(item).partition(" at ") if re.search(r" at [0-9]", fold(item)) else (item, "", "")
        if (kind := _kind(name)) is None:
            raise BadInput(f"{name!r} is not in the FP table: {likely(name, _NAMES.values())}")
        cost = whole(re.sub(r" ?fpp?$", "", price), 1, 999) if price else None
        offers.append(FortificationOffer(kind, scenarios, cost, doubt))
    # A marking at the end of the line follows its last item, and is about that one.
    if line_doubts and offers:
        last = offers.pop()
        offers.append(FortificationOffer(last.kind, scenarios, last.cost, line_doubts[0]))
    return offers
