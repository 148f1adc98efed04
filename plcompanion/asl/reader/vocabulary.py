"""The words that players put around a counter's name, and the many ways to spell them."""

from collections.abc import Iterable

from plcompanion.asl.counters import LEADERS, MMC, SMC, WEAPONS, Counter, Kind, Quality, State
from plcompanion.asl.nations import Nation
from plcompanion.engine.basics.spelling import squeeze


def _spellings(table: str) -> dict[tuple[str, ...], str]:
    """Each line is the word that the reader knows, a colon, and what else players write for it."""
    lines = (line.split(":") for line in table.strip().splitlines())
    return {tuple(other.split()): word.strip() for word, others in lines for other in others.split(",")}


SPELLINGS = _spellings("""
    squad: sq, sqd, sqdn
    hs: half squad, half a squad, halfsquad, half sq, half sqd, h s, hsq
    crew: cr, icr, vcr, acr, gun crew, inf crew, infantry crew
    leader: ldr, ld, officer, nco
    al: armor leader, armour leader, armor ldr, armour ldr, arm ldr, armored leader, armoured leader, tank leader
    al: tank commander, afv leader, armor, armour
    hero: t h hero, th hero, tank hunter, tank hunter hero
    commissar: comm, kommissar, komissar, commisar, comissar, com, cmsr, politruk
    1st: 1 st, 1 st line, first, first line
    2nd: 2 nd, 2 nd line, second, second line
    conscript: con, cons, conscr
    striped: stripe, red stripe, red striped, step reduced, reduced strength, str
    unstriped: full, full strength
    wounded: wnd, wound, wd, wia, wnded
    other: another, unwounded, different
    only: just, merely
    dm: dismantled, disassembled
    abandoned: aban, aband, abandon, crewless
    immobile: immobilized, immobilised, imm, immob
    bogged: bog, mired
    fortified: emplaced, in pillbox, in a pillbox, pillbox
    captured: capt, prisoner, taken prisoner, pow, surrendered
    reduced: cr d, casualty reduced, k d
    ammo: low ammo, ammo shortage, ammunition shortage, short of ammo, short of ammunition, low on ammo
    motion: in motion, moving
    replaced: elr, elred, elrd
    burning: ablaze, blazing, on fire, brewed, brewed up, brews up, burns, burned, in flames
    hob: heat of battle
    ko: knocked out, k o, kod
    cvp: vp, pt, point
    lmg: light machine gun, light mg, lt mg, light machinegun
    mmg: medium machine gun, medium mg, med mg, medium machinegun
    hmg: heavy machine gun, heavy mg, hvy mg, heavy machinegun
    mg: machine gun, machinegun
    mtr: mortar, mort, mrt, mor
    light: lt, lite
    medium: med
    heavy: hvy
    ft: flamethrower, flame thrower, flammenwerfer, flamer
    dc: demo, demo charge, demolition charge, satchel, satchel charge
    atr: anti tank rifle, antitank rifle, at rifle, a t rifle
    at: anti tank, antitank, atg, a t
    aa: anti aircraft, antiaircraft, a a
    art: artillery, arty, howitzer, how
    inf: infantry
    baz: bazooka, zook
    psk: panzerschreck, schreck, shreck, panzershreck
    molp: mol p, mol projector, molotov projector
    phone: field phone, telephone, field telephone
    50cal: fifty cal, fifty, fifty caliber
    deuce: deuce and a half
    fb: fighter bomber, f b
    pz: pzkpfw, pzkw, pzkfw, pzkpw, pzkpf, pz kpfw, panzer, pzr, panzerkampfwagen
    sdkfz: sd kfz
    mark: mk
    truck: lorry, lorries
    ht: halftrack, half track
    ac: armored car, armoured car
    td: tank destroyer
    lc: landing craft, barge, landing barge
    chiha: chi ha
    chihe: chi he, che he
    hago: ha go
    honi: ho ni
    horo: ho ro
    hoki: ho ki
    ike: i ke
    nz: n z, new zealand, new zealander, kiwi
    us: u s, usa, u s a
    engineer: assault engineer, eng, engr, ae, a e, sapper, pioneer, pionier, combat engineer
    with: plus, carrying, towing, manning, manned by, led by
""")
LONGEST_SPELLING = max(map(len, SPELLINGS))

_COUNTING = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty"
)
NUMBERS = {word: number for number, word in enumerate(_COUNTING.split(), start=1)}
NUMBERS |= {"a": 1, "an": 1, "both": 2, "pair": 2, "dozen": 12}

KINDS = {
    "squad": (Kind.SQUAD,),
    "hs": (Kind.HALF_SQUAD,),
    "crew": (Kind.CREW,),
    "mmc": MMC,
    "smc": SMC,
    "leader": (*LEADERS, Kind.ARMOR_LEADER),
    "al": (Kind.ARMOR_LEADER,),
    "commissar": (Kind.COMMISSAR,),
    "hero": (Kind.HERO,),
}
CLASSES = {quality.split()[0]: quality for quality in Quality}
CLASS_LETTERS = {"e": "elite", "1": "1st", "2": "2nd", "g": "green", "c": "conscript"}
"""As printed in a counter's corner, and as VASL names its pieces: 4-6-8 Esq."""
STRIPES = {"striped": True, "unstriped": False}
_ON_THE_POSITION = {
    State.ENGINEERS: "engineer",
    State.BROKEN: "broken brk brkn bkn",
    State.DISRUPTED: "disrupted",
    State.ENCIRCLED: "encircled",
    State.ISOLATED: "isolated",
    State.SHORT_OF_AMMUNITION: "ammo",
    State.MALFUNCTIONED: "malf malfunctioned malfed malfd jammed",
    State.SHOCKED: "shocked shock",
    State.UK: "uk",
    State.PASSENGER: "passenger rider",
    State.PINNED: "pinned pin",
    State.CX: "cx",
    State.BERSERK: "berserk",
    State.CONCEALED: "concealed",
    State.IN_MOTION: "motion",
    State.BUTTONED_UP: "bu",
    State.CREW_EXPOSED: "ce",
    State.STUNNED: "stunned",
}
KEPT_ON_THE_POSITION = {word: f"is {state.key}" for state, words in _ON_THE_POSITION.items() for word in words.split()}
"""Anywhere else these are idle words. On the position each becomes a word of STATES that nobody can type."""
STATES = {state.value: state for state in tuple(State)[: tuple(State).index(State.CAPTURED)]}
STATES[State.BOGGED] = State.BOGGED
STATES |= {f"is {state.key}": state for state in _ON_THE_POSITION}
ONLY = "only"
"""Among losses, it says that a counter is in some state and still in play."""
BAILED_OUT = "crew survived"
GONE = frozenset(
    "lost dead died dies killed kia elim eliminated destroyed ko wreck wrecked burning burnt recalled".split()  # noqa: SIM905
) | {BAILED_OUT}
RANKS = frozenset(("cpl", "sgt", "light", "cpt", "captain", "maj", "major", "col", "sergeant", "lieutenant"))
"""Each is followed by a leader's own name. Lt. has been read as light by then."""

NATIONS = {
    word: nation
    for nation, words in {
        Nation.GERMAN: "german ger ge germ wehrmacht heer",
        Nation.RUSSIAN: "russian rus russ ru soviet",
        Nation.AMERICAN: "american us am amer army gi",
        Nation.MARINE: "usmc marine",
        Nation.BRITISH: "british brit br cw commonwealth anzac australian aussie indian canadian nz",
        Nation.ITALIAN: "italian ital it",
        Nation.FINNISH: "finnish finn fin",
        Nation.FRENCH: "french fr vichy",
        Nation.ALLIED_MINOR: "greek polish belgian dutch norwegian yugoslav minor",
        Nation.JAPANESE: "japanese jap jp ija snlf",
    }.items()
    for word in words.split()
}
NATION_NAMED = NATIONS | {squeeze(nation): nation for nation in Nation}
"""By a whole name, squeezed."""

ANY_COUNTER = frozenset(("unit", "counter", "vehicle", "wreck"))
IDLE_WORDS = frozenset(
    """
    the of my our his their all unit counter line class inf rifle vehicle
    ss waffen para paratrooper paratroop airborne fj fallschirmjager fallschirmjaeger glider commando gurkha sissi
    guard nkvd smg raider ranger bersaglieri engineer grenadier allied axis
    broken brk brkn bkn pinned pin cx berserk disrupted hip hidden concealed encircled isolated
    malf malfunctioned malfed malfd jammed bu ce shocked shock uk stunned
    ammo motion passenger rider
    unbroken bomb none nothing nil hob went goes
    """.split()  # noqa: SIM905
).union(GONE)
"""True of a counter, perhaps, but they change neither which one it is nor anything that a step does to it."""

OF_INFANTRY_ONLY = frozenset(("inf", "rifle", "smg", "line", "class", "airborne"))
"""After a weapon or vehicle, one of these idle words makes it another: 37* INF, SPW 251/sMG."""

CLASSES_OF_WEAPON = frozenset(("tank", "afv", "pz", "gun", "ht", "ac", "td", "at", "aa", "art", "inf"))
QUALIFIERS = frozenset(("light", "medium", "heavy", "type", "mark", "model", "mle", "ausf", "year", "(a)"))

GENERAL_WORDS = CLASSES_OF_WEAPON | QUALIFIERS
"""Beside another name, these are more likely to be a part of it than to name a second counter."""

WORDS = frozenset(
    (*SPELLINGS.values(), *KINDS, *CLASSES, *STATES, *NATIONS, *IDLE_WORDS, *CLASSES_OF_WEAPON, *NUMBERS, *RANKS)
) | {word for spelling in SPELLINGS for word in spelling if len(word) > 1}


def is_as_said(counter: Counter, said: Iterable[str]) -> bool:
    """Whether such words as HS, green and striped are true of it."""
    for word in said:
        if word in KINDS and counter.kind not in KINDS[word]:
            return False
        if word in CLASSES and counter.quality is not CLASSES[word]:
            return False
        if word in STRIPES and counter.name.endswith("striped") is not STRIPES[word]:
            return False
    return True


def state_meant(word: str, kind: Kind) -> State | None:
    """On anything but a weapon, DM is Desperation Morale."""
    state = STATES.get(word)
    return State.DESPERATE if state is State.DISMANTLED and kind not in WEAPONS else state
