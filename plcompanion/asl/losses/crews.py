"""What became of an armor leader whose vehicle was named as a loss without him."""

from collections.abc import Iterable
from dataclasses import replace

from plcompanion.asl import infantry
from plcompanion.asl.counters import VEHICLES, Counter, Kind, State
from plcompanion.asl.losses.model import Loss, Whereabouts, with_places
from plcompanion.asl.losses.taking_off import losses_on_position
from plcompanion.asl.position.facts import PositionChanged
from plcompanion.asl.position.model import Piece
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.sides import Side
from plcompanion.engine.step import Part
from plcompanion.platoon_leader.position.battlefield import Battlefield, battlefield
from plcompanion.platoon_leader.view import View


def with_commanders_settled(view: View, side: Side, loss: Loss, already: Iterable[Loss] = ()) -> Part[Loss]:
    """He shares his crew's fate, and a crew that survives is not scored with its vehicle (A26.21)."""
    lost = losses_on_position(view, side, loss, already) if view.public.position else ()
    gone = {each.piece for each in lost}
    for counter in lost:
        field = battlefield(view)
        if (leader := _commander(field, field.position.pieces[counter.piece], gone)) is None:
            continue
        gone.add(leader.id)
        if counter.kind in VEHICLES and (yield from _got_out(field, counter, leader)):
            yield _on_foot(field, counter, leader)
            if State.ABANDONED not in counter.states:
                loss = replace(loss, cvp=loss.cvp - counter.crew_cvp, abandoned=(*loss.abandoned, counter.label))
        else:
            loss = _with_also(loss, field.counter(leader))
    return loss


def _commander(field: Battlefield, piece: Piece, gone: set[str]) -> Piece | None:
    """One who was not written "with" a vehicle is in doubt only once no AFV is left in his Location."""
    left = [each for each in field.stacks[piece.side][piece.location] if each.id not in gone and not each.is_captive]
    is_last = field.kind(piece) is Kind.AFV and not any(field.kind(each) is Kind.AFV for each in left)
    leaders = (each for each in left if field.kind(each) is Kind.ARMOR_LEADER)
    return next((each for each in leaders if each.carrier == piece.id or (is_last and not each.carrier)), None)


def _got_out(field: Battlefield, vehicle: Counter, leader: Piece) -> Part[bool]:
    options = (
        Option("lost", "He was lost with it", f"{vehicle.cvp_now + field.counter(leader).cvp} CVP"),
        Option("out", "He got out with the crew", f"{vehicle.cvp - vehicle.crew_cvp} CVP"),
    )
    text = f"The {field.name(leader)} commanded the {vehicle.name} in {leader.location}. What became of him?"
    answer: str = yield Choice(f"commander {leader.id}", text, options, None)
    return answer == "out"


def _on_foot(field: Battlefield, vehicle: Counter, leader: Piece) -> PositionChanged:
    label = infantry.vehicle_crew(vehicle).label
    crew = Piece(next(field.position.new_ids()), leader.side, label, leader.location)
    text = f"Put a {field.name(crew)} with the {field.name(leader)} in {leader.location}."
    return PositionChanged(text, (crew, replace(leader, carrier=crew.id)))


def _with_also(loss: Loss, counter: Counter) -> Loss:
    """It is known by its piece only if the rest are, since a tally is looked for on the position by hex."""
    places = tuple(place for _, place in with_places(loss.counters, loss.places))
    place = Whereabouts(counter.piece * any(each.piece for each in places), counter.hex)
    return replace(loss, cvp=loss.cvp + counter.cvp, counters=(*loss.counters, counter.label), places=(*places, place))
