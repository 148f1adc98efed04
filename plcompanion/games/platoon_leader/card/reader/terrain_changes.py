"""A card's changes to the printed boards."""

from plcompanion.asl.map.areas import read_area
from plcompanion.asl.map.layout import layout_of
from plcompanion.asl.map.plan import new_plan
from plcompanion.asl.terrain.changes import read_change, sentences_in
from plcompanion.engine.basics.errors import BadInput
from plcompanion.tabletop.card.entry import DocumentEntry
from plcompanion.tabletop.card.values import TEXT


def read_terrain_changes(section: DocumentEntry, boards: tuple[str, ...]) -> tuple[str, ...]:
    sentences: list[str] = []
    for line in section.lines():
        with line.checking():
            for sentence in sentences_in(line.value(TEXT)):
                where = read_change(sentence).where
                if where and not section.reading.saved:
                    _check_hexes(where, boards)
                sentences.append(sentence)
    return tuple(sentences)


def _check_hexes(where: str, boards: tuple[str, ...]) -> None:
    """As far as they can be checked before the players say how the boards lie."""
    if not boards:
        raise BadInput("List the card's boards, so that these hexes can be found on them.")
    if not any(point in where.lower() for point in ("north", "south", "east", "west")):
        layout = layout_of(new_plan((boards,)))
        read_area(layout, where, layout.printed_area)
