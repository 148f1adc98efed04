"""Whether a Reserve sets up far enough from the enemy (3.91)."""

from plcompanion.asl.counters import tally
from plcompanion.asl.map.hexes import Hex
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.map.placement import RESERVE_DISTANCE
from plcompanion.games.platoon_leader.position.battlefield import Battlefield, battlefield
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.view.views import SideView

_RULE = f"a Reserve sets up {RESERVE_DISTANCE} or more hexes from enemy units and terrain (3.91)."


def too_near_the_enemy(field: Battlefield, side: Side, place: Hex) -> str:
    """The refusal, by what the map and the position show."""
    assert field.layout
    units = (field.place(piece.location) for piece in field.pieces(side.enemy) if field.is_unit(piece))
    hexes = [*(at for at in units if at is not None), *(field.front.ground(side.enemy) if field.front else ())]
    nearest = min(hexes, key=place.distance, default=None)
    if nearest is None or place.distance(nearest) >= RESERVE_DISTANCE:
        return ""
    return f"The enemy's {field.layout.name(nearest)} is at a range of {place.distance(nearest)}, and {_RULE}"


def ask_of_isolated_units(view: SideView, hexes: str) -> Part[bool]:
    """For those whose range the app cannot measure. Returns whether the Reserve may set up there."""
    field, enemy = battlefield(view), view.side.enemy
    unplaced = [piece for piece in field.pieces(enemy) if field.place(piece.location) is None]
    names = [*view.public.marked(enemy, Mark.SHORT_OF_AMMUNITION)]
    names += [f"{piece.label} in {piece.location}" for piece in unplaced if field.is_isolated(piece)]
    if not names:
        return True
    text = (
        f"The enemy has Isolated units: {tally(names)}. Is your Reserve in {hexes} {RESERVE_DISTANCE} or "
        "more hexes from each?"
    )
    options = (Option("yes", "Yes"), Option("no", "No", "it is left to be placed"))
    answer: str = yield Choice("isolated enemy", text, options, None)
    return answer == "yes"
