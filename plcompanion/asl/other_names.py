"""What else players call each weapon and vehicle."""

from typing import NamedTuple

from plcompanion.asl.counters import Counter
from plcompanion.asl.nations import Nation


class OtherNames(NamedTuple):
    whole: str = ""
    """Names that no other counter of the nation has in ASL, with commas between them."""
    short: str = ""
    """Names that it shares with others, which may be counters that the app lacks."""
    details: str = ""
    """Words that may be added to one of its names, and name nothing by themselves."""


_MG = OtherNames(short="MG")
_PRIME_MOVER = OtherNames(short="prime mover")

_OTHER_NAMES: dict[str | tuple[Nation, str], OtherNames] = {
    "LMG": _MG,
    "MMG": _MG,
    "HMG": _MG,
    (Nation.BRITISH, "LMG"): OtherNames("Bren", "MG"),
    (Nation.BRITISH, "MMG"): OtherNames(short="MG, Vickers"),
    (Nation.BRITISH, "HMG"): OtherNames(short="MG, Vickers"),
    (Nation.BRITISH, "ATR"): OtherNames("Boys"),
    ".50-cal HMG": OtherNames(".50-cal, 50 HMG, 50 MG, M2 HMG", "MG, 50", "M2"),
    **{f"BAZ {year}": OtherNames(f"BAZ 19{year}") for year in (43, 44, 45)},
    "20L ATR": OtherNames("20 ATR, Lahti", "20, 20L"),
    **{f"{calibre}mm MTR": OtherNames(f"{calibre}mm light", f"{calibre}", "light") for calibre in (46, 47, 50)},
    "45mm MTR": OtherNames("Brixia", "45", "light"),
    "51mm MTR": OtherNames("2-in., 50 MTR", "50, 51", "light OML"),
    "60mm MTR": OtherNames("60", details="light M2 mortier de mle 35"),
    (Nation.JAPANESE, "50mm MTR"): OtherNames("knee, grenade launcher, Type 89 MTR", "50", "light heavy"),
    (Nation.GERMAN, "50mm MTR"): OtherNames("leGrW", "50, GrW", "light"),
    "37mm INF": OtherNames("37 mle 16, 37 TR", "37, gun", "canon de"),
    "3.7cm PaK 35/36": OtherNames("37L, 37 AT, 37 PaK, PaK 35/36, PaK 35, PaK 36", "37, AT", "g"),
    "4.2cm lePaK 41": OtherNames("40LL, lePaK 41, 42 PaK, 42 lePaK, 42 AT", "42, AT, PaK, PaK 41", "le"),
    "5cm PaK 38": OtherNames("50L, 50 AT, 50 PaK, PaK 38", "50, AT"),
    "7.5cm leIG 18": OtherNames("leIG, IG 18, 75 INF", "75, INF, IG", "le"),
    "7.5cm LG 40": OtherNames("LG 40, 75 RCL, 75 recoilless, 75 LG", "75, RCL, recoilless"),
    "8.8cm FlaK": OtherNames("88, 88L, FlaK 18, FlaK 36", "AA", "o"),
    "37mm AT": OtherNames("37LL, 37L", "37", "M3 M3A1"),
    "81mm MTR": OtherNames("81mm", details="M1 medium"),
    "4.2-in. MTR": OtherNames("4.2-in., 107 MTR", "107", "M2 chemical heavy"),
    "2-pdr AT": OtherNames("2-pdr, 40L AT, 40 AT", "40, 40L", "OQF"),
    "6-pdr AT": OtherNames("6-pdr, 57L, 57 AT", "57", "OQF 7 cwt"),
    "20mm AA": OtherNames("20L AA", "20, 20L", "OQF"),
    "25-pdr ART": OtherNames("25-pdr, 88 ART", "88", "OQF"),
    "76mm MTR": OtherNames("3-in. MTR", "76, 3-in.", "OML medium"),
    "47mm SA AT": OtherNames("47L, 47 AT, 47 SA", "47", "canon de AC mle 37 APX"),
    "75 mle 1897": OtherNames("mle 1897, 75 mle 97, French 75", "75, ART", "field canon de"),
    "20/65 AA": OtherNames("20/65, 20L AA, 20 AA", "20, 20L, Breda", "cannone mitr mitragliera da"),
    "47L AT": OtherNames("47L, 47 AT", "47", "Type 1"),
    "70* INF": OtherNames("Type 92 INF, battalion gun", "70"),
    "75* INF": OtherNames("41 mountain, 41 INF", "75, mountain gun", "Type Year"),
    "75* ART": OtherNames("38 field, 38 ART", "75, field gun", "Type Year"),
    "105 ART": OtherNames("Type 91 ART, Type 91 105", "105, field gun"),
    "82mm MTR": OtherNames("82mm", details="BM obr 37 medium"),
    "M3A1": OtherNames(short="Stuart", details="M3 light"),
    "M5A1": OtherNames("M5", "Stuart", "light"),
    "M4A3": OtherNames(short="Sherman", details="M4 medium"),
    "M4A3(75)W": OtherNames("M4A3 75", "Sherman, M4A3", "M4 medium"),
    "M4A3(105)": OtherNames(short="Sherman, M4A3, Sherman 105", details="M4 medium"),
    "POA-CWS-H1": OtherNames("POA", "Sherman, flame tank", "throwing"),
    "M18 GMC": OtherNames("M18, Hellcat", "TD"),
    "M7 HMC": OtherNames("M7, Priest", "SPA"),
    **{
        f"PzKpfw III{model}": OtherNames(f"III{model}", "Pz III, Mark III", "Ausf medium")
        for model in ("H", "J", "L", "N")
    },
    "PSW 232": OtherNames("232", "AC", "SdKfz 8 rad"),
    "SPW 251/1": OtherNames("251/1", "251, HT, Hanomag", "SdKfz"),
    "Kfz 1": OtherNames("Kubelwagen, Kübelwagen, Kubel, Kuebelwagen"),
    "SdKfz 2": OtherNames("Kettenkrad"),
    "SdKfz 7": _PRIME_MOVER,
    "SdKfz 11": _PRIME_MOVER,
    "BT-5 M34": OtherNames("BT-5", details="light"),
    "Mark VIB": OtherNames("VIB", "Mark VI, Vickers, tankette", "light"),
    "Matilda II": OtherNames("A12", details="Mark medium"),
    "Sherman II(a)": OtherNames("Sherman II", details="medium M4A1 M4"),
    "Sherman III(a)": OtherNames("Sherman III", details="medium M4A2 M4"),
    "Sherman VC(a)": OtherNames("Sherman VC, Firefly", details="medium M4"),
    "R35": OtherNames(short="Renault", details="light"),
    "AMD 50 AM": OtherNames("AMD 50", "AC, Laffly"),
    "Type 95 HA-GO": OtherNames("HA-GO", details="light"),
    "Type 97A CHI-HA": OtherNames("97A", "Type 97 CHI-HA", "medium"),
    "Type 97B CHI-HA": OtherNames("97B, Shinhoto", "Type 97 CHI-HA", "medium"),
    "Type 1 CHI-HE": OtherNames("CHI-HE", details="medium I"),
    "Type 1 HO-NI": OtherNames("HO-NI", "TD", "I"),
    "Type 4 HO-RO": OtherNames("HO-RO", "SPA"),
    "Type 1 HO-KI": OtherNames("HO-KI", "APC"),
    "Type 92 I-KE": OtherNames("I-KE", "prime mover"),
    "Type 94 Truck": OtherNames("94 Truck"),
    "Type 97 Truck": OtherNames("97 Truck"),
    **dict.fromkeys(("Jeep", "Jeep MMG"), OtherNames(details="1/4-ton (a)")),
    "Jeep HMG": OtherNames("Jeep .50-cal", details="1/4-ton (a)"),
    "1 1/2-ton Truck": OtherNames("1 1/2-ton"),
    "2 1/2-ton Truck": OtherNames("2 1/2-ton, deuce"),
    "3-ton Lorry": OtherNames("3-ton"),
    "LCV": OtherNames(short="LC, Higgins", details="boat"),
    "LCVP": OtherNames(short="LC, Higgins", details="boat"),
    "Shohatsu": OtherNames(short="LC"),
    **{f"'{year} FB": OtherNames(f"19{year} FB") for year in (39, 42, 44)},
}


def other_names(counter: Counter) -> OtherNames:
    return _OTHER_NAMES.get((counter.nation, counter.name)) or _OTHER_NAMES.get(counter.name, OtherNames())
