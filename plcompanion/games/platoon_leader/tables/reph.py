"""The tables of Platoon Leader 2.0."""

from dataclasses import replace
from enum import StrEnum

from plcompanion.asl.rolls import Ammunition
from plcompanion.engine.basics.dice import DiceTable
from plcompanion.engine.basics.sides import Side


class Intensity(StrEnum):
    LOW = "low"
    MID = "mid"
    HIGH = "high"


class LeaderColumn(StrEnum):
    STANDARD = "standard"
    JAPANESE = "japanese"
    FINNISH = "finnish"
    ARMOR = "armor"


class Fate(StrEnum):
    REDEPLOYS = "redeploys"
    REMAINS = "remains"
    REPLACED = "replaced"
    REDUCED = "reduced"
    ELIMINATED = "eliminated"
    ABANDONED = "abandoned"


def _cp(intensity: Intensity, best: int) -> DiceTable[int]:
    rows = tuple((final, best + 2 - final) for final in range(2, 13))
    return DiceTable(f"CP Replenishment, {intensity.upper()}", "3.52", 2, rows, "{} CP".format)


def _leaders(column: LeaderColumn, *grades: str | None) -> DiceTable[str | None]:
    rows = tuple(zip((2, 4, 5, 6, 8, 9, 10), grades, strict=True))
    return DiceTable(f"Leader, {column.capitalize()}", "3.121", 2, rows, lambda grade: grade or "no leader")


def _redeployment(title: str, rule: str, *rows: tuple[int, tuple[Fate, ...]]) -> DiceTable[tuple[Fate, ...]]:
    note = "An Original 2 always redeploys, with Heat of Battle." if title.endswith("infantry") else ""
    return DiceTable(title, rule, 2, rows, lambda fates: ", ".join(fate.capitalize() for fate in fates), note)


CP = {
    intensity: _cp(intensity, best)
    for intensity, best in ((Intensity.LOW, 17), (Intensity.MID, 25), (Intensity.HIGH, 34))
}

LEADER = {
    LeaderColumn.STANDARD: _leaders(LeaderColumn.STANDARD, "10-2", "9-2", "9-1", "8-1", "8-0", "7-0", "6+1"),
    LeaderColumn.JAPANESE: _leaders(LeaderColumn.JAPANESE, "10-1", "10-0", "9-1", "9-0", "8-0", "8+1", "8+1"),
    LeaderColumn.FINNISH: _leaders(LeaderColumn.FINNISH, "10-1", "10-0", "9-1", "9-1", "9-0", "8-0", None),
    LeaderColumn.ARMOR: _leaders(LeaderColumn.ARMOR, "10-2", "9-2", "9-1", "8-1", None, None, None),
}

OBA = DiceTable(
    "OBA ammunition",
    "3.111",
    2,
    ((4, Ammunition.PLENTIFUL), (10, Ammunition.NORMAL), (11, Ammunition.SCARCE)),
    str.capitalize,
)

ELR: DiceTable[int] = DiceTable(
    "ELR loss or gain", "3.6", 2, ((3, 1), (12, 0), (13, -1)), lambda step: ("no change", "up one", "down one")[step]
)
PROMOTION: DiceTable[int] = DiceTable(
    "Battlefield Promotion", "2.23", 1, ((0, 4), (1, 3), (3, 2), (5, 1), (6, 0)), "{} MMC".format
)
DISEASE: DiceTable[int] = DiceTable(
    "Disease and Starvation", "2.20", 1, ((3, 1), (4, 2)), lambda squads: "1 squad" if squads == 1 else "2 squads"
)
EVACUATION = DiceTable("Evacuation", "2.201", 1, ((2, "remains"), (3, "evacuated")))
CLEARANCE = DiceTable("Fortification Clearance", "3.4", 1, ((3, "cleared"), (4, "no effect")))

REDEPLOY_INFANTRY = _redeployment(
    "Redeployment, infantry",
    "2.141",
    (9, (Fate.REDEPLOYS,)),
    (10, (Fate.REDEPLOYS, Fate.REDUCED)),
    (11, (Fate.REDEPLOYS, Fate.REPLACED)),
    (12, (Fate.REMAINS, Fate.REPLACED)),
)
REDEPLOY_VEHICLE = _redeployment(
    "Redeployment, vehicle", "2.141", (9, (Fate.REDEPLOYS,)), (11, (Fate.REMAINS,)), (12, (Fate.ABANDONED,))
)
ISOLATED_INFANTRY = _redeployment(
    "Isolated redeployment, infantry",
    "2.14",
    (6, (Fate.REDEPLOYS,)),
    (7, (Fate.REDEPLOYS, Fate.REPLACED)),
    (8, (Fate.REDEPLOYS, Fate.REDUCED)),
    (11, (Fate.REMAINS, Fate.REDUCED)),
    (12, (Fate.ELIMINATED,)),
)
ISOLATED_VEHICLE = _redeployment(
    "Isolated redeployment, vehicle", "2.14", (7, (Fate.REDEPLOYS,)), (8, (Fate.REMAINS,)), (9, (Fate.ELIMINATED,))
)

SHOCK = DiceTable("Shock or UK recovery", "2.9", 1, ((3, "recovers"), (4, "wreck")))
FIRST_SIDE = DiceTable(
    "Dual Attack: which side is first", "3.14", 1, ((3, Side.AXIS), (4, Side.ALLIED)), str.capitalize
)


def next_elr(elr: int, change: int) -> int:
    """3.6: a gain stops at 4 without pulling a 5 down, and a loss stops at 0."""
    return max(elr, min(elr + 1, 4)) if change > 0 else max(elr + change, 0)


def elr_table(elr: int) -> DiceTable[int]:
    """Without the gain or the loss that this ELR cannot have."""
    changes = {next_elr(elr, change) - elr: highest for highest, change in ELR.rows}
    return replace(ELR, rows=tuple((highest, change) for change, highest in changes.items()))


def adjusted_san(san: int, floor: int = 2) -> int:
    """3.2."""
    return max(floor, min(san, 5))
