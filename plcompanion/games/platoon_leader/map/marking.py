"""Marking control by typing: single hexes, or all the Strategic Terrain of an area."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from inspect import cleandoc

from plcompanion.asl.map import summary
from plcompanion.asl.map.areas import read_area
from plcompanion.asl.map.grid import Area
from plcompanion.asl.map.layout import find_hex
from plcompanion.battle.map.facts import ControlMarked
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.spelling import squeeze
from plcompanion.engine.questions.forms import Field, Form, Typing, Values
from plcompanion.engine.steps.step import Script
from plcompanion.games.platoon_leader.front.front import STRATEGIC_TERRAIN, Front
from plcompanion.games.platoon_leader.front.strategic import STRATEGIC_MARKERS
from plcompanion.games.platoon_leader.map.current_front import current_front
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import View

_LONGEST = 2000
_NOBODY = "nobody"
_SOMEONE_HOLDS = re.compile(
    r"(?:the )?(?P<who>[a-z. ]+?) (?:holds?|controls?|owns?|takes?|has|have) (?P<area>.+)", re.I
)

Holdings = dict[Side | None, Area]


def explains_strategic_terrain(script: Callable[..., Script]) -> Callable[..., Script]:
    """Ends a step's help with what Strategic Terrain is. It goes beneath `@step`."""
    script.__doc__ = f"{cleandoc(script.__doc__ or '')}\n\n{STRATEGIC_TERRAIN}"
    return script


@step("mark-control", "Mark control", on_demand=True, applies=lambda view: view.public.plan is not None)
@explains_strategic_terrain
def mark_hexes(view: View) -> Script:
    """Mark only what changed: control carries over. Where the map knows the terrain, an area marks only its Strategic
    hexes. Elsewhere it marks all of them, so name only Strategic Terrain.

    Write hexes (11F4, bd 11 f4, F4 on board 11, or F4 where one board fits), blocks (11F4-H6), lines (11F4>M6),
    hexrows (11A-P) or boards (board 12), parted by commas. Or write it as a card would: everything on board 6, within
    3 hexes of 40Q1, on/south of hexrow P, west of the river except 10P-GG.
    """
    front = current_front(view)
    assert front
    starting = needs_starting_control(view)
    fields = tuple(
        Field(
            side or _NOBODY,
            view.name(side) if side else "Nobody",
            partial(_holdings, view, front, side),
            Typing.LIST,
            view.card.sides[side].set_up_area if side and starting else "",
            hint="everything on board 6, 11F4, 12A-P" if front.terrain.known else "11F4, 11G5-H6, 12A-P",
            echo=partial(_understood, view, front, side),
            longest=_LONGEST,
        )
        for side in (*SIDES, None)
    )

    def preview(values: Values) -> str:
        held = _all_holdings(front, values)
        if both := held[Side.ALLIED] & held[Side.AXIS]:
            raise BadInput(f"{front.layout.name(min(both))} is given to both sides (2.10).")
        return ""

    text = "Which Strategic hexes changed hands?"
    if starting:
        text = "Each side starts with the Strategic Terrain in its set-up area (2.11). Are the card's areas right?"
    marked = yield Form("control", text, fields, "Mark", preview)
    yield from _marks(front, _all_holdings(front, marked))
    return ""


def needs_starting_control(view: View) -> bool:
    """Whether the card's set-up areas can give it."""
    front = current_front(view)
    areas = any(side.set_up_area for side in view.card.sides.values())
    return areas and front is not None and not (view.public.control or front.terrain.boards_lacking)


def _holdings(view: View, front: Front, side: Side | None, text: str) -> Holdings:
    """A sentence such as "the Germans hold board 6" says whose they are, whichever field it is typed in."""
    if said := _SOMEONE_HOLDS.fullmatch(text):
        side, text = _side_called(view, said["who"]), said["area"]
    layout = front.layout
    area = read_area(layout, text, layout.parse_area, _worth_marking(view, front) if side else None)
    if text and not area:
        raise BadInput("There is no Strategic Terrain there. To mark a hex anyway, name it by itself.")
    return {side: area}


def _side_called(view: View, words: str) -> Side | None:
    word = squeeze(words)
    if word in (_NOBODY, "noone", "neither", "neitherside"):
        return None
    for side in SIDES:
        names = {squeeze(view.name(side)), *side.spellings}
        if any(
            spelling in names or view.catalogue(side).nationality_of(spelling) for spelling in (word, word.rstrip("s"))
        ):
            return side
    raise BadInput(f"Which side is {words!r}? Write only the area, in that side's row.")


def _worth_marking(view: View, front: Front) -> Area:
    layout = front.layout
    works = (marker.location.hex for marker in view.public.position.markers if marker.kind in STRATEGIC_MARKERS)
    dug_in = layout.grid.area(place for name in works if (place := find_hex(layout.plan, name)) is not None)
    unknown = layout.playable - front.terrain.known - front.terrain.struck
    return front.by_terrain.hexes | dug_in | unknown | front.strategic[Side.ALLIED] | front.strategic[Side.AXIS]


def _all_holdings(front: Front, values: Values) -> Holdings:
    held: Holdings = dict.fromkeys((None, *SIDES), front.layout.grid.area())
    for typed in values.values():
        for side, area in typed.items():
            held[side] |= area
    return held


def _understood(view: View, front: Front, row: Side | None, typed: Holdings) -> str:
    ((side, area),) = typed.items()
    words = summary.hexes_summary([front.layout.name(place) for place in sorted(area)])
    if side and (plain := area - _worth_marking(view, front)):
        words += f". Not Strategic by the terrain: {' '.join(map(front.layout.name, sorted(plain)))}"
    return words if side is row else f"{view.name(side) if side else 'Nobody'}, {words}"


def _marks(front: Front, held: Holdings) -> Iterator[ControlMarked]:
    for side, area in held.items():
        if area:
            yield ControlMarked(side, tuple(map(front.layout.name, sorted(area))))
