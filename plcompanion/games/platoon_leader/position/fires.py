"""2.18 and 2.181 on the position."""

from plcompanion.asl.terrain.kinds import TerrainKind
from plcompanion.battle.position.markers import MarkerKind
from plcompanion.battle.position.model import Location, Marker
from plcompanion.engine.questions.base import Option, Ticks
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.facts.position import DealtWith
from plcompanion.games.platoon_leader.position.battlefield import Battlefield, battlefield
from plcompanion.games.platoon_leader.position.changes import put_markers
from plcompanion.games.platoon_leader.position.findings import fires
from plcompanion.games.platoon_leader.view.views import View


def burn(view: View, text: str, *, same_day: bool) -> Part[None]:
    field = battlefield(view)
    burning = [marker for finding in fires(field) for marker in finding.markers]
    spent = [marker for marker in burning if marker.kind is MarkerKind.BLAZE or not same_day]
    wrecks = [marker for marker in burning if marker.kind is MarkerKind.BURNING_WRECK]
    burnt_out = list(dict.fromkeys(marker.location for marker in spent))
    beside = list(dict.fromkeys(place for location in burnt_out for place in field.adjacent(location)))
    may_catch = [marker.location for marker in wrecks if same_day]
    alight = {marker.location for marker in burning if marker.kind is not MarkerKind.BURNING_WRECK} | set(burnt_out)
    catching = [location for location in dict.fromkeys((*beside, *may_catch)) if location not in alight]
    options = (
        *(Option(f"rubble {location}", f"{location} is a building", "Rubble") for location in burnt_out),
        *(Option(f"flame {location}", f"{location} can burn", "Flame") for location in catching),
    )
    ticked: tuple[str, ...] = ()
    if options:
        text += "\nTick each line that is true."
        known = [f"rubble {location}" for location in burnt_out if _is_a_building(field, location)]
        ticked = yield Ticks(
            "fires",
            text,
            options,
            (
                *known,
                *(f"flame {location}" for location in catching if location in beside or _can_burn(field, location)),
            ),
        )
    left = [
        *(
            Marker(MarkerKind.RUBBLE if f"rubble {location}" in ticked else MarkerKind.SHELLHOLE, location)
            for location in burnt_out
        ),
        *(Marker(MarkerKind.BURNT_OUT_WRECK, marker.location, marker.side, marker.detail) for marker in wrecks),
        *(
            Marker(MarkerKind.BLAZE, marker.location)
            for marker in burning
            if marker.kind is MarkerKind.FLAME and same_day
        ),
        *(Marker(MarkerKind.FLAME, location) for location in catching if f"flame {location}" in ticked),
    ]
    listed = ", ".join(f"{marker.kind} in {marker.location}" for marker in left)
    yield from put_markers(view, f"The fires leave: {listed}.", left, burning)
    yield DealtWith("2.18", ("fires",))


def _can_burn(field: Battlefield, location: Location) -> bool:
    """As far as the app knows (B25.12)."""
    place, kinds = field.place(location), (TerrainKind.WOODS, TerrainKind.BRUSH, TerrainKind.GRAIN, TerrainKind.ORCHARD)
    grows = field.map is not None and place is not None and any(place in field.map.terrain.of(kind) for kind in kinds)
    return grows or _is_a_building(field, location)


def _is_a_building(field: Battlefield, location: Location) -> bool:
    """As far as the app knows. Only a building has other levels."""
    place = field.place(location)
    by_terrain = field.map is not None and place is not None and place in field.map.terrain.of(TerrainKind.BUILDING)
    return by_terrain or location.level != 0
