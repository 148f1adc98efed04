"""The set-up sheet, drawn for the page."""

from collections.abc import Iterator

from plcompanion.platoon_leader.forms.set_up_sheet import SetUpSheet, SheetLine
from plcompanion.platoon_leader.map.current_front import current_front, side_names
from plcompanion.platoon_leader.view import View
from plcompanion.reports.board_svg import BoardMaps
from plcompanion.reports.markup import Markup, tag


def set_up_markup(view: View, sheet: SetUpSheet) -> Iterator[Markup]:
    yield from (tag("p", warning, class_="result") for warning in sheet.warnings)
    yield tag("dl", ((tag("dt", what), tag("dd", how)) for what, how in sheet.state.items()))
    # Not a table: copied from the page, these lines are what the position editor takes.
    lists = ((tag("h3", heading), map(_line, lines)) for heading, lines in sheet.stacks.items())
    yield tag("div", lists, class_="columns stacks")
    if front := current_front(view):
        hidden = [line.hex for line in sheet.lines if line.secret]
        maps = BoardMaps(front, view.public.position, hidden, side_names(view))
        yield tag("div", maps.key(), maps.figures(), class_="boards")


def _line(line: SheetLine) -> Markup:
    return tag("p", tag("b", f"{line.location}:"), f" {line.counters}")
