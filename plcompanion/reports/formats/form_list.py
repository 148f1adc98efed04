"""The forms of a record, in order. The CSV and the workbook are both written from this list."""

from collections.abc import Sequence

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.tabletop.forms.form_table import FormTable
from plcompanion.tabletop.state.view import AnyGameView


@immutable
class ListedForm:
    form: FormTable
    side: Side | None = None
    """The side whose records it comes from, or None if it is about the whole game."""


@immutable
class FormList:
    noun: str
    """What the game is called, such as Campaign or Battle."""
    name: str
    view: AnyGameView
    records: Sequence[AnyGameView]
    first: FormTable
    others: Sequence[ListedForm]

    @property
    def particulars(self) -> list[tuple[str, str]]:
        view = self.view
        players = ((f"{view.name(side)} player", view.player(side)) for side in SIDES if view.player(side))
        return [(self.noun, self.name), ("Card", view.card.title), *players]

    def title(self, listed: ListedForm) -> str:
        return f"{self.view.name(listed.side)}: {listed.form.title}" if listed.side else listed.form.title


def column_headings(form: FormTable) -> list[str]:
    return [f"{column.group} {column.name}".strip() for column in form.columns]
