"""What a small game's card has, and the reading of the lines that are the same on all of them."""

from collections.abc import Mapping
from typing import Any

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.spelling import fold
from plcompanion.tabletop.card.entry import DocumentEntry
from plcompanion.tabletop.card.model import GameCard
from plcompanion.tabletop.card.values import CARD_ID, REMARK, TEXT, TITLE, ValueForm, one_of, words

COMMON_KEYS = ("id", "title", "game", "variant", "date", "allied", "axis", "special rules", "doubts")
SIDE_NAME = words(20)


class SmallCard(GameCard):
    game: str
    """As players know it."""
    date: str
    special_rules: tuple[str, ...]

    @property
    def summary(self) -> str:
        return f"{super().summary}, {self.game.removeprefix('The ')}"

    def outline(self) -> dict[str, Any]:
        """Those keys of a campaign card's JSON that mean something for this one."""
        return {}


def read_side_names(card: DocumentEntry) -> dict[Side, str]:
    names = {}
    for side in SIDES:
        if isinstance(card[side].node, dict):
            names[side] = card[side]["name"].value(SIDE_NAME)
        else:
            card[side].complain(f"The {side} side is not given: add '{side}:' with its name and so on below it.")
            names[side] = side.title()
    for side, name in names.items():
        if name != SIDE_NAME.stand_in and fold(name) in (fold(names[side.enemy]), side.enemy):
            card[side]["name"].complain(f"{name!r} names both sides: rename one.")
    return names


def side_form(names: Mapping[Side, str]) -> ValueForm[Side]:
    return one_of({names[side]: side for side in SIDES} | {side.title(): side for side in SIDES}, "a side of this card")


def common_fields(card: DocumentEntry) -> dict[str, Any]:
    """Read them last, since they include the doubts that reading the rest has turned up."""
    return {
        "id": card["id"].value(CARD_ID),
        "title": card["title"].value(TITLE),
        "variant": card["variant"].value(REMARK, ""),
        "date": card["date"].figure("Date", REMARK, ""),
        "special_rules": tuple(line.value(TEXT) for line in card["special rules"].lines()),
        "doubts": (*(line.value(TEXT) for line in card["doubts"].lines()), *card.reading.doubts),
    }
