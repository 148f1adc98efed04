"""The set-up sheet, drawn for the screen."""

from plcompanion.battle.forms.set_up_sheet import SET_UP_SHEET, SetUpSheet
from plcompanion.ui.kit.reading_panel import ReadingPanel
from plcompanion.ui.kit.rows import BLANK, Span, TextRow, heading, paragraph, prose

_NO_POSITION = (
    "No counter has a hex yet. To take the game down, choose that from the public menu. Every stack is then listed "
    "here, and the HTML export prints the list."
)
_WIDEST_LEAD = 18


class SetUpSheetPanel(ReadingPanel):
    title = SET_UP_SHEET

    def __init__(self, sheet: SetUpSheet) -> None:
        self._sheet = sheet

    def rows(self, width: int) -> list[TextRow]:
        sheet = self._sheet
        rows = prose("\n".join(sheet.warnings), width, "warning") + prose(
            "" if sheet.stacks else _NO_POSITION, width, "dim"
        )
        for whose, lines in sheet.stacks.items():
            rows.append(heading(whose, width, f"{lines[0].side or ''} bold"))
            for line in lines:
                lead = f"{line.location}: ".ljust(len("11AA10: "))
                if len(lead) > _WIDEST_LEAD:  # A place in the player's own words.
                    rows += paragraph(lead + line.counters, width)
                else:
                    rows += paragraph(line.counters, width, "", Span(lead, "accent bold"))
            rows.append(BLANK)
        for what, how in sheet.particulars.items():
            rows += paragraph(how, width, "", Span(f"{what}: ", "dim"))
        return rows
