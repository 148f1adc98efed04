"""VASL's counters that are no unit: markers, the states of units, levels and control."""

import re
from functools import lru_cache

from plcompanion.asl.counters import SMC, Kind, State
from plcompanion.asl.levels import CELLAR, ROOFTOP
from plcompanion.battle.position.markers import MarkerKind
from plcompanion.vasl.counter_names import equipment_name, shown_name

# The first that fits is taken. What a pattern captures is kept as the marker's detail.
_MARKERS = {
    r"Burnt Out Wreck": MarkerKind.BURNT_OUT_WRECK,
    r"(?:\w+ )*(?:DFS 230|Go 242|Horsa|Hamilcar|Waco|CG-4A?)\b.*": MarkerKind.GLIDER,
    r"(.+) Wreck[0-9]?": MarkerKind.WRECK,
    r"(?:([1-3]S) )?Foxhole.*": MarkerKind.FOXHOLE,
    r"Trench.*": MarkerKind.TRENCH,
    r"A-T Ditch": MarkerKind.AT_DITCH,
    r"Sangar": MarkerKind.SANGAR,
    r"Wire": MarkerKind.WIRE,
    r"Panjis?\b.*": MarkerKind.PANJI,
    r"Roadblock.*": MarkerKind.ROADBLOCK,
    r"(?:Reduced )?([0-9]\+[0-9]\+[0-9])? ?(?:Pillbox|PTObox).*": MarkerKind.PILLBOX,
    r"(?:Fort Bldg|Strongpoint) .*": MarkerKind.FORTIFIED_LOCATION,
    r"(?:Lv -?[0-9] |MTR )?Cave\b.*": MarkerKind.CAVE,
    r"([1-5]) AT Minefield": MarkerKind.AT_MINES,
    r"(?:([0-9]+) FP |(Dummy) )?Minefield": MarkerKind.AP_MINES,
    r"(?:L[01] )?(?:Wood|Stone) Rubble.*": MarkerKind.RUBBLE,
    r"Shellholes?": MarkerKind.SHELLHOLE,
    r"(?:\w+ )?Trailbreak": MarkerKind.TRAIL_BREAK,
    r"Flame": MarkerKind.FLAME,
    r"(?:[1-4]-level )?Blaze": MarkerKind.BLAZE,
    r"(?:(?:White|Gray) \+[0-9] )?(?:Smoke|WP)(?: grenade.*)?": MarkerKind.SMOKE,
    r"\w+ (?:OBA )?(AR|SR|FFE ?:[12C])": MarkerKind.ARTILLERY,
    r".* Acq": MarkerKind.ACQUISITION,
    r"\w\w Sniper.*": MarkerKind.SNIPER,
    r"([0-9]+) FP(?: FL)?": MarkerKind.RESIDUAL,
    r"(?:H-t-H )?(?:Melee|CC)": MarkerKind.MELEE,
    r"(?:Veh )?Prep Fire": MarkerKind.PREP_FIRE,
    r"(?:Veh )?First Fire.*": MarkerKind.FIRST_FIRE,
    r"(?:Veh )?Final Fire": MarkerKind.FINAL_FIRE,
    r"Bnd\. Fire": MarkerKind.BOUNDING_FIRE,
    r"Opp\. Fire": MarkerKind.OPPORTUNITY_FIRE,
    r"Int\. (?:Def )?Fire": MarkerKind.INTENSIVE_FIRE,
    r"No (?:Def )?Fire": MarkerKind.NO_FIRE,
    r"(?:Pack-)?TI": MarkerKind.TI,
    r"Wall Advan\w*": MarkerKind.WALL_ADVANTAGE,
    r".*Hull-Down": MarkerKind.HULL_DOWN,
    r"((?:Prisoner|Unarmed) (?:SQ|HS)|POW Leader|MA disabled)": MarkerKind.NOTE,
}
_STATES = {
    r"DM": (State.DESPERATE,),
    r"Pin": (State.PINNED,),
    r"CX": (State.CX,),
    r"Disrupt(?:ed)?": (State.DISRUPTED,),
    r"(?:Upper Level )?Encircled": (State.ENCIRCLED,),
    r"Berserk": (State.BERSERK,),
    r"Fanatic": (State.FANATIC,),
    r"Heroic": (State.HEROIC,),
    r"Wnd Heroic": (State.WOUNDED, State.HEROIC),
    r"Wounded": (State.WOUNDED,),
    r"Low Ammo": (State.SHORT_OF_AMMUNITION,),
    r"(?:Reverse )?Motion": (State.IN_MOTION,),
    r"Immob\.?|Out of Gas": (State.IMMOBILE,),
    r"Aband\.?|Out of Gas Abandoned": (State.ABANDONED,),
    r"Bog|Mired": (State.BOGGED,),
    r"Shock": (State.SHOCKED,),
    r"UK": (State.UK,),
    r"stun|STUN": (State.STUNNED,),
    r"BU": (State.BUTTONED_UP,),
    r"CE": (State.CREW_EXPOSED,),
    r"(?:MA|Gun) Malf": (State.MALFUNCTIONED,),
}
MA_DISABLED = "MA disabled"
PRISONER_KINDS = {"Prisoner SQ": (Kind.SQUAD,), "Prisoner HS": (Kind.HALF_SQUAD, Kind.CREW), "POW Leader": SMC}
FOR_ALL_BENEATH = (State.DESPERATE, State.PINNED, State.CX, State.ENCIRCLED)
"""Any other state belongs to the nearest counter that can have it."""
_LEVEL = re.compile(r"(?:Building|Steeple|Fort Bldg|Strongpoint) (?:Level ([1-9])|(Cellar)|(Roof).*|Ground Level)")
_CONTROL = re.compile(r"(\w\w) Control")


@lru_cache(maxsize=1024)
def marker_called(name: str) -> tuple[MarkerKind, str] | None:
    bare = shown_name(name).bare
    for pattern, kind in _MARKERS.items():
        if found := re.fullmatch(pattern, bare):
            detail = next(filter(None, found.groups()), "").replace("Dummy", "dummy")
            return kind, equipment_name(detail) if kind is MarkerKind.WRECK else detail
    return None


@lru_cache(maxsize=1024)
def states_called(name: str) -> tuple[State, ...]:
    return next((states for pattern, states in _STATES.items() if re.fullmatch(pattern, name)), ())


def level_called(name: str) -> int | None:
    if found := _LEVEL.fullmatch(name):
        return CELLAR if found[2] else ROOFTOP if found[3] else int(found[1] or 0)
    return None


def controlling_nationality(name: str) -> str:
    return found[1].lower() if (found := _CONTROL.fullmatch(name)) else ""
