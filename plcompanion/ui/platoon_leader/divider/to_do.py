"""What a RePh leaves to do on the map."""

from plcompanion.tabletop.forms.form_table import FormTable
from plcompanion.ui.kit.reading_panel import ReadingPanel
from plcompanion.ui.kit.rows import Span, TextRow, paragraph


class ToDoPanel(ReadingPanel):
    def __init__(self, table: FormTable) -> None:
        self.title, self._table = table.title, table

    def rows(self, width: int) -> list[TextRow]:
        leads = (
            (Span(f"{where}: ".ljust(len("11AA10: ")), "accent bold"), str(what)) for where, what in self._table.rows
        )
        return [text_row for lead, what in leads for text_row in paragraph(what, width, "", lead)]
