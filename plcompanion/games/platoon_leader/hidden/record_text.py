"""Reads what a player types in a hidden record: its place, and the fortifications that it names."""

import re

from plcompanion.asl.levels import HEX_NAME
from plcompanion.battle.position.markers import FORTIFICATIONS, MINES, MarkerKind, read_marker
from plcompanion.battle.position.model import Location
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.games.platoon_leader.own_list.fortifications import figure_in, size_in
from plcompanion.games.platoon_leader.state.hidden_records import DUMMY, FORTIFICATION, MINEFIELD, SET_DC, FieldWork
from plcompanion.games.platoon_leader.view.views import View

_FACING = re.compile(
    rf"[\s,(]*\b(?P<word>[vt]?ca|facing|hexsides?|to)\b[\s:=]*(?P<way>{HEX_NAME}(?:\s*[/-]\s*{HEX_NAME})*|[1-6]|[ns][ew]?|[ew])\b\)?",
    re.IGNORECASE,
)
_BETWEEN_ITEMS = re.compile(r"[,;&]|\band\b|\s\+\s", re.IGNORECASE)
_MINE_WORDS = re.compile(r"\b(?:mines?|minefields?|factors?|fp|of)\b|(?<=[0-9])\s*[x×]|[x×]\s*(?=[0-9])", re.IGNORECASE)
_MINE_SORTS = {
    **dict.fromkeys(("", "ap", "antipersonnel"), MarkerKind.AP_MINES),
    **dict.fromkeys(("at", "antitank"), MarkerKind.AT_MINES),
    **dict.fromkeys(("ab", "antiboat"), MarkerKind.AB_MINES),
}


@immutable
class SecretPlace:
    location: Location
    facing: str = ""

    def __str__(self) -> str:
        level = str(self.location).removeprefix(self.location.hex).strip()
        return ", ".join(filter(None, (self.location.hex, level, self.facing)))


def read_place(view: View, text: str) -> SecretPlace:
    """One Location, and perhaps a facing. A second hex would let one counter be proved in two places."""
    facings = map(_facing_words, _FACING.finditer(text))
    return SecretPlace(view.stack_setting().location(_FACING.sub("", text).strip(" ,")), " ".join(facings))


def _facing_words(found: re.Match[str]) -> str:
    arc = found["word"] if found["word"].lower().endswith("ca") else "CA"
    return f"{arc} {found['way'].replace(' ', '')}".upper()


def place_if_any(view: View, text: str) -> SecretPlace | None:
    """A note, or a record from 1.0.0, may be in the player's own words."""
    try:
        return read_place(view, text) if text else None
    except BadInput:
        return None


def read_works(kind: str, text: str) -> list[FieldWork]:
    if kind == SET_DC:
        return [FieldWork(MarkerKind.SET_DC)]
    if kind not in (MINEFIELD, FORTIFICATION):
        return []
    items = [item.strip() for item in _BETWEEN_ITEMS.split(text) if item.strip()] or [""]
    return [work for item in items for work in (_mines(item) if kind == MINEFIELD else _fortification(item))]


def _mines(item: str) -> list[FieldWork]:
    words = _MINE_WORDS.sub(" ", item).lower()
    sort, figures = re.sub(r"[^a-z]", "", words), re.findall(r"[0-9]+", words)
    if sort == DUMMY and figures in ([], ["1"]):
        return [FieldWork(MarkerKind.AP_MINES, DUMMY)]
    if sort not in _MINE_SORTS or len(figures) != 1 or not 0 < int(figures[0]) < 100:
        raise BadInput("Give the mines' factors, as in 6 A-P, 2 A-T or dummy.")
    return [FieldWork(_MINE_SORTS[sort])] * int(figures[0])


def _fortification(item: str) -> list[FieldWork]:
    marker = read_marker(re.sub(r"\b([0-9])-([0-9])-([0-9])(?= (?:pill|bunker|pb))", r"\1+\2+\3", item, flags=re.I))
    if marker is None or marker[1] not in FORTIFICATIONS:
        raise BadInput("Name fortifications, as in wire, 2x trench, 2S foxhole or 1+3+5 pillbox.")
    count, kind, detail = marker
    if kind in MINES:
        return _mines(item)
    if kind is MarkerKind.FOXHOLE and item.lower().endswith("s") and detail.isdigit():
        return [FieldWork(kind)] * figure_in(detail)  # "2 foxholes" are two, where "2 foxhole" is its size.
    return [FieldWork(kind, size_in(kind, detail))] * count
