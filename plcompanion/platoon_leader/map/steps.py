"""Laying out the optional map, and marking control by typing."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from inspect import cleandoc

from plcompanion.asl.map import summary
from plcompanion.asl.map.compass import DIRECTIONS
from plcompanion.asl.map.edge_wording import edge_parts
from plcompanion.asl.map.layout import layout_of, plan_fault
from plcompanion.asl.map.lists import format_list, parse_list
from plcompanion.asl.map.plan import MapPlan, format_boards, format_rivers, new_plan, parse_boards, parse_rivers
from plcompanion.asl.position.model import Location, Position
from plcompanion.engine.errors import BadInput
from plcompanion.engine.questions.forms import BadField, Field, Form, Typing, Values, pick
from plcompanion.engine.sides import SIDES, Side
from plcompanion.engine.step import Part, Script
from plcompanion.platoon_leader.campaign_step import step
from plcompanion.platoon_leader.map.card_edges import card_edge, card_wording, plan_in_force
from plcompanion.platoon_leader.map.current_front import find_hex
from plcompanion.platoon_leader.map.facts import ControlMarked, MapLaid
from plcompanion.platoon_leader.map.front import STRATEGIC_TERRAIN
from plcompanion.platoon_leader.position.changes import replace_position
from plcompanion.platoon_leader.view import View

_LONG = 2000


def explains_strategic_terrain(script: Callable[..., Script]) -> Callable[..., Script]:
    """Ends a step's help with what Strategic Terrain is. It goes beneath `@step`."""
    script.__doc__ = f"{cleandoc(script.__doc__ or '')}\n\n{STRATEGIC_TERRAIN}"
    return script


@step("lay-map", "Lay out the map", on_demand=True)
def lay_map(view: View) -> Script:
    """List the boards row by row from the top, with hexrow A at the left; add r to one that is turned round, and
    part the rows with a slash: 2 19 / 11r 12r. Then say on which side of that picture north lies.

    Write an edge as the card does (the west edge of boards 2 and 19), as it is drawn (left, top of 11), or from hex
    to hex (2A1-2A5). An edge that you leave as the card has it widens when the card's does.

    Unplayable areas are hexes, blocks or hexrows: 11A-P, 12F4. A river is its course, then what crosses it:
    7A5>GG5; bridges 7Q5; frozen; boats allied.
    """
    old = _plan_to_edit(view)
    form = Form(
        "plan",
        "\n".join(_what_the_card_adds(view, old)),
        tuple(_layout_fields(view, old)),
        "Lay out",
        lambda values: _layout_preview(view, _plan_of(view, values)),
    )
    plan = _plan_of(view, (yield form))
    places = {find_hex(plan, name): side for name, side in view.public.control.items()}
    yield MapLaid(plan, {layout_of(plan).name(place): side for place, side in places.items() if place is not None})
    yield from _rename_hexes(view, plan)
    return ""


def _rename_hexes(view: View, plan: MapPlan) -> Part[None]:
    """A position may have been typed before the map was laid, and a new layout can give a shared hex another name."""

    def renamed(location: Location) -> Location:
        place = find_hex(plan, location.hex)
        return location if place is None else replace(location, hex=layout_of(plan).name(place))

    old = view.public.position
    pieces = {key: replace(piece, location=renamed(piece.location)) for key, piece in old.pieces.items()}
    markers = tuple(replace(marker, location=renamed(marker.location)) for marker in old.markers)
    yield from replace_position(old, Position(pieces, markers), "")


def _plan_to_edit(view: View) -> MapPlan:
    if view.public.plan:
        return plan_in_force(view, view.public.plan, view.scenario)
    allied, axis = (card_edge(view, side, view.scenario) for side in SIDES)
    return replace(new_plan((view.card.boards,)), allied_edges=allied, axis_edges=axis)


def _what_the_card_adds(view: View, plan: MapPlan) -> Iterator[str]:
    for side in SIDES:
        wording = card_wording(view, side, view.scenario)
        if wording and wording != format_list(plan.edges(side)):
            yield f"{view.name(side)}, on the card: {wording}."


def _layout_fields(view: View, old: MapPlan) -> Iterator[Field]:
    yield Field(
        "boards",
        "Boards",
        parse_boards,
        default=format_boards(old.boards),
        hint="Rows from the top, with hexrow A at the left: 2 19 / 11r 12r",
        echo=lambda boards: summary.boards_summary(MapPlan(boards)),
    )
    if old.misshapen_boards:
        shapes = {"33 by 10, as first laid out": False, "true to each board": True}
        yield pick("true shapes", "Shapes", shapes, hint="True shapes drop any marked hexes that the boards lack.")
    sides = {side.value: side for side in DIRECTIONS}
    yield pick("north", "North is at the", sides, old.north, hint="Use ← and → to match the card's arrow.")
    for side in SIDES:
        yield Field(
            side,
            f"{view.name(side)} edge",
            _parse_edge,
            default=format_list(old.edges(side)),
            hint="east, the south edge of 11, any edge of board 6, left, 2A1-2A5",
            echo=summary.edge_summary,
            longest=_LONG,
        )
    yield Field(
        "unplayable",
        "Unplayable",
        parse_list,
        default=format_list(old.unplayable),
        hint="Hexrows or hexes, if any: 11A-P, 12F4, rows R to GG on board 6",
        longest=_LONG,
    )
    yield Field(
        "rivers",
        "Rivers",
        parse_rivers,
        default=format_rivers(old.rivers),
        hint="If any: 7A5>GG5; bridges 7Q5; frozen; boats allied",
        echo=summary.rivers_summary,
        longest=_LONG,
    )


def _parse_edge(text: str) -> tuple[str, ...]:
    edge_parts(text)
    return parse_list(text)


def _plan_of(view: View, values: Values) -> MapPlan:
    """The parts are added one by one, so that a fault can send the cursor to its own field."""
    bare = new_plan(values["boards"]) if values.get("true shapes", True) else MapPlan(values["boards"])
    plan = replace(bare, north=values["north"])
    stages = {"boards": plan}
    stages["unplayable"] = plan = replace(plan, unplayable=values["unplayable"])
    stages["rivers"] = plan = replace(plan, rivers=values["rivers"])
    for side in SIDES:
        stages[side] = plan = plan.with_edges(side, values[side])
    kept = tuple(side for side in SIDES if values[side] == card_edge(view, side, view.scenario))
    plan = replace(plan, card_edges=kept)
    if fault := plan_fault(plan):
        raise BadField(next(key for key, stage in stages.items() if plan_fault(stage) == fault), fault)
    for side in SIDES:
        if not values[side]:
            raise BadField(side, f"Give the {view.name(side)} side a Friendly Board Edge, such as west (3.19).")
    return plan


def _layout_preview(view: View, plan: MapPlan) -> str:
    layout = layout_of(plan)
    sentences = []
    for side in SIDES:
        sentences += [f"{view.name(side)} edge: {summary.laid_edge_summary(layout, side)}.", *layout.edge_doubts[side]]
    if unplayable := layout.hexes - layout.playable:
        sentences.append(f"Unplayable: {summary.hex_count(len(unplayable))}.")
    sentences += [f"River: {summary.hex_count(len(river.hexes))}." for river in layout.rivers]
    if dropped := [name for name in view.public.control if find_hex(plan, name) is None]:
        sentences.append(f"Marked but not on this layout, and so dropped: {summary.hexes_summary(dropped)}.")
    return " ".join(sentences)


@step("mark-control", "Mark control", on_demand=True, applies=lambda view: view.public.plan is not None)
@explains_strategic_terrain
def mark_hexes(view: View) -> Script:
    """Mark only Strategic Terrain, and only what changed: control carries over.

    Write hexes (11F4, bd 11 f4, F4 on board 11, or F4 where one board fits), blocks (11F4-H6), lines (11F4>M6),
    hexrows (11A-P) or boards (board 12), parted by commas.
    """
    assert view.public.plan
    layout = layout_of(view.public.plan)

    def names(text: str) -> tuple[str, ...]:
        return tuple(map(layout.name, sorted(layout.parse_area(text))))

    holders: dict[str, Side | None] = {"nobody": None, **{side.value: side for side in SIDES}}
    fields = tuple(
        Field(
            key,
            view.name(side) if side else "Nobody",
            names,
            Typing.LIST,
            hint="11F4, 11G5-H6, 12A-P",
            echo=summary.hexes_summary,
            longest=_LONG,
        )
        for key, side in sorted(holders.items(), key=lambda item: item[1] is None)
    )

    def preview(values: Values) -> str:
        if both := set(values[Side.ALLIED]) & set(values[Side.AXIS]):
            raise BadInput(f"{min(both)} is given to both sides (2.10).")
        return ""

    marked = yield Form("control", "Which Strategic hexes changed hands?", fields, "Mark", preview)
    for key, side in holders.items():
        if marked[key]:
            yield ControlMarked(side, marked[key])
    return ""
