"""Counters that a card describes because the app does not know them."""

import re
from collections.abc import Iterable, Mapping
from functools import partial

from plcompanion.asl.counters import INFANTRY_RANGE, MMC, VEHICLES, Counter, Kind, Quality
from plcompanion.asl.equipment import CREW_CVP, GUN_RANGE, SMALL_GUN_RANGE, is_landing_craft
from plcompanion.asl.infantry import personnel
from plcompanion.asl.nations import Nation
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.spelling import fold, likely, plain, squeeze
from plcompanion.tabletop.card.entry import DocumentEntry
from plcompanion.tabletop.card.values import NAME, ValueForm, listed, pick, whole

_KINDS = {
    "squad": Kind.SQUAD,
    "half-squad": Kind.HALF_SQUAD,
    "HS": Kind.HALF_SQUAD,
    "crew": Kind.CREW,
    "SW": Kind.SW,
    "Gun": Kind.GUN,
    "small Gun": Kind.GUN,
    "AFV": Kind.AFV,
    "vehicle": Kind.VEHICLE,
    "landing craft": Kind.VEHICLE,
    "aircraft": Kind.AIRCRAFT,
}
_USUAL_CVP = {Kind.SW: 0, Kind.HALF_SQUAD: 1, Kind.VEHICLE: 1}
_NEEDED = {Kind.SW: ("pp",), Kind.AFV: ("cvp", "mp"), Kind.VEHICLE: ("mp",)}


def read_new_counters(section: DocumentEntry, nations: Mapping[str, Nation]) -> tuple[Counter, ...]:
    counters = []
    for entry in section.children():
        name = plain(entry.key)
        with entry.checking():
            check_name(name, nations.values())
        stand_in = Counter(next(iter(nations.values())), name, Kind.SW, 0)
        form = ValueForm(partial(described, name, nations), stand_in, lambda rng: "SW, 1 PP")
        counters.append(entry.figure(f"Counter {name}", form))
    return tuple(counters)


def check_name(name: str, nations: Iterable[Nation]) -> str:
    if re.search(r"[,;&|]|^[0-9]+ ?x | x ?[0-9]+$", NAME.parse(name), re.IGNORECASE) or not squeeze(name):
        raise BadInput(f"{name!r} would be read as a list: name it without commas or a count.")
    if any(squeeze(name) == squeeze(known) for nation in nations for known in personnel(nation)):
        raise BadInput(f"The app knows the {name} already, with its place on the ladder: remove this line.")
    return name


def description(counter: Counter) -> str:
    """What `described` reads back as this weapon or vehicle."""
    if counter.kind in VEHICLES:
        kind = "AFV" if counter.kind is Kind.AFV else "landing craft" if is_landing_craft(counter) else "vehicle"
        return f"{kind}, {counter.cvp} CVP, {counter.mp} MP"
    if counter.kind is Kind.GUN:
        return f"{'small Gun' if counter.range == SMALL_GUN_RANGE else 'Gun'}, {counter.cvp} CVP"
    return f"SW, {counter.portage} PP" if counter.kind is Kind.SW else "aircraft"


def described(name: str, nations: Mapping[str, Nation], text: str) -> Counter:
    first, *details = listed(fold(text)) or ("",)
    kind = pick(first, _KINDS, "a kind of counter")
    nation, quality, figures = next(iter(nations.values())), None, {}
    for detail in details:
        if found := re.fullmatch(r"(\S+?) ?(cvp|mp|pp)", detail):
            figures[found[2]] = whole(found[1], 0, 99)
        elif detail in tuple(Quality):
            quality = Quality(detail)
        elif named := [nations[nationality] for nationality in nations if squeeze(nationality) == squeeze(detail)]:
            nation = named[0]
        else:
            known = ("6 CVP", "14 MP", "3 PP", *Quality, *nations)
            raise BadInput(f"{detail!r} does not describe a counter: {likely(detail, known)}")
    if lacking := [unit.upper() for unit in _NEEDED.get(kind, ()) if unit not in figures]:
        raise BadInput(f"Its {' and '.join(lacking)} must be given: add something like ', 5 {lacking[0]}'.")
    morale = 0
    if kind in MMC:
        if not (strength := re.match(r"[0-9]-[0-9]-([0-9]{1,2})\b", name)):
            raise BadInput("A squad, HS or crew is named by its strength: begin its name like 4-4-7.")
        if quality is None and kind is not Kind.CREW:
            raise BadInput(f"Its class must be given: add one of {', '.join(Quality)}.")
        morale = int(strength[1])
    reach, mp = INFANTRY_RANGE, figures.get("mp", 0)
    if kind in VEHICLES:
        reach = mp // 2
    elif kind is Kind.GUN:
        reach = SMALL_GUN_RANGE if first.startswith("small") else GUN_RANGE
    crew = CREW_CVP if kind is Kind.AFV else int(first.startswith("landing"))
    cvp = figures.get("cvp", _USUAL_CVP.get(kind, 2) + crew)
    portage = figures.get("pp", 0)
    # The hull is worth a point at least, so an AFV of very few CVP has no crew to score.
    return Counter(
        nation, name, kind, cvp, quality, morale, 0, portage, reach, mp=mp, crew_cvp=(crew if cvp > crew else 0)
    )
