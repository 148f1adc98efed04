"""A panel says what a pane shows and which keys it takes.

Panels are plain objects, not widgets. Mounting a widget or changing the layout costs tens of milliseconds, while
swapping the panel of a `Sheet` costs only the lines that differ.
"""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.ui.kit.rows import BLANK, Action, Span, TextRow, pointer, row

if TYPE_CHECKING:
    from plcompanion.ui.kit.draft import Draft

PAGE = 10
TALL = 26
"""A pane of this many rows has room for more than its panel's own business."""


@immutable
class Key:
    """One declaration serves the keyboard, the footer and the help."""

    keys: str
    """Textual's names for them, parted by spaces. The footer's click presses the first."""
    action: Action | None
    """None where the key is only described here, and taken by `typed`."""
    label: str = ""
    """Without one, it is not shown."""
    shown: str = ""
    footer: bool = True
    before_editor: bool = False
    """It has this meaning even in a text field, whose editor would otherwise take it."""


MOVE = Key("up", None, "move", "↑↓")
"""Puts a list's arrows in the footer."""


@immutable
class Page:
    body: Sequence[TextRow]
    """The part that scrolls."""
    top: Sequence[TextRow] = ()
    bottom: Sequence[TextRow] = ()
    focus: int | None = None
    """The row of the body to keep in view."""
    pinned: bool = False
    """The bottom stays at the foot of the pane even when the body is short."""
    focus_height: int = 1
    """How many rows from the focus down belong with it."""
    padding: TextRow = BLANK
    """What fills the room between a short body and a pinned bottom."""


class Aside:
    """Reading matter for the foot of a tall pane. It gets only the rows that the page leaves empty."""

    pane_size = (0, 0)
    room = 0
    """The fewest rows that have been left to it in a pane of that size. Its sheet keeps both."""

    def rows(self, width: int, room: int) -> list[TextRow]:
        """At most `room` of them."""
        raise NotImplementedError


class Panel:
    title = ""
    subtitle = ""
    scroll = 0
    pane_height = 0
    """Its sheet sets this before each `draw`."""

    def draw(self, width: int) -> Page:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        return [Key("pageup", partial(self.scroll_by, -PAGE)), Key("pagedown", partial(self.scroll_by, PAGE))]

    @property
    def draft(self) -> "Draft | None":
        """The text field that has the caret."""
        return None

    def takes(self, character: str) -> bool:
        """Whether this would be typed into the draft just now, so that the footer must not offer it as a key."""
        return False

    def typed(self, character: str) -> bool:
        """Offered each printable character before the draft and the keys are. Returns whether it was taken."""
        return False

    def pasted(self, text: str) -> str:
        """What a paste puts in the draft. With no draft it is dropped, or it would run as commands."""
        return text

    def edited(self) -> None:
        """The player has changed the draft's text."""

    def refuse_typing(self, error: BadInput) -> None:
        """The draft cannot hold what was typed or pasted."""
        raise error

    def scroll_by(self, rows: int) -> None:
        self.scroll = max(0, self.scroll + rows)


class TextPanel(Panel):
    """A panel with no cursor, which the arrows scroll."""

    def keys(self) -> list[Key]:
        return [*super().keys(), Key("up", partial(self.scroll_by, -1)), Key("down", partial(self.scroll_by, 1))]


class ListPanel(Panel):
    cursor = 0

    @property
    def length(self) -> int:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        moves = {"up": -1, "down": 1, "pageup": -PAGE, "pagedown": PAGE, "home": -self.length, "end": self.length}
        return [Key(key, partial(self.move, by)) for key, by in moves.items()]

    def move(self, by: int) -> None:
        self.go_to(max(0, min(self.cursor + by, self.length - 1)))

    def go_to(self, place: int) -> None:
        self.cursor = place

    def choose(self) -> None:
        """What Enter does to the cursor's row."""

    def click(self, place: int) -> None:
        """The first click on a row moves the cursor there, and the second chooses it."""
        if place == self.cursor:
            self.choose()
        else:
            self.go_to(place)

    def list_row(self, place: int, *parts: Span | str) -> TextRow:
        current = place == self.cursor
        return row(pointer(current), *parts, click=partial(self.click, place), current=current)
