"""Support weapons, Guns, vehicles and aircraft, with their CVP (A26.21) and redeployment range (2.141)."""

from functools import cache

from plcompanion.asl.counters import Counter, Kind
from plcompanion.asl.nations import Nation

SMALL_GUN_RANGE, GUN_RANGE = 3, 2
_ONE_PP = ("LMG", "FT", "DC", "Radio", "Field Phone")
_AMERICAN_SW = {"MMG": 3, "HMG": 5, "60mm MTR": 5, ".50-cal HMG": 5, "BAZ 43": 1, "BAZ 44": 1, "BAZ 45": 1}
_PORTAGE = {
    Nation.GERMAN: {"MMG": 3, "HMG": 4, "50mm MTR": 5, "ATR": 1, "PSK": 1},
    Nation.RUSSIAN: {"MMG": 5, "HMG": 5, "50mm MTR": 4, "ATR": 1, ".50-cal HMG": 5, "MOL-P": 2},
    Nation.AMERICAN: _AMERICAN_SW,
    Nation.MARINE: _AMERICAN_SW,
    Nation.BRITISH: {"MMG": 4, "HMG": 5, "51mm MTR": 4, "PIAT": 1, "ATR": 1},
    Nation.ITALIAN: {"MMG": 4, "HMG": 5, "45mm MTR": 4, "ATR": 1, "20L ATR": 5},
    Nation.JAPANESE: {"MMG": 3, "HMG": 4, "50mm MTR": 4, ".50-cal HMG": 5, "20L ATR": 5},
    Nation.FINNISH: {"MMG": 3, "HMG": 4, "20L ATR": 4, "47mm MTR": 2, "50mm MTR": 4, "PSK": 1},
    Nation.FRENCH: {"MMG": 4, "HMG": 5, "60mm MTR": 5, "37mm INF": 5, "ATR": 1},
    Nation.ALLIED_MINOR: {"MMG": 4, "HMG": 5, "46mm MTR": 4, "50mm MTR": 3, "ATR": 1, "20L ATR": 5},
}

_AMERICAN_GUNS = ("37mm AT", "81mm MTR", "4.2-in. MTR")
_SMALL_GUNS = {
    Nation.GERMAN: ("3.7cm PaK 35/36", "4.2cm lePaK 41", "5cm PaK 38", "7.5cm leIG 18", "7.5cm LG 40"),
    Nation.RUSSIAN: ("82mm MTR",),
    Nation.AMERICAN: _AMERICAN_GUNS,
    Nation.MARINE: _AMERICAN_GUNS,
    Nation.BRITISH: ("2-pdr AT", "6-pdr AT", "20mm AA", "76mm MTR"),
    Nation.FRENCH: ("47mm SA AT",),
    Nation.ITALIAN: ("20/65 AA",),
    Nation.JAPANESE: ("47L AT", "70* INF", "75* INF"),
}
_BIGGER_GUNS = {
    Nation.GERMAN: ("8.8cm FlaK",),
    Nation.BRITISH: ("25-pdr ART",),
    Nation.FRENCH: ("75 mle 1897",),
    Nation.FINNISH: ("75 mle 1897",),
    Nation.JAPANESE: ("75* ART", "105 ART"),
}

# Each is its MP and its CVP, crew included.
_AMERICAN_AFV = {
    "M3A1": (18, 5),
    "M5A1": (17, 6),
    "M4A3": (15, 6),
    "M4A3(75)W": (15, 7),
    "M4A3(105)": (15, 7),
    "POA-CWS-H1": (13, 7),
    "M18 GMC": (24, 5),
    "M7 HMC": (14, 5),
}
_AFV = {
    Nation.GERMAN: {
        "PzKpfw IIIH": (13, 6),
        "PzKpfw IIIJ": (13, 6),
        "PzKpfw IIIL": (13, 6),
        "PzKpfw IIIN": (13, 6),
        "PSW 232": (33, 5),
        "SPW 251/1": (16, 5),
    },
    Nation.RUSSIAN: {"BT-5 M34": (22, 5)},
    Nation.AMERICAN: _AMERICAN_AFV,
    Nation.MARINE: _AMERICAN_AFV,
    Nation.BRITISH: {
        "Mark VIB": (18, 5),
        "Matilda II": (9, 7),
        "Sherman II(a)": (13, 7),
        "Sherman III(a)": (14, 6),
        "Sherman VC(a)": (13, 6),
    },
    Nation.FRENCH: {"R35": (8, 6), "AMD 50 AM": (20, 5)},
    Nation.JAPANESE: {
        "Type 95 HA-GO": (15, 5),
        "Type 97A CHI-HA": (14, 5),
        "Type 97B CHI-HA": (14, 5),
        "Type 1 CHI-HE": (16, 6),
        "Type 1 HO-NI": (14, 5),
        "Type 4 HO-RO": (13, 5),
        "Type 1 HO-KI": (16, 2),
    },
}
_AMERICAN_TRANSPORT = {
    "Jeep": (37, 1),
    "Jeep MMG": (37, 4),
    "Jeep HMG": (37, 4),
    "1 1/2-ton Truck": (28, 1),
    "2 1/2-ton Truck": (28, 1),
    "LCV": (5, 3),
    "LCVP": (5, 5),
}
_TRANSPORT = {
    Nation.GERMAN: {"Kfz 1": (30, 1), "Kfz 1 MG": (30, 4), "SdKfz 2": (22, 1), "SdKfz 7": (17, 1), "SdKfz 11": (18, 1)},
    Nation.AMERICAN: _AMERICAN_TRANSPORT,
    Nation.MARINE: _AMERICAN_TRANSPORT,
    Nation.BRITISH: {"Jeep": (37, 1), "Jeep MMG": (37, 4), "Jeep HMG": (37, 4), "3-ton Lorry": (24, 1)},
    Nation.JAPANESE: {"Type 92 I-KE": (9, 1), "Type 94 Truck": (23, 1), "Type 97 Truck": (26, 1), "Shohatsu": (4, 4)},
}
_LANDING_CRAFT = ("LCV", "LCVP", "Shohatsu")
_ARMED_CARS = ("Jeep MMG", "Jeep HMG", "Kfz 1 MG")
_ARMORED_CARRIERS = ("SPW 251/1", "Type 1 HO-KI")
_CREWS = {"Type 1 HO-KI": 0} | dict.fromkeys(_ARMED_CARS, 2) | dict.fromkeys(_LANDING_CRAFT, 1)
"""In CVP. Any other AFV's crew is worth two, and an unarmed vehicle has none (A26.21)."""
CREW_CVP = 2
_DOUBTS = {
    "Sherman VC(a)": "some count it as 7 CVP",
    "Type 1 HO-KI": "some count it as 1 CVP",
    "LCVP": "its MP are taken from the LCV",
}
_AIRCRAFT = ("'39 FB", "'42 FB", "'44 FB")


def _vehicle(nation: Nation, name: str, kind: Kind, mp: int, cvp: int) -> Counter:
    crew = _CREWS.get(name, CREW_CVP if kind is Kind.AFV else 0)
    return Counter(nation, name, kind, cvp, range=mp // 2, mp=mp, doubt=_DOUBTS.get(name, ""), crew_cvp=crew)


@cache
def equipment(nation: Nation) -> dict[str, Counter]:
    """A nation's weapons and vehicles, by name."""
    portage = dict.fromkeys(_ONE_PP, 1) | _PORTAGE[nation]
    counters = [
        *(Counter(nation, name, Kind.SW, 0, portage=points) for name, points in portage.items()),
        *(Counter(nation, name, Kind.GUN, 2, range=SMALL_GUN_RANGE) for name in _SMALL_GUNS.get(nation, ())),
        *(Counter(nation, name, Kind.GUN, 2, range=GUN_RANGE) for name in _BIGGER_GUNS.get(nation, ())),
        *(
            _vehicle(nation, name, kind, mp, cvp)
            for kind, vehicles in ((Kind.AFV, _AFV), (Kind.VEHICLE, _TRANSPORT))
            for name, (mp, cvp) in vehicles.get(nation, {}).items()
        ),
        *(Counter(nation, name, Kind.AIRCRAFT, 2) for name in _AIRCRAFT),
    ]
    return {counter.name: counter for counter in counters}


def may_carry_passengers(afv: Counter) -> bool:
    """Nothing says that an AFV which the players describe cannot."""
    return afv.name in _ARMORED_CARRIERS or afv.name not in equipment(afv.nation)


def is_landing_craft(counter: Counter) -> bool:
    return counter.kind is Kind.VEHICLE and counter.crew_cvp == 1
