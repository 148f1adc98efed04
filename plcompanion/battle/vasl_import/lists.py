"""What a saved game holds that does not go on the position. Each line is a heading and its counters."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from plcompanion.asl.counters import tally
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.battle.position.markers import MarkerKind, marker_words
from plcompanion.battle.position.survey import Spot, Survey, Visibility
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.text import counted

_LONGEST_NAMES = 32


def left_out(survey: Survey, catalogues: Mapping[Side, CounterCatalogue], names: Mapping[Side, str]) -> Iterator[str]:
    lists: defaultdict[tuple[int, str], list[str]] = defaultdict(list)

    def add(side: Side | None, spot: Spot, visibility: Visibility, name: str) -> None:
        whose = names[side] if side else "Markers"
        name += "" if visibility is Visibility.SEEN else f" ({visibility.name.lower()})"
        if len(spot.hexes) > 1:
            lists[0, f"{whose}, between {' and '.join(sorted(spot.hexes))}"].append(name)
        elif not spot.hexes:
            lists[2, f"{whose}, {'in the casualty bin' if spot.in_casualty_bin else 'off the boards'}"].append(name)

    for sighted in survey.counters:
        owner = (
            sighted.side
            if sighted.counter.nationality in catalogues[sighted.side].nationalities
            else sighted.side.enemy
        )
        add(
            sighted.side,
            sighted.spot,
            sighted.visibility,
            sighted.counter.with_states(catalogues[owner].short(sighted.counter.label)),
        )
    for marker in survey.markers:
        is_unit = marker.kind is MarkerKind.NOTE
        if is_unit and len(marker.spot.hexes) == 1:
            lists[1, "Not known to the app, and kept as notes"].append(f"{marker.detail} in {marker.spot.hexes[0]}")
        elif is_unit or not marker.spot.hexes or marker.kind is MarkerKind.CONCEALMENT:
            add(
                marker.side,
                marker.spot,
                marker.visibility,
                marker.detail if is_unit else marker_words(marker.kind, marker.detail),
            )
    lists[3, "Terrain that the app does not know"] = survey.terrain_unknown
    yield from (f"{heading}: {tally(listed)}" for (_, heading), listed in sorted(lists.items()) if listed)
    if passed_over := _passed_over(survey):
        yield f"Passed over: {passed_over}"


def _passed_over(survey: Survey) -> str:
    """They are named only if they lie on the boards, and are few."""
    on_boards = tally(sorted(survey.passed_over))
    if len(on_boards) > _LONGEST_NAMES:
        on_boards = f"{counted(len(survey.passed_over), 'marker')} on the boards"
    beside = f"{counted(survey.passed_over_beside, 'marker')} off the boards" if survey.passed_over_beside else ""
    return "; ".join(filter(None, (on_boards, beside)))
