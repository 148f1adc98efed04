"""What set-up adds to an RG's cost (3.92)."""

from enum import StrEnum

from plcompanion.engine.basics.wording import Worded


class SetUp(Worded):
    ENTER = "enter"
    MAP = "map"
    NEAR = "near"
    RESERVE = "reserve"
    BUY = "buy"
    """For rows that are not placed on the map."""

    @property
    def wording(self) -> str:
        return {"map": "on map", "near": "near enemy", "reserve": "in Reserve", "buy": "bought"}.get(self, "enters")


class GroupKind(StrEnum):
    """The letters that begin an RG's id."""

    INFANTRY = "I"
    GUN = "G"
    HEAVY_WEAPONS = "HW"
    SUPPORT_WEAPONS = "SW"
    ARMOR = "A"
    VEHICLE = "V"
    LANDING_CRAFT = "L"
    MISCELLANEOUS = "M"
    OBA = "O"
    SUPPORT = "S"


def set_ups(kind: GroupKind) -> tuple[SetUp, ...]:
    if kind in (GroupKind.MISCELLANEOUS, GroupKind.OBA, GroupKind.SUPPORT):
        return (SetUp.BUY,)
    if kind is GroupKind.LANDING_CRAFT:
        return (SetUp.ENTER,)
    placed = (SetUp.ENTER, SetUp.MAP, SetUp.NEAR)
    return placed if kind is GroupKind.VEHICLE else (*placed, SetUp.RESERVE)


def on_map_surcharge(kind: GroupKind) -> int:
    return 2 if kind in (GroupKind.ARMOR, GroupKind.VEHICLE) else 1


NEAR_ENEMY_SURCHARGE = 1
RESERVE_DISCOUNT = 1
LOWEST_PRICE = 1
MODULES_PER_SCENARIO = 3
