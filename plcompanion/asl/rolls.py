"""The small ASL rolls that any game may call for."""

from enum import StrEnum

from plcompanion.engine.basics.dice import DiceTable
from plcompanion.engine.basics.wording import Worded


class Ammunition(Worded):
    PLENTIFUL = "plentiful"
    NORMAL = "normal"
    SCARCE = "scarce"


class Heat(StrEnum):
    HERO = "Hero"
    HERO_AND_HARDENED = "Hero and Battle Hardened"
    HARDENED = "Battle Hardened"
    BERSERK = "Berserk, so Battle Hardened"
    SURRENDER = "Surrender, so eliminated"


HEAT_IN_PLAY = DiceTable(
    "Heat of Battle",
    "A15.1",
    2,
    ((4, Heat.HERO), (6, Heat.HERO_AND_HARDENED), (8, Heat.HARDENED), (11, "Berserk"), (12, "Surrender")),
)
WOUND = DiceTable("Wound severity", "A17.11", 1, ((4, "wounded"), (5, "dies")))
RANDOM_SELECTION = DiceTable("Random Selection", "A.9", 1, tuple((face, face) for face in range(1, 7)))


def heat_of_battle(surrender_from: int | None = 12) -> DiceTable[Heat]:
    """A15.1 as redeployment reads it. Troops who never surrender go Berserk instead."""
    rows = ((4, Heat.HERO), (6, Heat.HERO_AND_HARDENED), (8, Heat.HARDENED))
    if surrender_from is None:
        return DiceTable("Heat of Battle", "A15.1", 2, (*rows, (9, Heat.BERSERK)))
    worst = ((surrender_from - 1, Heat.BERSERK), (surrender_from, Heat.SURRENDER))
    return DiceTable("Heat of Battle", "A15.1", 2, (*rows, *worst))
