"""The Infantry Fire Table of the original Squad Leader (10.3). It is not ASL's."""

from collections.abc import Mapping

from plcompanion.engine.basics.dice import DiceTable

_LAST_ROWS = {1: (1, 4), 2: (2, 5), 4: (2, 6), 6: (3, 7), 8: (3, 8), 12: (3, 9)}
_LAST_ROWS |= {16: (4, 10), 20: (4, 11), 24: (5, 12), 30: (6, 13), 36: (7, 14)}
"""For each column's firepower, the highest roll that kills and the highest that has any effect."""
_DIAGONALS = ("M", "1", "1", "2", "2", "3", "4")
"""Every column runs the same way upwards from its last effect, until it reaches the KIA."""


def _column(firepower: int) -> DiceTable[str]:
    kills, last = _LAST_ROWS[firepower]
    results = {kills: "KIA"} | {roll: _DIAGONALS[last - roll] for roll in range(kills + 1, last + 1)}
    rows = [(roll, result) for roll, result in results.items() if results.get(roll + 1) != result]
    return DiceTable(f"Infantry Fire, {firepower} FP", "SL 10.3", 2, (*rows, (last + 1, "none")), _wording)


def _wording(result: str) -> str:
    return {"KIA": "KIA", "M": "morale check", "none": "no effect"}.get(result, f"morale check +{result}")


INFANTRY_FIRE: Mapping[int, DiceTable[str]] = {firepower: _column(firepower) for firepower in _LAST_ROWS}
SQUAD_LEADER_TABLES = {"ift": {str(firepower): table for firepower, table in INFANTRY_FIRE.items()}}
