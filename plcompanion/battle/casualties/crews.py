"""What became of the crew and the armor leader of a vehicle that was lost."""

from dataclasses import replace

from plcompanion.asl import infantry
from plcompanion.asl.counters import VEHICLES, Counter, Kind, State
from plcompanion.asl.reader.losses import Change
from plcompanion.battle.casualties.field import TypedLoss
from plcompanion.battle.position.facts import PositionChanged
from plcompanion.battle.position.model import Location, Piece
from plcompanion.battle.position.view import PositionView
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.steps.step import Part

_COMMANDED = frozenset((Kind.AFV, Kind.CREW))


def with_crews_settled(view: PositionView, side: Side, loss: TypedLoss) -> Part[TypedLoss]:
    """An armor leader shares his crew's fate, and a crew that survives is not scored with its vehicle (A26.21).

    What is left in its `bailed_out` is news that the position had no place for.
    """
    fates = list(loss.fates)
    gone = {fate.before.piece for fate in fates if not fate.after}
    for at, fate in enumerate(loss.fates):
        if fate.after or not (counter := fate.before).piece:
            continue
        piece = view.position.pieces[counter.piece]
        commander = commander_of(view, piece, gone)
        gone |= {commander.id} if commander else set()
        if counter in loss.bailed_out:
            yield _on_foot(view, piece, commander)
        elif commander and counter.kind in VEHICLES and (yield from _got_out(view, counter, commander)):
            yield _on_foot(view, piece, commander)
            fates[at] = Change(counter.given(State.ABANDONED), ())
        elif commander:
            fates.append(Change(view.catalogue(side)[commander.label].at(commander.where), ()))
    unplaced = []
    for vehicle in (vehicle for vehicle in loss.bailed_out if not vehicle.piece):
        if vehicle.hex and view.position:
            yield _on_foot(view, Piece("", side, vehicle.label, Location(vehicle.hex)), None)
        else:
            unplaced.append(vehicle)
    return replace(loss, fates=tuple(fates), bailed_out=tuple(unplaced))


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
