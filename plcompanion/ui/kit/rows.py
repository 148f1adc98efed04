"""Lines of styled text. Text is never parsed as markup, so whatever players type shows as they typed it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple, overload

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

if TYPE_CHECKING:
    from plcompanion.ui.kit.draft import Draft

Action = Callable[[], object]
GAP = 2
_CONSOLE = Console()
"""Rich asks for one to wrap with. Nothing is printed on it."""


class Span(NamedTuple):
    text: str
    ink: str = ""
    """Names of inks, as in inks.py, parted by spaces."""
    click: Action | None = None


class FieldPart(NamedTuple):
    """The cells of a row that show one line of a text field."""

    draft: "Draft"
    column: int
    width: int
    line: int = 0


@dataclass(frozen=True, slots=True)
class TextRow:
    spans: tuple[Span, ...] = ()
    click: Action | None = None
    current: bool = False
    field: FieldPart | None = None

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


BLANK = TextRow()


def row(
    *parts: Span | str, click: Action | None = None, current: bool = False, field: FieldPart | None = None
) -> TextRow:
    return TextRow(tuple(Span(part) if isinstance(part, str) else part for part in parts), click, current, field)


def pointer(current: bool) -> Span:
    """Marks the cursor's row without colour."""
    return Span("› " if current else "  ", "accent bold")


def fit(text: str, width: int, *, right: bool = False) -> str:
    """Exactly `width` cells, padded or cut with an ellipsis."""
    spare = width - cell_len(text)
    if spare < 0:
        return set_cell_size(text, width - 1) + "…" if width > 0 else ""
    return " " * spare + text if right else text + " " * spare


def wrap(text: str, width: int) -> list[str]:
    text, width = " ".join(text.split()), max(width, 2)
    if cell_len(text) <= width:
        return [text] if text else []
    return [line.plain.rstrip() for line in Text(text).wrap(_CONSOLE, width)]


def paragraph(text: str, width: int, ink: str = "", lead: Span | None = None) -> list[TextRow]:
    """Wrapped text. A lead, such as a bullet or a label, hangs to its left."""
    if lead is None:
        return [row(Span(line, ink)) for line in wrap(text, width)]
    indent = cell_len(lead.text)
    lines = wrap(text, width - indent)
    return [row(" " * indent if number else lead, Span(line, ink)) for number, line in enumerate(lines)]


def clipped(text: str, width: int, most: int, ink: str = "", lead: Span | None = None) -> list[TextRow]:
    """A paragraph of at most so many rows, which ends in an ellipsis if it was cut."""
    indent = cell_len(lead.text) if lead else 0
    lines = wrap(text[: (most + 1) * width], width - indent)
    if len(lines) > most:
        lines[most - 1 :] = [fit(" ".join(lines[most - 1 :]), width - indent)]
    return [row(lead if lead and not at else " " * indent, Span(line, ink)) for at, line in enumerate(lines)]


def prose(text: str, width: int, ink: str = "") -> list[TextRow]:
    """One paragraph to a line of `text`, each followed by a blank row. Lines that begin with a bullet are one list."""
    rows: list[TextRow] = []
    for is_list, lines in groupby(filter(None, text.splitlines()), lambda line: line.startswith("• ")):
        if is_list:
            rows += [*bullets((line[2:] for line in lines), width, ink), BLANK]
        else:
            rows += (text_row for line in lines for text_row in (*paragraph(line, width, ink), BLANK))
    return rows


def bullets(texts: Iterable[str], width: int, ink: str = "") -> list[TextRow]:
    return [text_row for text in texts for text_row in paragraph(text, width, ink, Span("• ", "accent"))]


def heading(text: str, width: int, ink: str = "bold") -> TextRow:
    if text:
        text += " "
    return row(Span(text, ink), Span("─" * (width - cell_len(text)), "faint"))


def side_by_side(columns: Sequence[Sequence[TextRow]], pitch: int) -> list[TextRow]:
    """Columns of the same height, each beginning `pitch` cells after the last."""
    rows = []
    for *others, last in zip(*columns, strict=True):
        padded = (part for other in others for part in (*other.spans, " " * (pitch - cell_len(other.text))))
        rows.append(row(*padded, *last.spans))
    return rows


def trimmed(rows: list[TextRow]) -> list[TextRow]:
    while rows and rows[-1] is BLANK:
        rows = rows[:-1]
    return rows


class Columns:
    """Column widths that fit some cells in a width, by closing the gaps and then narrowing the widest."""

    def __init__(self, cells: Sequence[Sequence[str]], width: int, right: Sequence[int] = (), gap: int = GAP) -> None:
        self.widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
        gaps = sum(map(bool, self.widths)) - 1
        while gap > 1 and sum(self.widths) + gap * gaps > width:
            gap -= 1
        self._right, self._gap = right, " " * gap
        room = max(width - gap * gaps, len(self.widths))
        for _ in range(sum(self.widths) - room):
            self.widths[self.widths.index(max(self.widths))] -= 1

    def spans(self, cells: Sequence[str], ink: str | Sequence[str] = "") -> list[Span]:
        inks = [ink] * len(cells) if isinstance(ink, str) else ink
        return [
            Span(fit(cell, width, right=place in self._right) + self._gap, inks[place])
            for place, (cell, width) in enumerate(zip(cells, self.widths, strict=True))
            if width
        ]


class LazyRows(Sequence[TextRow]):
    """A long list, of which only the rows in view are ever made."""

    def __init__(self, count: int, make: Callable[[int], TextRow]) -> None:
        self._count, self._make = count, make

    def __len__(self) -> int:
        return self._count

    @overload
    def __getitem__(self, index: int) -> TextRow: ...
    @overload
    def __getitem__(self, index: slice) -> list[TextRow]: ...
    def __getitem__(self, index: int | slice) -> TextRow | list[TextRow]:
        places = range(self._count)[index]
        return self._make(places) if isinstance(places, int) else [self._make(place) for place in places]
