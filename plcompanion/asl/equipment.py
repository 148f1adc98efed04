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
    "1 1/2-ton Truck": (28, 1),
    "2 1/2-ton Truck": (28, 1),
    "LCV": (5, 3),
    "LCVP": (5, 5),
}
_TRANSPORT = {
    Nation.GERMAN: {"Kfz 1": (30, 1), "Kfz 1 MG": (30, 4), "SdKfz 2": (22, 1), "SdKfz 7": (17, 1), "SdKfz 11": (18, 1)},
    Nation.AMERICAN: _AMERICAN_TRANSPORT,
    Nation.MARINE: _AMERICAN_TRANSPORT,
    Nation.BRITISH: {"Jeep": (37, 1), "Jeep MMG": (37, 4), "3-ton Lorry": (24, 1)},
    Nation.JAPANESE: {"Type 92 I-KE": (9, 1), "Type 94 Truck": (23, 1), "Type 97 Truck": (26, 1), "Shohatsu": (4, 4)},
}
_LANDING_CRAFT = ("LCV", "LCVP", "Shohatsu")
_CREWS = {"Type 1 HO-KI": 0, "Jeep MMG": 2, "Kfz 1 MG": 2} | dict.fromkeys(_LANDING_CRAFT, 1)
"""In CVP. Any other AFV's crew is worth two, and an unarmed vehicle has none (A26.21)."""
CREW_CVP = 2
_DOUBTS = {
    "Sherman VC(a)": "some count it as 7 CVP",
    "Type 1 HO-KI": "some count it as 1 CVP",
} | dict.fromkeys(_LANDING_CRAFT, "check its CVP in G12.84")
_AIRCRAFT = ("'39 FB", "'42 FB", "'44 FB")

ALSO_CALLED: dict[str | tuple[Nation, str], str] = {
    "LMG": "MG",
    "MMG": "MG",
    "HMG": "MG",
    ".50-cal HMG": "MG 50 M2",
    "BAZ 43": "1943",
    "BAZ 44": "1944",
    "BAZ 45": "1945",
    "20L ATR": "20 Lahti",
    "45mm MTR": "light Brixia",
    "46mm MTR": "light",
    "47mm MTR": "light",
    "50mm MTR": "light",
    "51mm MTR": "light 2-in. 50 OML",
    "60mm MTR": "light M2 mortier de mle 35",
    (Nation.JAPANESE, "50mm MTR"): "light knee Type 89 heavy grenade launcher",
    (Nation.GERMAN, "50mm MTR"): "light leGrW GrW",
    (Nation.BRITISH, "ATR"): "Boys",
    (Nation.BRITISH, "LMG"): "MG Bren",
    (Nation.BRITISH, "MMG"): "MG Vickers",
    (Nation.BRITISH, "HMG"): "MG Vickers",
    "37mm INF": "gun canon de mle 16 TR",
    "3.7cm PaK 35/36": "37L AT 35 36 g",
    "4.2cm lePaK 41": "40LL AT PaK le",
    "5cm PaK 38": "50L AT",
    "7.5cm leIG 18": "INF IG le",
    "7.5cm LG 40": "RCL recoilless",
    "8.8cm FlaK": "88L AA 18 o 36",
    "37mm AT": "37LL 37L M3 M3A1",
    "81mm MTR": "M1 medium",
    "4.2-in. MTR": "107 M2 chemical heavy",
    "2-pdr AT": "40 40L OQF",
    "6-pdr AT": "57 57L OQF 7 cwt",
    "20mm AA": "20L OQF",
    "25-pdr ART": "88 OQF",
    "76mm MTR": "3-in. OML medium",
    "47mm SA AT": "47L canon de AC mle APX",
    "75 mle 1897": "ART field canon de 97 French",
    "20/65 AA": "20 20L Breda cannone mitr mitragliera da",
    "47L AT": "47 Type 1",
    "70* INF": "Type 92 battalion",
    "75* INF": "Type 41 Year mountain",
    "75* ART": "Type 38 Year field",
    "105 ART": "Type 91 field",
    "M3A1": "M3 Stuart light",
    "M5A1": "M5 Stuart light",
    "M4A3": "M4 Sherman medium",
    "M4A3(75)W": "M4 Sherman medium",
    "M4A3(105)": "M4 Sherman medium",
    "POA-CWS-H1": "Sherman flame throwing",
    "M18 GMC": "Hellcat TD",
    "M7 HMC": "Priest SPA",
    "PzKpfw IIIH": "Mark Ausf medium",
    "PzKpfw IIIJ": "Mark Ausf medium",
    "PzKpfw IIIL": "Mark Ausf medium",
    "PzKpfw IIIN": "Mark Ausf medium",
    "PSW 232": "SdKfz AC 8 rad",
    "SPW 251/1": "SdKfz 251 HT Hanomag",
    "Kfz 1": "Kubelwagen Kübelwagen Kubel Kuebelwagen",
    "SdKfz 2": "Kettenkrad",
    "BT-5 M34": "light",
    "Mark VIB": "Vickers light tankette",
    "Matilda II": "Mark A12 medium",
    "Sherman II(a)": "medium M4A1 M4",
    "Sherman III(a)": "medium M4A2 M4",
    "Sherman VC(a)": "medium M4 Firefly",
    "R35": "Renault light",
    "AMD 50 AM": "AC Laffly",
    "Type 95 HA-GO": "light",
    "Type 97A CHI-HA": "medium",
    "Type 97B CHI-HA": "medium Shinhoto",
    "Type 1 CHI-HE": "medium I",
    "Type 1 HO-NI": "TD I",
    "Type 4 HO-RO": "SPA",
    "Type 1 HO-KI": "APC",
    "82mm MTR": "BM obr 37 medium",
    "SdKfz 7": "prime mover",
    "SdKfz 11": "prime mover",
    "Type 92 I-KE": "prime mover",
    "Jeep": "1/4-ton",
    "2 1/2-ton Truck": "deuce",
    "LCV": "LC Higgins boat",
    "Shohatsu": "LC",
    "'39 FB": "1939",
    "'42 FB": "1942",
    "'44 FB": "1944",
}
"""More words for a counter, by its name or by its nation and name: its calibre, its class and its nicknames."""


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


def is_landing_craft(counter: Counter) -> bool:
    return counter.kind is Kind.VEHICLE and counter.crew_cvp == 1
