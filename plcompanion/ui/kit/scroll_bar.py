"""A thin look for Textual's scroll bar, whose solid block would crowd the text beside it."""

from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment
from rich.style import Style
from textual.scrollbar import ScrollBarRender


class ThinBar(ScrollBarRender):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        height, style = options.height or console.height, console.get_style(self.style)
        travel = max(self.virtual_size - self.window_size, 1)
        thumb = max(1, min(height * self.window_size // max(self.virtual_size, 1), height - 1))
        start = round(self.position / travel * (height - thumb))
        for y in range(height):
            action = "scroll_up" if y < start else "grab" if y < start + thumb else "scroll_down"
            yield Segment("┃" if action == "grab" else "│", style + Style.from_meta({"@mouse.down": action}))
            yield Segment.line()
