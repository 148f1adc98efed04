"""Why a hex has the condition that it has, in a sentence that can be checked against the table."""

from collections.abc import Mapping

from plcompanion.asl.map.grid import Area
from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.summary import hex_count
from plcompanion.engine.basics.sides import Side
from plcompanion.games.platoon_leader.front.front import Front, HexCondition
from plcompanion.games.platoon_leader.front.lines import Lines


def terrain_words(front: Front, place: Hex) -> str:
    """Such as "woods, level 1: Strategic (Woods-Line)". Empty if nothing is known of the hex."""
    ground, reasons = front.terrain.words(place), front.by_terrain.reasons(place)
    unsaid = ", ".join(reason for reason in reasons if reason not in front.terrain.kinds(place))
    verdict = (
        "Strategic" + (f" ({unsaid})" if unsaid else "")
        if reasons
        else ("struck" if place in front.terrain.struck else "")
    )
    return ": ".join(filter(None, (ground, verdict)))


def why(front: Front, side: Side, place: Hex, names: Mapping[Side, str]) -> str:
    """`names` are the sides as adjectives, such as German."""
    ours, theirs = names[side], names[side.enemy]

    def near(holder: Side) -> str:
        nearest = min(front.strategic[holder], key=place.distance)
        if nearest == place:
            return f"{names[holder]}-held Strategic Terrain"
        return f"{hex_count(place.distance(nearest))} from {names[holder]}-held {front.layout.name(nearest)}"

    def in_mlr(holder: Side) -> str:
        if place in front.controlled[holder]:
            return f"In the {names[holder]} MLR: {near(holder)}"
        return f"In the {names[holder]} MLR: part of the {names[holder]} corridor"

    match front.condition(side, place):
        case HexCondition.ENEMY:
            return f"{in_mlr(side.enemy)}."
        case HexCondition.ISOLATED:
            return f"Isolated: {_obstacle(front, side, place, ours, theirs)}."
        case HexCondition.NO_MANS_LAND:
            reason = f"No Man's Land: {near(side)} and {near(side.enemy)}"
        case HexCondition.FRIENDLY:
            reason = in_mlr(side)
        case HexCondition.UNCONTROLLED if place in front.controlled[side.enemy]:
            reason = f"Uncontrolled: {near(side.enemy)}, but Isolated ground is not part of the {theirs} MLR"
        case HexCondition.UNCONTROLLED if place in front.corridor[side]:
            reason = "Uncontrolled: both sides' corridors cross here, so it is in neither MLR"
        case HexCondition.UNCONTROLLED:
            reason = "Uncontrolled: outside both sides' clusters and corridors"
    line = front.line(side, place)
    if len(line) == 1:
        return f"{reason}; it is on the {ours} edge."
    return f"{reason}; the {ours} edge is {hex_count(len(line) - 1)} away, at {front.layout.name(line[-1])}."


def _obstacle(front: Front, side: Side, place: Hex, ours: str, theirs: str) -> str:
    layout = front.layout
    if not layout.edge[side]:
        return f"the map has no {ours} Friendly Board Edge"

    def blocks(obstacle: Area) -> bool:
        return place in Lines(layout.edge[side], layout.playable, obstacle).cut_off

    if blocks(layout.grid.area()):
        return f"no playable hexes join it to the {ours} edge"
    every_line = f"every line to the {ours} edge"
    terrain, held = front.controlled[side.enemy], front.strategic[side.enemy]
    # From the least that could be to blame to the most, so that the sentence names no more than it must.
    suspects = [
        (terrain, f"{theirs} controlled terrain", "blocks"),
        (held, f"{theirs}-held Strategic hexes", "block"),
        (terrain | held, f"{theirs} controlled terrain and Strategic hexes", "block"),
        (front.barrier[side.enemy], f"{theirs} clusters (with No Man's Land, by house rule)", "block"),
    ]
    for area, name, verb in suspects:
        if blocks(area):
            return f"{name} {verb} {every_line}"
    river = front.closed_rivers[side]
    uncrossed = f"{every_line}, with no bridge or ford held and no crossing by boat (3.15)"
    if blocks(river):
        return f"a river blocks {uncrossed}"
    name = next(name for area, name, _ in suspects if blocks(area | river))
    return f"{name} and a river together block {uncrossed}"
