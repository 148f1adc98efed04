"""One side's part of the card."""

from plcompanion.asl.nations import Nation
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.engine.basics.spelling import likely, squeeze
from plcompanion.games.platoon_leader.card.model import Nationality, SideCard
from plcompanion.games.platoon_leader.card.reader.forces import ForcesReader, read_ob
from plcompanion.games.platoon_leader.card.reader.fortifications import read_fortifications
from plcompanion.games.platoon_leader.card.reader.groups import read_groups
from plcompanion.games.platoon_leader.card.reader.special_rules import SpecialRules
from plcompanion.games.platoon_leader.card.reader.timing import Calendar
from plcompanion.games.platoon_leader.tables.reph import Intensity
from plcompanion.tabletop.card.entry import DocumentEntry
from plcompanion.tabletop.card.new_counters import read_new_counters
from plcompanion.tabletop.card.values import (
    DRM,
    REMARK,
    YES_OR_NO,
    ValueForm,
    number,
    one_of,
    optional,
    pick,
    words,
)

_NATIONALITY_KEYS = ("counters", "ELR", "leader DRM", "promotion DRM", "OBA DRM", "commissars")
_SIDE_KEYS = (
    *("name", "nationalities", "ELR", "SAN", "CP", "FP", "CP DRM", "intensity", "CVP cap", "entry", "friendly edge"),
    *("set-up area", "OB", "groups", "new counters", "fortifications", "rules", "campaign balance", "initial balance"),
)
_NATIONS = {nation.adjective: nation for nation in Nation}
_SHORT_NAME = words(20)
_ELR = number(0, 5, (2, 4))
_INTENSITY: ValueForm[Intensity | None] = one_of(
    {**{level.value: level for level in Intensity}, "fixed": None}, "a level"
)


def read_side_names(side: DocumentEntry) -> list[str]:
    """What the side is called, and then its nationalities."""
    nationalities = side["nationalities"].node
    return [side["name"].value(_SHORT_NAME), *(nationalities if isinstance(nationalities, dict) else ())]


def read_side(side: DocumentEntry, calendar: Calendar) -> SideCard:
    name = side["name"].value(_SHORT_NAME)
    parts = {entry.key: entry for entry in side["nationalities"].children()}
    side.allow(*_SIDE_KEYS, *(() if parts else _NATIONALITY_KEYS))
    for key, entry in parts.items():
        entry.allow(*_NATIONALITY_KEYS)
        with entry.checking("A nationality's name"):
            _SHORT_NAME.parse(key)
    parts = parts or {name: side}
    found = {key: _nation(key, entry) for key, entry in parts.items()}
    nations = {key: nation or Nation.GERMAN for key, nation in found.items()}
    own_counters = read_new_counters(side["new counters"], nations)
    catalogue = CounterCatalogue(nations, own_counters) if all(found.values()) else None
    forces = ForcesReader(name, tuple(parts), catalogue, side.reading)
    groups = read_groups(side["groups"], forces)
    rules = SpecialRules(forces, calendar)
    return SideCard(
        name=name,
        elr=_elr(name, side, parts),
        san=side["SAN"].figure(f"{name} SAN", number(0, 7, (2, 4))),
        cp=side["CP"].figure(f"{name} CP", number(0, 999, (9, 20))),
        fp=side["FP"].figure(f"{name} FP", number(0, 999, (0, 40)), "0"),
        ob=read_ob(side["OB"], forces),
        nationalities=tuple(_nationality(key, nations[key], entry) for key, entry in parts.items()),
        cp_drm=side["CP DRM"].figure(f"{name} CP DRM", DRM, "0"),
        intensity=side["intensity"].figure(f"{name} intensity", _INTENSITY),
        cvp_cap=side["CVP cap"].figure(f"{name} CVP cap", optional(number(1, 9999, (70, 100))), "none"),
        entry=side["entry"].figure(f"{name} entry", REMARK, ""),
        edge=side["friendly edge"].figure(f"{name} friendly edge", REMARK, ""),
        set_up_area=side["set-up area"].value(REMARK, ""),
        groups=groups,
        fortifications=read_fortifications(side["fortifications"], name, calendar),
        terms=rules.read(side["rules"]),
        balance=(
            *rules.balance(side["campaign balance"], initial=False),
            *rules.balance(side["initial balance"], initial=True),
        ),
        own_counters=own_counters,
    )


def _nation(name: str, part: DocumentEntry) -> Nation | None:
    if part["counters"].node is not None:
        return part["counters"].value(ValueForm(lambda text: pick(text, _NATIONS, "a set of counters"), None))
    nation = next((nation for nation in Nation if squeeze(nation) == squeeze(name)), None)
    if nation is None and name != _SHORT_NAME.stand_in:
        hint = likely(name, _NATIONS, f"add 'counters:' and one of {', '.join(_NATIONS)}.")
        part["name"].complain(f"The app has no {name} counters: {hint}")
    return nation


def _nationality(name: str, nation: Nation, part: DocumentEntry) -> Nationality:
    return Nationality(
        name,
        nation,
        leader_drm=part["leader DRM"].figure(f"{name} leader DRM", DRM, "0"),
        promotion_drm=part["promotion DRM"].figure(f"{name} promotion DRM", DRM, "0"),
        oba_drm=part["OBA DRM"].figure(f"{name} OBA DRM", DRM, "0"),
        commissars=part["commissars"].value(YES_OR_NO, "no"),
    )


def _elr(name: str, side: DocumentEntry, parts: dict[str, DocumentEntry]) -> dict[str, int]:
    if not any(part is not side and part["ELR"].node is not None for part in parts.values()):
        parts = {name: side}
    elif side["ELR"].node is not None:
        side["ELR"].complain("ELR is given for the side and for a nationality: keep one for the side, or one for each.")
    return {key: part["ELR"].figure(f"{key} ELR", _ELR) for key, part in parts.items()}
