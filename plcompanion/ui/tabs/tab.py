"""A tab: one or two panels side by side."""

from typing import ClassVar

from plcompanion.engine.basics.text import unwrapped
from plcompanion.ui.kit.panel import Aside, Panel
from plcompanion.ui.tabs.host import TabHost

Arrangement = tuple[Panel | None, Panel | None, int]
"""The left panel, the right one, and the left one's width."""
NARROW = 64
"""Below this width only one pane is shown."""


class Tab:
    key: ClassVar[str]
    panel: Panel
    aside: Aside | None = None
    """For the foot of the right pane."""

    def __init__(self, screen: TabHost) -> None:
        self.screen, self.game, self.seat = screen, screen.game, screen.seat
        self.stale = True

    @property
    def name(self) -> str:
        return type(self).__name__.removesuffix("Tab")

    @property
    def panels(self) -> list[Panel]:
        """Those that take keys."""
        return [self.panel]

    def load(self) -> None:
        """Read the game again. It is called only when the tab is in view and something has changed."""

    def leave(self) -> None:
        """Another tab is about to be shown."""

    def arrange(self, width: int) -> Arrangement:
        return None, self.panel, 0

    def help(self) -> tuple[str, str]:
        """A title and a text. The text is the tab's docstring."""
        return self.name, unwrapped(type(self).__doc__)
