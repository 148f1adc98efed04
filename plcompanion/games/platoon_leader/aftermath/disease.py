"""2.20: disease and starvation."""

from collections.abc import Iterable, Mapping

from plcompanion.asl.counters import Kind
from plcompanion.battle.position.model import Piece
from plcompanion.engine.basics.dice import in_force
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import counted
from plcompanion.engine.questions.forms import Values
from plcompanion.engine.questions.rolls import Roll
from plcompanion.engine.steps.step import Part, Script, roll_all
from plcompanion.games.platoon_leader.casualties.both_sides import both_sides
from plcompanion.games.platoon_leader.casualties.losses import call_for
from plcompanion.games.platoon_leader.casualties.unit_changes import elr_replace
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.position.picking import Picked, pick_pieces
from plcompanion.games.platoon_leader.tables import reph as tables
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.modifiers import historical
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.games.platoon_leader.view.when import in_reph

_FALL_ILL = (Kind.SQUAD, Kind.HALF_SQUAD)


@step("2.20", "Disease", applies=lambda view: in_reph(view) and view.card.disease)
def spread_disease(view: View) -> Script:
    """Where the card calls for it, each side rolls for how many squads (or pairs of HS) suffer Replacement. The
    owner picks them, Isolated units first.
    """
    rolls = [
        Roll(
            side,
            f"{view.name(side)} disease",
            tables.DISEASE,
            in_force(historical(view, side, view.public.ended)),
            side,
        )
        for side in SIDES
    ]
    rolled = yield from roll_all("disease", "", rolls)
    squads = {side: outcome.result for side, outcome in zip(SIDES, rolled, strict=True)}
    left_to_name = {side: 2 * squads[side] for side in SIDES}  # In HS.

    def too_many(values: Values) -> str:
        over = (side for side in SIDES if sum(unit.half_squads for unit in values[side]) > left_to_name[side])
        return next((f"Only {squads[side]} {view.name(side)} squads fall ill (2.20)." for side in over), "")

    counts = " and ".join(f"{squads[side]} {view.name(side)}" for side in SIDES)
    text = f"Replace {counts} squads, Isolated ones first. Name them if you want the app to follow."
    picked = yield from _pick_the_sick(view, squads, counts)
    for piece in picked.pieces:
        unit = battlefield(view).counter(piece)
        left_to_name[piece.side] -= unit.half_squads
        yield from elr_replace(view, piece.side, unit, "")
    if picked.more or any(left_to_name[side] and not view.public.position.of(side) for side in SIDES):
        sick = yield both_sides(view, "2.20", text, _FALL_ILL, "squads or HS", forbids=too_many)
        for side in SIDES:
            for unit in sick[side]:
                left = yield from elr_replace(view, side, unit, "")
                if unit.kind is Kind.SQUAD and left and left[0].kind is Kind.HALF_SQUAD:
                    yield from call_for("2.21", side, left)
    return " / ".join(str(squads[side]) for side in SIDES)


def _pick_the_sick(view: View, squads: Mapping[Side, int], counts: str) -> Part[Picked]:
    field = battlefield(view)
    units = [piece for side in SIDES for piece in field.pieces(side, _FALL_ILL)]
    if not units:
        return Picked([], more=True)
    units.sort(key=lambda piece: (piece.side, not field.is_isolated(piece)))

    def size(pieces: Iterable[Piece], side: Side) -> int:
        return sum(field.counter(piece).half_squads for piece in pieces if piece.side is side)

    def forbids(ticked: Picked) -> str:
        picked = ticked.pieces
        for side in SIDES:
            if size(picked, side) > 2 * squads[side]:
                return f"Only {squads[side]} {view.name(side)} squads fall ill (2.20)."
            own = [piece for piece in units if piece.side is side]
            spared = any(field.is_isolated(piece) and piece not in picked for piece in own)
            if spared and any(piece in picked and not field.is_isolated(piece) for piece in own):
                return f"Every Isolated {view.name(side)} squad suffers before any other (2.20)."
            if not ticked.more and size(picked, side) < min(2 * squads[side], size(own, side)) - 1:
                return f"Tick {counted(squads[side], f'{view.name(side)} squad')} to fall ill (2.20)."
        return ""

    first: list[Piece] = []
    for piece in filter(field.is_isolated, units):
        if size([*first, piece], piece.side) <= 2 * squads[piece.side]:
            first.append(piece)
    text = f"Tick {counts} squads to be Replaced. Two HS count as one, and Isolated units go first."
    return (
        yield from pick_pieces(
            view,
            "sick",
            text,
            units,
            first,
            note=lambda piece: "Isolated" if field.is_isolated(piece) else "",
            forbids=forbids,
        )
    )
