"""What was understood of a typed layout or list, in a few words to check before Enter."""

from collections.abc import Sequence

from plcompanion.asl.map.edge_wording import edge_parts
from plcompanion.asl.map.layout import Layout
from plcompanion.asl.map.lists import format_list
from plcompanion.asl.map.plan import MapPlan, River
from plcompanion.asl.map.shapes import DELUXE, STANDARD, known_shape
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.text import counted

_MOST_LISTED = 20
_MOST_NAMES = 12


def hex_count(count: int) -> str:
    return "1 hex" if count == 1 else f"{count} hexes"


def hexes_summary(names: Sequence[str]) -> str:
    shown = names if len(names) <= _MOST_NAMES else [*names[: _MOST_NAMES - 2], "…", names[-1]]
    return f"{hex_count(len(names))}: {' '.join(shown)}" if names else ""


def named_or_counted(names: Sequence[str]) -> str:
    """Nobody reads a long list of hexes, which the map shows better."""
    return ", ".join(names) if len(names) <= _MOST_LISTED else f"{hex_count(len(names))}, as the map shows"


def boards_summary(plan: MapPlan) -> str:
    laid = plan.laid_boards
    clauses = [f"{counted(len(laid), 'board')} in {counted(len(plan.boards), 'row')}"]
    if turned := [board[:-1] for board in laid if board[1:].endswith("r")]:
        clauses.append(f"{', '.join(turned)} turned round")
    for board in dict.fromkeys(laid):
        if (shape := known_shape(board)) and shape != STANDARD:
            clauses.append(f"{board} is {'Deluxe, ' if shape == DELUXE else ''}{shape}")
    return "; ".join(clauses)


def edge_summary(items: Sequence[str]) -> str:
    return "; ".join(map(str, edge_parts(format_list(items))))


def rivers_summary(rivers: Sequence[River]) -> str:
    def state(river: River) -> str:
        facts = ["frozen" if river.frozen else "not frozen"]
        facts += [f"crossed at {format_list(river.crossings)}"] if river.crossings else []
        facts += [f"{side} boats" for side in river.boats]
        return ", ".join(facts)

    return f"{counted(len(rivers), 'river')}: {'; '.join(map(state, rivers))}" if rivers else ""


def laid_edge_summary(layout: Layout, side: Side) -> str:
    """How long a side's edge came out, and where it is drawn."""
    return f"{hex_count(len(layout.edge[side]))} at the {' and '.join(layout.edge_directions[side])}"
