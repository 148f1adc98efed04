"""Laying out the optional map, and marking control by typing."""

from plcompanion.campaign.facts.fighting import ControlMarked, MapLaid
from plcompanion.campaign.front import find_hex
from plcompanion.campaign.questions.forms import Field, Form, Typing, Values
from plcompanion.campaign.steps.step import Script, step
from plcompanion.campaign.view import View
from plcompanion.campaign.views.briefing import board_edges
from plcompanion.rules.errors import BadInput
from plcompanion.rules.map import plan as plans
from plcompanion.rules.map.layout import layout_of
from plcompanion.rules.map.plan import MapPlan
from plcompanion.rules.sides import SIDES, Side

_LONG = 2000


@step("lay-map", "Lay out the map", errand=True)
def lay_map(view: View, subject: str) -> Script:
    """List the boards row by row from the top, with hexrow A at the left; add r to one that is turned round, and
    part the rows with a slash: 2 19 / 11r 12r.

    An edge is left, right, top or bottom; one board's part of it (top of 11); all of a board's outer edges
    (board 6); or a stretch (2A1-2A5). Come back here when the card widens an edge.

    Unplayable areas are hexes, blocks or hexrows: 11A-P, 12F4. A river is its course, then what crosses it:
    7A5>GG5; bridges 7Q5; frozen; boats allied.
    """
    old = view.table.plan or MapPlan((view.card.boards,) if view.card.boards else ())

    def listing(key: str, label: str, items: tuple[str, ...], hint: str, extra: bool = False) -> Field:
        return Field(
            key, label, plans.parse_list, default=plans.format_list(items), hint=hint, extra=extra, longest=_LONG
        )

    fields = (
        Field(
            "boards",
            "Boards",
            plans.parse_boards,
            default=plans.format_boards(old.boards),
            hint="Rows from the top: 2 19 / 11r 12r",
        ),
        *(
            listing(side, f"{view.name(side)} edge", old.edges(side), "left, top of 11, board 6, 2A1-2A5")
            for side in SIDES
        ),
        listing("unplayable", "Unplayable", old.unplayable, "Hexrows or hexes: 11A-P, 12F4", extra=True),
        Field(
            "rivers",
            "Rivers",
            plans.parse_rivers,
            default=plans.format_rivers(old.rivers),
            hint="7A5>GG5; bridges 7Q5; frozen; boats allied",
            extra=True,
            longest=_LONG,
        ),
    )

    def plan_of(values: Values) -> MapPlan:
        plan = MapPlan(values["boards"], values[Side.ALLIED], values[Side.AXIS], values["unplayable"], values["rivers"])
        for side in SIDES:
            if not plan.edges(side):
                raise BadInput(f"Give the {view.name(side)} side a Friendly Board Edge, such as left (3.19).")
        layout_of(plan)
        return plan

    def preview(values: Values) -> str:
        plan = plan_of(values)
        dropped = sum(find_hex(plan, name) is None for name in view.table.control)
        return f"{dropped} marked hexes are not on this layout, and will be dropped." if dropped else ""

    plan = plan_of((yield Form("plan", "\n".join(board_edges(view)), fields, "Lay out", preview)))
    places = {find_hex(plan, name): side for name, side in view.table.control.items()}
    yield MapLaid(plan, {layout_of(plan).name(place): side for place, side in places.items() if place is not None})
    return ""


@step("mark-control", "Mark control", errand=True, applies=lambda view: view.table.plan is not None)
def mark_hexes(view: View, subject: str) -> Script:
    """Mark only Strategic Terrain, and only what changed: control carries over.

    Write hexes (11F4, 11 f4, or F4 where one board fits), blocks (11F4-H6), lines (11F4>M6), hexrows (11A-P) or
    boards (board 12), parted by commas.
    """
    assert view.table.plan
    layout = layout_of(view.table.plan)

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
            extra=True,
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
