"""At a sitting: the counters that a side's list and the position do not agree on."""

from plcompanion.asl.position.model import Piece
from plcompanion.asl.trays.wording import written
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import BadField, Form, Values
from plcompanion.engine.step import Part
from plcompanion.platoon_leader.forces.choosing import exposed
from plcompanion.platoon_leader.forces.counter_fields import counters_field
from plcompanion.platoon_leader.forces.facts import Placed
from plcompanion.platoon_leader.forces.linking import Linker, out_of_hiding, unlisted_pieces
from plcompanion.platoon_leader.forces.settlements import CountersExchanged, LeftOutOfPosition, PutOnPosition
from plcompanion.platoon_leader.forces.state import Box, Unit
from plcompanion.platoon_leader.position.lineage import could_become, is_reduction
from plcompanion.platoon_leader.view import SideView


def square_with_position(view: SideView) -> Part[None]:
    yield from _take_in_strangers(view)
    yield from _account_for_the_rest(view)


def _unplaced(view: SideView) -> list[Unit]:
    units = (unit for unit in view.secrets.forces.in_boxes(Box.ON_MAP) if not unit.on_position)
    return sorted(units, key=lambda unit: not unit.missing)


def _take_in_strangers(view: SideView) -> Part[None]:
    """A piece that is not on the list is one that changed in play, or one that hid, or else is added."""
    forces, position, trays = view.secrets.forces, view.public.position, view.own.trays
    in_hiding = {(unit.label, unit.hex) for unit in forces.in_boxes(Box.HIP)}
    where_hidden = {each.id for each in position.of(view.side) if (each.label, each.location.hex) in in_hiding}
    yield from Linker(forces, position, view.side, trays, view.row.date.year).link(where_hidden)
    noted = {unit.hex for unit in _unplaced(view)}
    for piece in sorted(unlisted_pieces(forces, position, view.side), key=lambda each: each.location.hex not in noted):
        if were := _what_became(view, piece):
            yield CountersExchanged(tuple(each.id for each in were), {were[0].id: piece.label})
            yield PutOnPosition({were[0].id: piece.id})
    for piece in unlisted_pieces(forces, position, view.side):
        free = (each for each in exposed(forces, piece.label) if not each.on_position)
        # The side has just said which of its hidden records still stand.
        if unit := next((each for each in free if not (each.box is Box.HIP and each.record)), None):
            yield from out_of_hiding([unit], trays)
            yield PutOnPosition({unit.id: piece.id})
        else:
            yield CountersExchanged((), {(unit_id := next(forces.new_ids())): piece.label})
            yield PutOnPosition({unit_id: piece.id})


def _what_became(view: SideView, piece: Piece) -> list[Unit]:
    """One counter, or two HS that Recombined."""
    trays, year = view.own.trays, view.row.date.year
    units = [each for each in _unplaced(view) if piece.label in could_become(trays[each.label], year)]
    units.sort(key=lambda unit: unit.hex != piece.location.hex)
    halves = [each for each in units if is_reduction(trays[piece.label], trays[each.label])]
    return [each for each in units if each not in halves][:1] or halves[:2] * (len(halves) > 1)


def _account_for_the_rest(view: SideView) -> Part[None]:
    units = [unit for unit in _unplaced(view) if not unit.left_out]
    if not units:
        return
    names = written(view.own.trays, (unit.label for unit in units))
    text = f"The position does not show your {names}. What became of them?"
    options = (
        Option("lost", "They were lost", "scores no more CVP"),
        Option("there", "They are on the map", "concealed, or not typed in"),
        Option("some", "Some of each, or some left the map…"),
    )
    choice = yield Choice("unplaced", text, options, None)
    fates = {Box.ELIMINATED: units} if choice == "lost" else {}
    if choice == "some":
        fates = yield from _sort_out(view, units)
    for box, those in fates.items():
        if those:
            yield Placed(tuple(each.id for each in those), tuple(each.label for each in those), box, hex="")
    if there := tuple(unit.id for unit in units if unit.box is Box.ON_MAP):
        yield LeftOutOfPosition(there)


def _sort_out(view: SideView, units: list[Unit]) -> Part[dict[Box, list[Unit]]]:
    had = written(view.own.trays, (unit.label for unit in units))

    def sorted_out(values: Values) -> dict[Box, list[Unit]]:
        left, fates = list(units), dict[Box, list[Unit]]()
        for box in (Box.ON_MAP, Box.EXITED):
            fates[box] = []
            for counter in values[box]:
                if (unit := next((each for each in reversed(left) if each.label == counter.label), None)) is None:
                    raise BadField(box, f"Only {had} are unaccounted for.")
                left.remove(unit)
                fates[box].append(unit)
        return {Box.EXITED: fates[Box.EXITED], Box.ELIMINATED: left}

    def preview(values: Values) -> str:
        return (
            f"Lost: {written(view.own.trays, (unit.label for unit in sorted_out(values)[Box.ELIMINATED])) or 'none'}."
        )

    fields = (
        counters_field(Box.ON_MAP, "Still on the map", view, view.side),
        counters_field(Box.EXITED, "Left by your edge", view, view.side),
    )
    return sorted_out((yield Form("fates", f"Of {had}, name those that you still have.", fields, preview=preview)))
