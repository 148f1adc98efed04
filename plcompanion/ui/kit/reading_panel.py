"""A panel of text that is laid out once for each width, and only scrolls."""

from plcompanion.ui.kit.panel import Key, Page, TextPanel
from plcompanion.ui.kit.rows import TextRow, trimmed


class ReadingPanel(TextPanel):
    _laid_out: tuple[int, list[TextRow]] | None = None

    def rows(self, width: int) -> list[TextRow]:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        return [Key("up", None, "scroll", "↑↓"), *super().keys()]

    def draw(self, width: int) -> Page:
        if self._laid_out is None or self._laid_out[0] != width:
            self._laid_out = width, trimmed(self.rows(width))
        return Page(self._laid_out[1])
