"""The markers that a position can hold, and the ways that players write them."""

import re
from functools import cache

from plcompanion.asl.levels import HEX_NAME
from plcompanion.engine.basics.wording import Worded


class MarkerKind(Worded):
    FOXHOLE = "foxhole"
    SANGAR = "sangar"
    TRENCH = "trench"
    AT_DITCH = "A-T ditch"
    WIRE = "wire"
    PANJI = "panji"
    ROADBLOCK = "roadblock"
    TETRAHEDRON = "tetrahedron"
    PILLBOX = "pillbox"
    FORTIFIED_LOCATION = "Fortified Location"
    TUNNEL = "tunnel"
    CAVE = "cave"
    AP_MINES = "A-P mines"
    AT_MINES = "A-T mines"
    AB_MINES = "A-B mines"
    TRIP_FLARE = "trip flare"
    SET_DC = "Set DC"
    RUBBLE = "rubble"
    SHELLHOLE = "shellhole"
    TRAIL_BREAK = "Trail Break"
    COLLAPSED_HUT = "collapsed hut"
    WRECK = "wreck"
    BURNING_WRECK = "burning wreck"
    BURNT_OUT_WRECK = "burnt-out wreck"
    GLIDER = "glider"
    FLAME = "Flame"
    BLAZE = "Blaze"
    LOOSE_WEAPON = "unpossessed"
    CONCEALMENT = "?"
    SMOKE = "SMOKE"
    DUST = "dust"
    SNIPER = "sniper"
    ARTILLERY = "OBA"
    ACQUISITION = "Acquired"
    RESIDUAL = "Residual FP"
    MELEE = "Melee"
    PREP_FIRE = "Prep Fire"
    BOUNDING_FIRE = "Bounding Fire"
    FIRST_FIRE = "First Fire"
    FINAL_FIRE = "Final Fire"
    INTENSIVE_FIRE = "Intensive Fire"
    OPPORTUNITY_FIRE = "Opportunity Fire"
    NO_FIRE = "No Fire"
    TI = "TI"
    WALL_ADVANTAGE = "Wall Advantage"
    HULL_DOWN = "Hull Down"
    STARSHELL = "starshell"
    GUNFLASH = "gunflash"
    NOTE = "note"


MINES = (MarkerKind.AP_MINES, MarkerKind.AT_MINES, MarkerKind.AB_MINES)
ENTRENCHMENTS = (MarkerKind.FOXHOLE, MarkerKind.SANGAR, MarkerKind.TRENCH, MarkerKind.AT_DITCH)
FORTIFICATIONS = tuple(MarkerKind)[: tuple(MarkerKind).index(MarkerKind.RUBBLE)]
GUN_SHELTERS = (MarkerKind.PILLBOX, MarkerKind.FORTIFIED_LOCATION)
WRECKS = (MarkerKind.WRECK, MarkerKind.BURNING_WRECK, MarkerKind.BURNT_OUT_WRECK)
FIRES = (MarkerKind.FLAME, MarkerKind.BLAZE, MarkerKind.BURNING_WRECK)
OF_ONE_BATTLE = tuple(MarkerKind)[tuple(MarkerKind).index(MarkerKind.CONCEALMENT) : -1]

_MINES = r"mine(?:s|fields?| factors?)?"
# These are said of a unit, so they may stand anywhere beside its name.
_OF_A_UNIT = {
    MarkerKind.PREP_FIRE: r"prep(?:[- ]?fired?|ped)?",
    MarkerKind.BOUNDING_FIRE: r"bound(?:ing)?(?: first)? fired?|bff",
    MarkerKind.FIRST_FIRE: r"(?:first|1st)[- ]fired?",
    MarkerKind.FINAL_FIRE: r"final[- ]fired?",
    MarkerKind.INTENSIVE_FIRE: r"intensive[- ]fired?",
    MarkerKind.OPPORTUNITY_FIRE: r"op(?:p|portunity)?[- ]fire",
    MarkerKind.NO_FIRE: r"no fire",
    MarkerKind.TI: r"ti",
    MarkerKind.WALL_ADVANTAGE: r"wall adv(?:antage)?|wa",
    MarkerKind.HULL_DOWN: r"hull[- ]?down|hd",
}
_SAID_OF_A_UNIT = "|".join(_OF_A_UNIT.values())
ASIDE = re.compile(rf"\[[^\]]*\]|\((?:{_SAID_OF_A_UNIT})\)|\b(?:{_SAID_OF_A_UNIT})\b", re.IGNORECASE)
"""A marker that needs no comma to part it from a counter."""
# The first that fits is taken.
_SPELLINGS = {
    **_OF_A_UNIT,
    MarkerKind.STARSHELL: r"star ?shells?",
    MarkerKind.GUNFLASH: r"gun ?flash(?:es)?",
    MarkerKind.GLIDER: r"gliders?",
    MarkerKind.BURNING_WRECK: r"(?:burning|blazing|flaming) (?:(?P<inside>.+) )?wrecks?",
    MarkerKind.BURNT_OUT_WRECK: r"burn(?:t|ed)[- ]?out (?:(?P<inside>.+) )?wrecks?",
    MarkerKind.WRECK: r"wreck(?:s|ed)?",
    MarkerKind.FOXHOLE: r"fox ?holes?|fh",
    MarkerKind.SANGAR: r"sangars?",
    MarkerKind.TRENCH: r"trench(?:es)?",
    MarkerKind.AT_DITCH: r"(?:a-?t |anti-?tank )?ditch(?:es)?",
    MarkerKind.WIRE: r"(?:barbed )?wires?",
    MarkerKind.PANJI: r"p[au]njis?",
    MarkerKind.ROADBLOCK: r"road ?blocks?",
    MarkerKind.TETRAHEDRON: r"tetrahedr(?:a|ons?)",
    MarkerKind.PILLBOX: r"pill ?box(?:es)?|bunkers?|pb",
    MarkerKind.FORTIFIED_LOCATION: r"fortified (?:location|building|bldg)",
    MarkerKind.TUNNEL: r"tunnels?",
    MarkerKind.CAVE: r"caves?",
    MarkerKind.AT_MINES: rf"(?:a-?t|anti-?tank) {_MINES}",
    MarkerKind.AB_MINES: rf"(?:a-?b|anti-?boat) {_MINES}",
    MarkerKind.AP_MINES: rf"(?:known )?(?:a-?p |anti-?personnel )?{_MINES}|(?<=[0-9] )a-?p",
    MarkerKind.TRIP_FLARE: r"trip ?flares?",
    MarkerKind.SET_DC: r"set dcs?",
    MarkerKind.RUBBLE: r"rubbled?",
    MarkerKind.SHELLHOLE: r"shell ?holes?|craters?",
    MarkerKind.TRAIL_BREAK: r"trail[- ]?breaks?|tb",
    MarkerKind.COLLAPSED_HUT: r"collapsed huts?",
    MarkerKind.FLAME: r"flames?",
    MarkerKind.BLAZE: r"blazes?|fires?",
    MarkerKind.LOOSE_WEAPON: r"unpossessed",
    MarkerKind.CONCEALMENT: r'"?\?"?|concealment|dumm(?:y|ies)|(?P<inside>cloak(?:ed|ing)?(?: counter)?(?: [a-z])?)',
    MarkerKind.SMOKE: r"smoke",
    MarkerKind.DUST: r"dust",
    MarkerKind.SNIPER: r"snipers?",
    MarkerKind.ARTILLERY: r"oba|(?P<inside>ffe[: ]?[12c]?|sr|ar)",
    MarkerKind.ACQUISITION: r"acq(?:uired|uisition)?",
    MarkerKind.RESIDUAL: r"resid(?:ual)?(?: fp)?",
    MarkerKind.MELEE: r"melee|cc",
}
# What may be said of a marker: figures, hexsides and a few words. In brackets anything may, but for the figures
# of a unit, or "trench (668)" would lose its squad.
_DETAIL = (
    rf"(?:[+-][0-9]|[0-9]{{1,2}}(?: ?(?:s|sq|squads?|fp|factors?)\b)?(?![-+0-9])|[0-9]\+[0-9]\+[0-9]"
    rf"|{HEX_NAME}(?:/{HEX_NAME})*|ca|to|facing|hexsides?|stone|wood(?:en)?|dispersed|wp|dummy)"
)
_COUNTED = re.compile(r"(?P<first>[1-9][0-9]?) ?[x×] ?(?P<rest>.+)|(?P<start>.+?) ?[x×] ?(?P<last>[1-9][0-9]?)", re.I)
_INFANTRY = re.compile(r"(?<![\w/+.-])(?:[1-8]-?[2-6]-?[6-9]|(?:10|[6-9])[-+][0-3])(?![\w/+-])")
_PILLBOX_FIGURES = re.compile(r"(?<![\w/+.-])[1-3](?:-?3-?5|-?5-?7)(?![\w/+-])")
"""Players write a pillbox's 1+3+5 as 1-3-5 or 135 too. No MMC has a pillbox's figures."""
_HAVE_A_STRENGTH = (*MINES, MarkerKind.FOXHOLE, MarkerKind.RESIDUAL)
"""A bare figure before one of these is its size. Before any other it is how many there are."""


def read_marker(item: str) -> tuple[int, MarkerKind, str] | None:
    """How many, of what, and what else was said. None if the item is no marker."""
    count, item = 1, re.sub(r"^([0-9]+)(?=a-?[pt]\b)", r"\1 ", item, flags=re.IGNORECASE)
    if re.search(_SPELLINGS[MarkerKind.PILLBOX], item, re.IGNORECASE) and not item.startswith("["):
        item = _PILLBOX_FIGURES.sub(lambda found: "+".join(re.findall("[0-9]", found[0])), item)
    if counted := _COUNTED.fullmatch(item):
        count, item = int(counted["first"] or counted["last"]), counted["rest"] or counted["start"]
    if item.startswith("[") and item.endswith("]") and "] " not in item:
        item = item[1:-1].strip()
        if not re.fullmatch(_SAID_OF_A_UNIT, item, re.IGNORECASE):
            return count, MarkerKind.NOTE, item
    if ASIDE.fullmatch(item):
        item = item.strip("()")
    if _INFANTRY.search(item):
        return None
    for kind, spelling in _SPELLINGS.items():
        if re.search(spelling, item, re.IGNORECASE) and (found := _pattern(kind).fullmatch(item)):
            before = found["before"] or ""
            if before.isdecimal() and int(before) and kind not in _HAVE_A_STRENGTH and int(before) < 20:
                count, before = count * int(before), ""
            said = (before, found.groupdict().get("inside"), found["after"], found["aside"])
            return count, kind, " ".join(filter(None, said))
    return None


@cache
def _pattern(kind: MarkerKind) -> re.Pattern[str]:
    """Each is compiled when it is first needed: all of them together would add a tenth to the app's start."""
    detail = r".+?" if kind in WRECKS else rf"{_DETAIL}(?: {_DETAIL})*"
    whole = rf"(?:(?P<before>{detail}) )?(?:{_SPELLINGS[kind]})(?: ?\((?P<aside>.+)\)| (?P<after>{detail}))?"
    return re.compile(whole, re.IGNORECASE)


def is_cloaking(kind: MarkerKind, detail: str) -> bool:
    return kind is MarkerKind.CONCEALMENT and detail.lower().startswith("cloak")


def marker_words(kind: MarkerKind, detail: str) -> str:
    if kind is MarkerKind.NOTE:
        return f"[{detail}]"
    return f"{kind} ({detail})" if detail else kind.value
