"""The line at the foot of a screen: the keys in force, or a message."""

from collections.abc import Callable, Mapping

from rich.cells import cell_len

from plcompanion.ui.kit.panel import Key, Page, Panel
from plcompanion.ui.kit.rows import Span, paragraph, row


class FooterPanel(Panel):
    def __init__(self, message: Callable[[], str], named_keys: Callable[[], Mapping[str, Key]]) -> None:
        self._message, self._named_keys = message, named_keys

    def draw(self, width: int) -> Page:
        if self._message():
            return Page(paragraph(self._message(), width, "warning bold"))
        shown = [(name, key) for name, key in self._named_keys().items() if key.label and key.footer]
        # The last two are the way out and the help, so a narrow footer drops those before them.
        while len(shown) > 2 and sum(cell_len(f"{name} {key.label}  ") for name, key in shown) > width + 2:
            del shown[-3]
        spans = []
        for name, key in shown:
            spans += [Span(name, "accent bold", key.action), Span(f" {key.label}  ", "dim", key.action)]
        return Page([row(*spans)])
