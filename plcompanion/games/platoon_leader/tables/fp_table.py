"""The Fortification Points table, and the limits on HIP (3.13)."""

from enum import StrEnum

from plcompanion.engine.basics.immutable import immutable

HIP_PERCENT = 15
JAPANESE_FREE_HIP_PERCENT = 10


class Fortification(StrEnum):
    FOXHOLE = "foxhole"
    SANGAR = "sangar"
    TRENCH = "trench"
    AT_DITCH = "a-t ditch"
    AP_MINE = "a-p mine"
    AT_MINE = "a-t mine"
    AB_MINE = "a-b mine"
    DUMMY_MINEFIELD = "dummy minefield"
    ROADBLOCK = "roadblock"
    WIRE = "wire"
    TETRAHEDRON = "tetrahedron"
    PANJI = "panji"
    PILLBOX = "pillbox"
    FORTIFIED_BUILDING = "fortified building"
    TUNNEL = "tunnel"
    CAVE = "cave"
    CAVE_COMPLEX = "cave complex"
    CONCEALMENT = "?"
    HIP = "hip"
    BOOBY_TRAP = "booby trap"
    TRIP_FLARE = "trip flare"
    SET_DC = "set dc"


MINES = (Fortification.AP_MINE, Fortification.AT_MINE, Fortification.AB_MINE)


@immutable
class FortificationItem:
    """One thing that FP can buy."""

    key: str
    name: str
    kind: Fortification
    cost: int
    note: str = ""
    doubt: str = ""
    half_squads: int = 0
    """How much of the HIP limit it takes."""


_ISOLATED = "May go in an Isolated Location."
FORTIFICATION_ITEMS = (
    FortificationItem("foxhole_1", "Foxhole, 1 squad", Fortification.FOXHOLE, 2, _ISOLATED),
    FortificationItem("foxhole_2", "Foxhole, 2 squads", Fortification.FOXHOLE, 3, _ISOLATED),
    FortificationItem("foxhole_3", "Foxhole, 3 squads", Fortification.FOXHOLE, 4, _ISOLATED),
    FortificationItem("sangar", "Sangar", Fortification.SANGAR, 2, _ISOLATED),
    FortificationItem("trench", "Trench", Fortification.TRENCH, 9),
    FortificationItem("at_ditch", "A-T Ditch", Fortification.AT_DITCH, 18),
    FortificationItem("ap_mine", "A-P mine factor", Fortification.AP_MINE, 2, "May be added to an existing minefield."),
    FortificationItem("at_mine", "A-T mine factor", Fortification.AT_MINE, 5, "May be added to an existing minefield."),
    FortificationItem("ab_mine", "A-B mine factor", Fortification.AB_MINE, 8),
    FortificationItem("dummy_minefield", "Dummy minefield", Fortification.DUMMY_MINEFIELD, 2),
    FortificationItem("roadblock", "Roadblock", Fortification.ROADBLOCK, 12),
    FortificationItem("wire", "Wire", Fortification.WIRE, 12),
    FortificationItem("tetrahedron", "Tetrahedron", Fortification.TETRAHEDRON, 15),
    FortificationItem("panji", "Panji hexside", Fortification.PANJI, 4),
    FortificationItem(
        "pillbox", "Pillbox", Fortification.PILLBOX, 2, "Costs twice the sum of its capacity, CA DRM and NCA DRM."
    ),
    FortificationItem(
        "fortified_location",
        "Fortified Location",
        Fortification.FORTIFIED_BUILDING,
        12,
        "Cannot be traded for a Tunnel.",
    ),
    FortificationItem("tunnel", "Tunnel", Fortification.TUNNEL, 12),
    FortificationItem("cave", "Cave", Fortification.CAVE, 15),
    FortificationItem("cave_complex", "Cave Complex", Fortification.CAVE_COMPLEX, 7, "Needs two bought caves."),
    FortificationItem(
        "concealment",
        '"?" counter',
        Fortification.CONCEALMENT,
        1,
        "May serve as a dummy cloaking counter.",
        "the scanned FP table has lost its price",
    ),
    FortificationItem("hip_squad", "HIP squad", Fortification.HIP, 2, half_squads=2),
    FortificationItem("hip_half_squad", "HIP half-squad", Fortification.HIP, 1, half_squads=1),
    FortificationItem("hip_crew", "HIP crew", Fortification.HIP, 1),
    FortificationItem("hip_smc", "HIP SMC", Fortification.HIP, 1),
    FortificationItem("hip_afv", "HIP AFV", Fortification.HIP, 4),
    FortificationItem("booby_trap", "Booby Trap level", Fortification.BOOBY_TRAP, 15),
    FortificationItem("trip_flare", "Trip flare", Fortification.TRIP_FLARE, 1),
    FortificationItem(
        "set_dc", "Set DC", Fortification.SET_DC, 10, "Takes the DC of a unit that sets up on map and not in Reserve."
    ),
)


def hip_limit(half_squads: int) -> int:
    """How many HS may hide by day: 15%, never rounded up."""
    return half_squads * HIP_PERCENT // 100


def free_japanese_hip(half_squads: int) -> int:
    """How many Japanese squads hide free: 10%, rounded up."""
    return -(-half_squads * JAPANESE_FREE_HIP_PERCENT // 200)
