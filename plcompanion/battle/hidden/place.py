"""Where a hidden record says that something is."""

import re

from plcompanion.asl.levels import HEX_NAME
from plcompanion.battle.position.model import Location
from plcompanion.battle.position.text import StackSetting
from plcompanion.battle.state.view import BattleView
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable

_FACING = re.compile(
    rf"[\s,(]*\b(?P<word>[vt]?ca|facing|hexsides?|to)\b[\s:=]*(?P<way>{HEX_NAME}(?:\s*[/-]\s*{HEX_NAME})*|[1-6]|[ns][ew]?|[ew])\b\)?",
    re.IGNORECASE,
)


@immutable
class SecretPlace:
    location: Location
    facing: str = ""

    def __str__(self) -> str:
        level = str(self.location).removeprefix(self.location.hex).strip()
        return ", ".join(filter(None, (self.location.hex, level, self.facing)))


def read_place(setting: StackSetting, text: str) -> SecretPlace:
    """One Location, and perhaps a facing. A second hex would let one counter be proved in two places."""
    return SecretPlace(setting.location(_FACING.sub("", text).strip(" ,")), facing_in(text))


def facing_in(text: str) -> str:
    return " ".join(map(_facing_words, _FACING.finditer(text)))


def _facing_words(found: re.Match[str]) -> str:
    arc = found["word"] if found["word"].lower().endswith("ca") else "CA"
    return f"{arc} {found['way'].replace(' ', '')}".upper()


def place_if_any(view: BattleView, text: str) -> SecretPlace | None:
    """A note, or a record from 1.0.0, may be in the player's own words."""
    try:
        return read_place(view.stack_setting(), text) if text else None
    except BadInput:
        return None
