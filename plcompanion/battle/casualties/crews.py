"""What became of the crew and the armor leader of a vehicle that was lost."""

from collections import Counter as Tally
from collections.abc import Sequence
from dataclasses import replace

from plcompanion.asl import infantry
from plcompanion.asl.counters import VEHICLES, Counter, Kind, State
from plcompanion.battle.casualties.model import Loss, Whereabouts, with_places
from plcompanion.battle.casualties.taking_off import losses_on_position
from plcompanion.battle.position.facts import PositionChanged
from plcompanion.battle.position.model import Piece
from plcompanion.battle.position.view import PositionView
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.steps.step import Part

_COMMANDED = frozenset((Kind.AFV, Kind.CREW))


def with_crews_settled(view: PositionView, side: Side, loss: Loss, already: Sequence[Loss] = ()) -> Part[Loss]:
    """An armor leader shares his crew's fate, and a crew that survives is not scored with its vehicle (A26.21).

    What is left in its `bailed_out` is news that the position had no place for.
    """
    lost = losses_on_position(view, side, loss, already) if view.position else ()
    gone, bailed_out = {counter.piece for counter in lost}, _not_told_before(loss.bailed_out, already)
    for counter in lost:
        piece = view.position.pieces[counter.piece]
        commander = commander_of(view, piece, gone)
        gone |= {commander.id} if commander else set()
        if said := [at for at, vehicle in enumerate(bailed_out) if _may_be(vehicle, counter)]:
            del bailed_out[said[0]]
            yield _on_foot(view, piece, commander)
        elif commander and counter.kind in VEHICLES and (yield from _got_out(view, counter, commander)):
            yield _on_foot(view, piece, commander)
            if State.ABANDONED not in counter.states:
                loss = replace(loss, cvp=loss.cvp - counter.crew_cvp, abandoned=(*loss.abandoned, counter.label))
        elif commander:
            loss = _with_also(loss, commander, view.catalogue(side)[commander.label].cvp)
    return replace(loss, bailed_out=tuple(bailed_out))


def _not_told_before(vehicles: Sequence[Counter], already: Sequence[Loss]) -> list[Counter]:
    told, new = Tally(label for earlier in already for label in earlier.abandoned), []
    for vehicle in vehicles:
        told[vehicle.label] -= 1
        if told[vehicle.label] < 0:
            new.append(vehicle)
    return new


def _may_be(named: Counter, placed: Counter) -> bool:
    return named.label == placed.label and named.hex in ("", placed.hex)


def commander_of(view: PositionView, piece: Piece, gone: set[str]) -> Piece | None:
    """Of an AFV or a crew that is lost. One who was not written "with" it goes with the last in his Location."""
    catalogue, stack = view.catalogue(piece.side), view.position.stacks(piece.side)[piece.location]
    left = {mate: catalogue[mate.label].kind for mate in stack if mate.id not in gone and not mate.is_captive}
    is_last = catalogue[piece.label].kind in _COMMANDED and _COMMANDED.isdisjoint(left.values())
    leaders = (other for other, kind in left.items() if kind is Kind.ARMOR_LEADER)
    return next((leader for leader in leaders if leader.carrier == piece.id or (is_last and not leader.carrier)), None)


def _got_out(view: PositionView, vehicle: Counter, commander: Piece) -> Part[bool]:
    catalogue = view.catalogue(commander.side)
    options = (
        Option("lost", "He was lost with it", f"{vehicle.cvp_now + catalogue[commander.label].cvp} CVP"),
        Option("out", "He got out with the crew", f"{vehicle.cvp - vehicle.crew_cvp} CVP"),
    )
    name = catalogue.short(commander.label)
    text = f"The {name} commanded the {vehicle.name} in {commander.location}. What became of him?"
    answer: str = yield Choice(f"commander {commander.id}", text, options, None)
    return answer == "out"


def _on_foot(view: PositionView, vehicle: Piece, commander: Piece | None) -> PositionChanged:
    catalogue = view.catalogue(vehicle.side)
    label = infantry.vehicle_crew(catalogue[vehicle.label]).label
    crew = Piece(next(view.position.new_ids()), vehicle.side, label, vehicle.location)
    party = (crew, replace(commander, carrier=crew.id)) if commander else (crew,)
    names = " with the ".join(catalogue.short(piece.label) for piece in party)
    return PositionChanged(f"Put a {names} in {vehicle.location}.", party)


def _with_also(loss: Loss, commander: Piece, cvp: int) -> Loss:
    """He is known by his piece only if the rest are, since a tally is looked for on the position by hex."""
    places = tuple(place for _, place in with_places(loss.counters, loss.places))
    place = Whereabouts(commander.id if any(where.piece for where in places) else "", commander.location.hex)
    return replace(loss, cvp=loss.cvp + cvp, counters=(*loss.counters, commander.label), places=(*places, place))
