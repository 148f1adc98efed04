"""Areas as a set-up instruction gives them.

everything on boards 11 and 12
within 7 hexes of 40N3
on/south of hexrow P; west of the river except 10P-GG
"""

import re
from collections.abc import Callable

from plcompanion.asl.map.compass import Direction, direction_of
from plcompanion.asl.map.grid import Area
from plcompanion.asl.map.layout import Layout
from plcompanion.asl.map.lists import quoted
from plcompanion.asl.map.shapes import BOARD_WORD
from plcompanion.engine.basics.errors import BadInput

ListReader = Callable[[str], Area]

_POINT = r"north|south|east|west|left|right"
_ON_OR = r"on ?/ ?|on (?:or|and) "
_ALL = r"everything|everywhere|anywhere|all(?: (?:the )?(?:strategic )?(?:hexes|terrain))?|the (?:whole )?map"
_EXCEPT = re.compile(r",? (?:except(?: for)?|but(?: not)?|outside) ", re.IGNORECASE)
_NEXT_PART = re.compile(
    rf";|(?:,|,? and|,? or) (?=within |(?:{_ON_OR})?(?:{_POINT})[ -]of |(?:{_ALL}) )", re.IGNORECASE
)
_EVERYTHING = re.compile(rf"(?:{_ALL})(?: (?:(?:on|in|of) (?!(?:or|and) ))?(?P<rest>.+))?", re.IGNORECASE)
_WITHIN = re.compile(r"within (?P<range>[0-9]{1,9})(?: hex(?:es)?)? (?:of|from) (?P<centre>.+)", re.IGNORECASE)
_BEYOND = re.compile(
    rf"(?P<on>{_ON_OR})?(?P<point>{_POINT})[ -]of (?P<landmark>.+?)(?: on (?P<boards>(?:{BOARD_WORD}) .+))?",
    re.IGNORECASE,
)
_HEXROW = re.compile(r"(?:hex ?row|row) (?P<letters>[a-z]{1,2})", re.IGNORECASE)


def read_area(layout: Layout, text: str, read_list: ListReader, only: Area | None = None) -> Area:
    """`read_list` reads plain hexes, blocks and boards. Areas are thinned to `only`, but a single hex always counts."""
    whole = layout.grid.area()
    for clause in filter(str.strip, _NEXT_PART.split(" ".join(text.split()).removesuffix("."))):
        wanted, *exceptions = _EXCEPT.split(clause.strip())
        area = _one_area(layout, wanted, read_list)
        if only is not None:
            is_a_list = not any(phrase.fullmatch(wanted) for phrase in (_EVERYTHING, _WITHIN, _BEYOND))
            area &= only | layout.single_hexes(wanted) if is_a_list else only
        for exception in exceptions:
            area -= _one_area(layout, exception, read_list)
        whole |= area
    return whole


def _one_area(layout: Layout, text: str, read_list: ListReader) -> Area:
    if everything := _EVERYTHING.fullmatch(text):
        rest = everything["rest"] or ""
        if rest.lower() in ("", "the map"):
            return layout.playable
        return _one_area(layout, rest, read_list)
    if within := _WITHIN.fullmatch(text):
        return read_list(within["centre"]).within(int(within["range"])) & layout.playable
    if beyond := _BEYOND.fullmatch(text):
        if not (area := _beyond(layout, beyond, read_list)):
            raise BadInput(f"The map finds no hex {quoted(text)}, with north at the {layout.plan.north}.")
        return area
    return read_list(text)


def _beyond(layout: Layout, said: re.Match[str], read_list: ListReader) -> Area:
    direction = direction_of(said["point"].lower(), layout.plan.north)
    ground = read_list(said["boards"]) if said["boards"] else layout.playable
    if hexrow := _HEXROW.fullmatch(said["landmark"]):  # Each board has its own.
        letters = hexrow["letters"].upper()
        pairs = [
            ([place for place, name in board.hexes.items() if name.rstrip("0123456789") == letters], list(board.hexes))
            for board in layout.boards
        ]
    elif "river" in said["landmark"].lower():
        if not layout.rivers:
            raise BadInput("This map has no river: lay it out, or read the boards' terrain.")
        return _bank(layout, direction, inclusive=bool(said["on"])) & ground
    else:
        line = {direction.outward(place) for place in read_list(said["landmark"])}
        if not line:
            raise BadInput(f"Say what it is {said['point']} of: a hexrow, a hex or the river.")
        edge = min(line) - 1 if said["on"] else max(line)
        return layout.grid.area(place for place in ground if direction.outward(place) > edge)
    found = (direction.beyond(landmark, places, inclusive=bool(said["on"])) for landmark, places in pairs)
    return layout.grid.area(place for places in found for place in places) & ground


def _bank(layout: Layout, direction: Direction, *, inclusive: bool) -> Area:
    """It takes in a spit of land behind a backwater, which has the river on both sides of it."""
    area, water = layout.grid.area, [place for river in layout.rivers for place in river.hexes]
    this_side, far_side = (
        area(way.beyond(water, layout.hexes, inclusive=False)) for way in (direction, direction.turned(2))
    )
    joined = (layout.hexes - area(water)).joined_to(this_side)
    bank = area(direction.beyond(water, layout.hexes, inclusive=inclusive))
    return bank if joined & far_side else bank | joined  # A river that ends on the map parts nothing.
