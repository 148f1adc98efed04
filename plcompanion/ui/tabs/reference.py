"""A table of the Divider's reference side. It can be rolled, and nothing is recorded."""

from dataclasses import replace
from functools import partial
from typing import Any

from plcompanion.engine.basics.dice import DiceTable, Modifier, in_force
from plcompanion.engine.basics.odds import row_chances
from plcompanion.engine.questions.rolls import Roll, Rolls, Throw
from plcompanion.engine.steps.dice_cup import thrown
from plcompanion.store.file.session import system_die
from plcompanion.ui.kit.panel import Key, Page
from plcompanion.ui.kit.rows import BLANK, Columns, Span, paragraph, row
from plcompanion.ui.prompts.question_panel import Ask, QuestionContext
from plcompanion.ui.prompts.rolls import RollsPanel


class ReferenceTable(RollsPanel):
    def __init__(self, table: DiceTable[Any], title: str, ask: Ask) -> None:
        question = Rolls("reference", "", (Roll("reference", table.title, table),))
        context = QuestionContext(lambda *_: None, ask, f"{title} ({table.rule})")
        super().__init__(question, context, lambda _: [thrown(table, system_die)])
        self._table = table

    def keys(self) -> list[Key]:
        return [
            Key("1", None, "dice", f"1-{self._table.faces}"),
            Key("space", self._roll_again, "roll"),
            Key("right plus", partial(self._shift_drm, 1), "DRM", "←→"),
            Key("left minus", partial(self._shift_drm, -1)),
        ]

    def draw(self, width: int) -> Page:
        table, throw = self._table, self.throws[0]
        drm, is_thrown = throw.drm(self.rolls[0]), self._thrown(0)
        chances = row_chances(table, drm)
        hit = table.span(sum(throw.dice) + drm) if is_thrown else ""
        cells = []
        for highest, result in table.rows:
            span = table.span(highest)
            odds = f"{float(chances[span]):.0%}" if span in chances else "–"
            cells.append((span, table.wording(result), odds, "━" * round(chances.get(span, 0) * 14)))
        headings = (f"Final {table.roll_name}", "Result", "Odds", "")
        columns = Columns([headings, *cells], width - 2, right=(0, 2))
        rows = [
            row(
                Span("▸ " if cell[0] == hit else "  ", "accent bold"),
                *columns.spans(cell, "accent bold" if cell[0] == hit else ("", "bold", "", "faint")),
            )
            for cell in cells
        ]
        dice = row(
            Span("  DRM ", "dim"),
            Span(f"{drm:+d}   ", "bold"),
            *self._faces(0),
            "  ",
            self._sum(0),
            click=self._roll_again,
        )
        return Page(
            rows,
            [row("  ", *columns.spans(headings, "dim"))],
            [*paragraph(table.note, width, "dim"), BLANK, dice, *self.complaint(width)],
        )

    def _roll_again(self) -> None:
        self.throws[0] = replace(self.throws[0], dice=())
        self.roll()

    def _shift_drm(self, by: int) -> None:
        throw = self.throws[0]
        self.throws[0] = Throw(throw.dice, in_force(Modifier(throw.drm(self.rolls[0]) + by, "")))
