"""2.10 from the position: control follows the MMC that stand in Strategic Terrain."""

from collections.abc import Iterable

from plcompanion.asl.counters import MMC
from plcompanion.battle.map.facts import ControlMarked
from plcompanion.battle.position.markers import ENTRENCHMENTS, MarkerKind
from plcompanion.battle.position.model import Marker
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.base import Option, Ticks
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.facts.position import DealtWith
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.position.findings import control_changes
from plcompanion.games.platoon_leader.view.views import View


def propose_control(view: View) -> Part[None]:
    """Hexes of unknown terrain may be Strategic too, so they are offered where taking them would move the front."""
    field = battlefield(view)
    taken = {finding.location.hex: finding.side for finding in control_changes(field) if finding.side}
    built = {name: side for name, side in unheld_works(view, view.position.markers).items() if name not in taken}
    offered = {
        piece.location.hex: side
        for side in SIDES
        for piece in field.pieces(side, MMC)
        if (place := field.place(piece.location)) is not None
        and field.is_strategic(piece.location) is None
        and not (field.front and place in field.front.controlled[side])
        and side.enemy not in field.sides_in_hex[piece.location.hex]
    }
    if not (taken or built or offered):
        return
    options = (
        *(
            Option(name, f"{name} to the {view.name(side)} side", _how_taken(view, name))
            for name, side in taken.items()
        ),
        *(Option(name, f"{name} to the {view.name(side)} side", "its fortification") for name, side in built.items()),
        *(Option(name, f"{name} to the {view.name(side)} side", "if Strategic") for name, side in offered.items()),
    )
    text = "Tick each Strategic hex that a side has taken; ? says what counts. Mark any others on the Map tab."
    ticked = yield Ticks("control", text, options, (*taken, *built))
    yield DealtWith("2.10", tuple(offered))
    for side in SIDES:
        if hexes := tuple(name for name in ticked if (taken | built | offered)[name] is side):
            yield ControlMarked(side, hexes)


def unheld_works(view: View, markers: Iterable[Marker]) -> dict[str, Side]:
    """An entrenchment or pillbox is Strategic Terrain (1.2), and its builder's until an enemy takes it (2.11)."""
    field = battlefield(view)
    return {
        marker.location.hex: marker.side
        for marker in markers
        if field.front
        and marker.side
        and marker.kind in (*ENTRENCHMENTS, MarkerKind.PILLBOX)
        and (place := field.place(marker.location)) is not None
        and field.front.holder(place) is None
        and marker.side.enemy not in field.sides_in_hex[marker.location.hex]
    }


def _how_taken(view: View, name: str) -> str:
    return "changed hands" if name in view.public.control else "nobody held it"
