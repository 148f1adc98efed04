"""2.3 from the position: who fell in each Melee."""

from plcompanion.asl.counters import Kind, tally
from plcompanion.battle.position.model import Location, Piece
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.questions.base import Option, Ticks
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.casualties.losses import eliminate
from plcompanion.games.platoon_leader.casualties.unit_changes import casualty_reduce
from plcompanion.games.platoon_leader.facts.position import DealtWith
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.position.findings import melees
from plcompanion.games.platoon_leader.view.views import View


def settle_melees(view: View) -> Part[None]:
    for location in dict.fromkeys(finding.location for finding in melees(battlefield(view))):
        yield from _settle(view, location)


def _settle(view: View, location: Location) -> Part[None]:
    field = battlefield(view)
    there = [piece for finding in melees(field) if finding.location == location for piece in finding.pieces]
    units = [piece for piece in there if field.is_unit(piece)]
    sides = {side: [piece for piece in units if piece.side is side] for side in SIDES}
    lost = {f"{side} all": pieces for side, pieces in sides.items()}
    halved = {f"{piece.id} reduced": piece for piece in units if field.kind(piece) is Kind.SQUAD}
    options = [
        Option(f"{side} all", f"{view.name(side)}: {tally(map(field.name, sides[side]))}", "all lost") for side in SIDES
    ]
    for piece in units:
        name = f"{view.name(piece.side)} {field.name(piece)}"
        if len(sides[piece.side]) > 1:
            lost[piece.id] = [piece]
            options.append(Option(piece.id, name, "lost"))
        options += [Option(key, name, "Reduced") for key, other in halved.items() if other is piece]

    def fallen(keys: tuple[str, ...]) -> list[Piece]:
        return [piece for piece in units if any(piece in lost.get(key, ()) for key in keys)]

    def forbids(keys: tuple[str, ...]) -> str:
        both_stand = len({piece.side for piece in units if piece not in fallen(keys)}) > 1
        return "A Melee goes on until one side has nothing left in it (2.3)." if both_stand else ""

    text = f"Fight the Melee in {location} to its end, and tick what it cost. The side that moved last is the ATTACKER."
    keys = yield Ticks(f"melee {location}", text, tuple(options), forbids=forbids)
    yield DealtWith("2.3", tuple(piece.id for piece in there))
    dead = fallen(keys)
    for side in SIDES:
        own = [piece for piece in dead if piece.side is side]
        commanders = (
            other for piece in own for other in field.held_by(piece) if field.kind(other) is Kind.ARMOR_LEADER
        )
        yield from eliminate(view, side, tuple(map(field.counter, (*own, *commanders))))
    for key, piece in halved.items():
        if key in keys and piece not in dead:
            yield from casualty_reduce(view, piece.side, field.counter(piece), key)
