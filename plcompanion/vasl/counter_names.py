"""VASL's names for units and weapons, as the app's counters."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from plcompanion.asl import infantry
from plcompanion.asl.counters import BEARERS, Counter, Kind, State
from plcompanion.asl.nations import Nation
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.vasl.game_file import VaslCounter

_STATE_WORDS = {
    **dict.fromkeys(("broken", "brk"), State.BROKEN),
    **dict.fromkeys(("dm", "dismantled"), State.DISMANTLED),
    **dict.fromkeys(("wnd", "wnd."), State.WOUNDED),
    "berserk": State.BERSERK,
    "fanatic": State.FANATIC,
    "heroic": State.HEROIC,
    "malf": State.MALFUNCTIONED,
    "bu": State.BUTTONED_UP,
    "ce": State.CREW_EXPOSED,
}
_STATE = re.compile(r"(?i)\b(?:broken|brk|dismantled|berserk|fanatic|heroic|malf|bu|ce)\b|\bwnd\b\.?|\bdm(?=[ 0-9])")
_FACING = re.compile(r" (?P<arc>[vt]?ca)(?P<way>[1-6])\b")
_NO_MATTER = re.compile(r"Lmb[dr]|Assembled|Damaged|\+1 vs Italians|'44-'45| [PS]tca[1-6]| Ramp Down| w/o? bomb")
_MMC = re.compile(
    r"(?P<striped>str |striped )?(?P<figures>[0-9]-[0-9]-[0-9]) (?P<class>[\w ]*?) ?(?P<size>sq|hs|cr|SFCP)", re.I
)
_LEADER = re.compile(r"(?P<morale>10|[6-9])(?P<modifier>[-+][0-3])(?: (?P<arm>\w+))?")
_HERO = re.compile(r"(?:T-H )?Hero(?: \w+)?")
_ANYONES = re.compile(
    r"(?:Skis|Ahkio|Sledge|Wagon|Horse|Bicycle|Cycle|Sidecar|(?:Assault|Motor) Boat|(?:Large )?Raft)(?: \([1-3]\))?"
)
_SIZES = {"sq": Kind.SQUAD, "hs": Kind.HALF_SQUAD, "cr": Kind.CREW, "sfcp": Kind.CREW}

# Each turns VASL's name into the app's for that same counter. A name that none fits is looked for as it stands.
# The app has one MG of each weight and one mortar of each calibre, whoever made it.
_EQUIPMENT = {
    r"PzKw (.+)": r"PzKpfw \1",
    r"([LMH]MG)(?: ?\(\w+\)| 2)": r"\1",
    r"\.50-cal.*": ".50-cal HMG",
    r"107\* MTR M2": "4.2-in. MTR",
    r"([0-9]{2})\*? MTR.*": r"\1mm MTR",
    r"Jeep\(a\)( MMG)?": r"Jeep\1",
    r"LCVP <6/43": "LCV",
    r"('(?:39|42|44)) [A-Z]{2} FB": r"\1 FB",
    r"PSW 232 \(8 rad\)": "PSW 232",
    r"(Type 9[47]) tr": r"\1 Truck",
    r"37\* INF": "37mm INF",
    r"37LL? AT M3A1": "37mm AT",
    r"37L AT PaK 35/36": "3.7cm PaK 35/36",
    r"40LL AT lePaK 41": "4.2cm lePaK 41",
    r"50L AT PaK 38": "5cm PaK 38",
    r"75\* INF leIG 18": "7.5cm leIG 18",
    r"75\* RCL LG 40": "7.5cm LG 40",
    r"88L AA FlaK 18(?: o\. 36)?": "8.8cm FlaK",
    r"40L AT OQF 2pdr": "2-pdr AT",
    r"57L AT OQF 6pdr(?: 7cwt)?": "6-pdr AT",
    r"20L AA OQF": "20mm AA",
    r"88 ART OQF 25pdr": "25-pdr ART",
    r"20L AA 20/65": "20/65 AA",
    r"47L AT SA mle 37(?: APX)?(?: <41)?": "47mm SA AT",
    r"75 ART mle 1897": "75 mle 1897",
}
_TOLD_APART = {"75 ART": "75 ART Type 90"}
"""The app ignores the star in a name, and would take this for the 75* ART."""


class ShownName(NamedTuple):
    """A counter's name in VASL, taken apart."""

    bare: str
    states: frozenset[State]
    facing: str


@lru_cache(maxsize=1024)
def shown_name(name: str) -> ShownName:
    states = frozenset(_STATE_WORDS[word.lower()] for word in _STATE.findall(name))
    facing = " ".join(f"{arc.upper()} {way}" for arc, way in _FACING.findall(name))
    bare = " ".join(_NO_MATTER.sub("", _STATE.sub("", _FACING.sub("", name))).split())
    return ShownName(_TOLD_APART.get(bare, bare), states, facing)


def is_personnel(counter: VaslCounter) -> bool:
    bare = shown_name(counter.name).bare
    return any(pattern.fullmatch(bare) for pattern in (_MMC, _LEADER, _HERO))


def is_unit(counter: VaslCounter) -> bool:
    """Whether its name is one of infantry, a vehicle or a Gun, though the app may not have that counter."""
    bare = shown_name(counter.name).bare
    is_equipment = " vca" in counter.name or re.match(r"PzKw |[0-9.]+\*?L* (?:AA|ART|AT|INF|MTR|RCL)\b", bare)
    return bool(is_equipment) or is_personnel(counter)


def is_armor_leader(counter: VaslCounter) -> bool:
    """VASL gives him no nationality."""
    leader = _LEADER.fullmatch(shown_name(counter.name).bare)
    return leader is not None and leader["arm"] == "AL"


def is_anyones(counter: VaslCounter) -> bool:
    """Skis, boats and the like have the colour of whichever tray they were taken from."""
    return bool(_ANYONES.fullmatch(shown_name(counter.name).bare))


def is_marine(counter: VaslCounter) -> bool:
    mmc = _MMC.fullmatch(shown_name(counter.name).bare)
    return mmc is not None and "M" in mmc["class"]


def find_counter(counter: VaslCounter, catalogue: CounterCatalogue, nations: Collection[Nation]) -> Counter | None:
    """With the states that its name gives."""
    bare, states, _ = shown_name(counter.name)
    own = [counter for counter in catalogue.counters if counter.nation in nations]
    if mmc := _MMC.fullmatch(bare):
        found = _mmc(mmc, own)
        states |= {State.ENGINEERS} if "AE" in mmc["class"] else set()
    elif leader := _LEADER.fullmatch("8+1" if bare == "fiLDR" else bare):  # VASL has no name for that grade.
        found = _leader(leader, counter, own, wounded=State.WOUNDED in states)
    else:
        names = ["hero"] if _HERO.fullmatch(bare) else [equipment_name(bare), bare]
        found = next(
            (counter for name in names for counter in catalogue.named(name) if counter.nation in nations), None
        )
    return found and found.given(*(state for state in states if found.kind in BEARERS[state]))


@lru_cache(maxsize=1024)
def equipment_name(name: str) -> str:
    matches = ((re.fullmatch(theirs, name), ours) for theirs, ours in _EQUIPMENT.items())
    return next((match.expand(ours) for match, ours in matches if match), name)


def _mmc(name: re.Match[str], own: list[Counter]) -> Counter | None:
    kind = _SIZES[name["size"].lower()]
    alike = [counter for counter in own if counter.strength == name["figures"] and counter.kind is kind]
    plain, striped = (
        [counter for counter in alike if ("striped" in counter.name) == wanted] for wanted in (False, True)
    )
    if not name["striped"]:
        return next(iter(plain), None)
    if name["striped"].lower() == "str ":  # These have their reduced figures.
        return next(iter(striped), None)
    if kind is Kind.CREW:
        return next((counter for counter in own if counter.kind is kind and "striped" in counter.name), None)
    return infantry.striped(plain[0]) if plain else None


def _leader(name: re.Match[str], counter: VaslCounter, own: list[Counter], *, wounded: bool) -> Counter | None:
    grades = [(int(name["morale"]), int(name["modifier"]))]
    if wounded and counter.nationality == "ja":  # VASL shows his lowered figures.
        grades.insert(0, (grades[0][0] + 1, grades[0][1] - 1))
    kind = Kind.ARMOR_LEADER if name["arm"] == "AL" else Kind.LEADER
    kind = Kind.COMMISSAR if counter.names[0].endswith("COM") else kind
    alike = {(counter.morale, counter.leadership): counter for counter in reversed(own) if counter.kind is kind}
    return next((alike[grade] for grade in grades if grade in alike), None)
