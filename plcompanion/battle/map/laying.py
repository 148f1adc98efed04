"""Laying out the optional map."""

from collections.abc import Iterator
from dataclasses import replace

from plcompanion.asl.map import summary
from plcompanion.asl.map.compass import DIRECTIONS
from plcompanion.asl.map.edge_wording import edge_parts
from plcompanion.asl.map.layout import find_hex, layout_of, plan_fault
from plcompanion.asl.map.lists import format_list, parse_list
from plcompanion.asl.map.plan import (
    RIVER_NEEDS_HEXES,
    MapPlan,
    format_boards,
    format_rivers,
    new_plan,
    parse_boards,
    parse_rivers,
)
from plcompanion.asl.terrain.rivers import as_typed, with_rivers
from plcompanion.battle.map.edges import card_edge, card_wording, plan_in_force
from plcompanion.battle.map.facts import MapLaid
from plcompanion.battle.map.laid import control_by_hex
from plcompanion.battle.position.model import Location, Position
from plcompanion.battle.position.pieces import replace_position
from plcompanion.battle.state.view import BattleView
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.forms import BadField, Field, Form, Values, pick
from plcompanion.engine.steps.step import Part, Script, Step

_LONG = 2000


@Step.of("lay-map", "Lay out the map", on_demand=True)
def lay_map(view: BattleView) -> Script:
    """List the boards row by row from the top, with hexrow A at the left; add r to one that is turned round, and
    part the rows with a slash: 2 19 / 11r 12r. Then say on which side of that picture north lies.

    In a campaign, write an edge as the card does (the west edge of boards 2 and 19), as it is drawn (left, top of 11),
    or from hex to hex (2A1-2A5). An edge that you leave as the card has it widens when the card's does.

    Unplayable areas are hexes, blocks or hexrows: 11A-P, 12F4. A campaign's river is its course, then what crosses
    it: 7A5>GG5; bridges 7Q5; frozen; boats allied. With VASL's boards the map finds the rivers, so write only frozen or
    boats allied, if either applies.

    To join boards in their middles, as VASL can, give the part of each that is kept: 2A-Q, 4Q-GG, 6A1-GG5.
    """
    old = plan_to_edit(view)
    form = Form(
        "plan",
        "\n".join(_what_the_card_adds(view, old)),
        tuple(layout_fields(view, old)),
        "Lay out",
        lambda values: _layout_preview(view, plan_of(view, values)),
    )
    plan = plan_of(view, (yield form))
    yield MapLaid(plan, control_on(view, plan))
    yield from _rename_hexes(view, plan)
    return ""


def control_on(view: BattleView, plan: MapPlan) -> dict[str, Side]:
    """As it stands, wherever a new layout has the hexes."""
    return {layout_of(plan).name(place): side for place, side in control_by_hex(plan, view.public.control).items()}


def _rename_hexes(view: BattleView, plan: MapPlan) -> Part[None]:
    """A position may have been typed before the map was laid, and a new layout can give a shared hex another name."""

    def renamed(location: Location) -> Location:
        place = find_hex(plan, location.hex)
        return location if place is None else replace(location, hex=layout_of(plan).name(place))

    old = view.public.position
    pieces = {key: replace(piece, location=renamed(piece.location)) for key, piece in old.pieces.items()}
    markers = tuple(replace(marker, location=renamed(marker.location)) for marker in old.markers)
    yield from replace_position(old, Position(pieces, markers), "")


def plan_to_edit(view: BattleView) -> MapPlan:
    if view.public.plan:
        return plan_in_force(view, view.public.plan, view.scenario)
    allied, axis = (card_edge(view, side, view.scenario) for side in SIDES)
    return replace(new_plan((view.card.boards,)), allied_edges=allied, axis_edges=axis)


def has_an_edge_by_a_river(view: BattleView) -> bool:
    """Such an edge cannot be laid out until the boards show where the river runs."""
    return any("river" in card_wording(view, side, view.scenario).lower() for side in _sides_with_edges(view))


def _what_the_card_adds(view: BattleView, plan: MapPlan) -> Iterator[str]:
    if not view.public.plan and len(view.card.boards) > 1:
        yield "These are the card's boards in one row. Copy how they lie, and north, from its picture."
    for side in SIDES:
        wording = card_wording(view, side, view.scenario)
        if wording and wording != format_list(plan.edges(side)):
            yield f"{view.name(side)}, on the card: {wording}."


def layout_fields(view: BattleView, old: MapPlan) -> Iterator[Field]:
    yield Field(
        "boards",
        "Boards",
        parse_boards,
        default=format_boards(old.boards),
        hint="Such as 2 19 / 11r 12r: / starts a lower row, and r turns a board round.",
        echo=lambda boards: summary.boards_summary(MapPlan(boards)),
    )
    if old.misshapen_boards:
        shapes = {"33 by 10, as first laid out": False, "true to each board": True}
        yield pick("true shapes", "Shapes", shapes, hint="True shapes drop any marked hexes that the boards lack.")
    sides = {side.value: side for side in DIRECTIONS}
    yield pick("north", "North is at the", sides, old.north, hint="Use ← and → to match the card's arrow.")
    for side in _sides_with_edges(view):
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
    if view.has_a_front:
        yield _rivers_field(view, old)
    yield Field(
        "cropped",
        "Cropped to",
        parse_list,
        default=format_list(old.cropped),
        hint="The part kept of any board that is cut short: 2A-Q, 6A1-GG5",
        longest=_LONG,
    )


def _sides_with_edges(view: BattleView) -> tuple[Side, ...]:
    return SIDES if view.has_a_front else ()


def _rivers_field(view: BattleView, old: MapPlan) -> Field:
    hint = "If any: 7A5>GG5; bridges 7Q5; frozen; boats allied"
    if view.public.boards_read:
        hint = "The terrain shows them. Add frozen or boats allied, or a course of your own."
    default = format_rivers(as_typed(old.rivers))
    return Field(
        "rivers", "Rivers", parse_rivers, default=default, hint=hint, echo=summary.rivers_summary, longest=_LONG
    )


def _parse_edge(text: str) -> tuple[str, ...]:
    edge_parts(text)
    return parse_list(text)


def plan_of(view: BattleView, values: Values) -> MapPlan:
    """The parts are added one by one, so that a fault can send the cursor to its own field."""
    bare = new_plan(values["boards"]) if values.get("true shapes", True) else MapPlan(values["boards"])
    plan = replace(bare, north=values["north"])
    stages = {"boards": plan}
    stages["cropped"] = plan = replace(plan, cropped=values["cropped"])
    stages["unplayable"] = plan = replace(plan, unplayable=values["unplayable"])
    stages["rivers"] = plan = replace(plan, rivers=values.get("rivers", ()))
    if not plan_fault(plan):
        plan = with_rivers(plan, view.map_terrain())
    if not all(river.hexes for river in plan.rivers):
        raise BadField("rivers", RIVER_NEEDS_HEXES)
    sides = _sides_with_edges(view)
    for side in sides:
        stages[side] = plan = plan.with_edges(side, values[side])
    kept = tuple(side for side in sides if values[side] == card_edge(view, side, view.scenario))
    plan = replace(plan, card_edges=kept)
    if fault := plan_fault(plan):
        raise BadField(next(key for key, stage in stages.items() if plan_fault(stage) == fault), fault)
    for side in sides:
        if not values[side]:
            raise BadField(side, f"Give the {view.name(side)} side a Friendly Board Edge, such as west (3.19).")
    return plan


def _layout_preview(view: BattleView, plan: MapPlan) -> str:
    layout = layout_of(plan)
    sentences = []
    for side in _sides_with_edges(view):
        sentences += [f"{view.name(side)} edge: {summary.laid_edge_summary(layout, side)}.", *layout.edge_doubts[side]]
    if unplayable := layout.hexes - layout.playable:
        sentences.append(f"Unplayable: {summary.hex_count(len(unplayable))}.")
    sentences += [f"River: {summary.hex_count(len(river.hexes))}." for river in layout.rivers]
    if dropped := [name for name in view.public.control if find_hex(plan, name) is None]:
        sentences.append(f"Marked but not on this layout, and so dropped: {summary.hexes_summary(dropped)}.")
    return " ".join(sentences)


def rivers_following(view: BattleView, changes: tuple[str, ...] | None = None) -> Iterator[MapLaid]:
    """For when the terrain has been read or changed."""
    if old := view.public.plan:
        plan = with_rivers(old, view.map_terrain(changes))
        if plan != old and not plan_fault(plan):
            yield MapLaid(plan, dict(view.public.control))
