"""A printed form as a plain table, which the screens, the page and the spreadsheet all draw."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Self

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side

Cell = str | int | float | None


class Abridgeable(str):
    """Wording that has a short form, for where there is no room for it all."""

    short: str

    def __new__(cls, full: str, short: str) -> Self:
        wording = super().__new__(cls, full)
        wording.short = short
        return wording


def cell_text(cell: Cell, *, short: bool = False) -> str:
    if short and isinstance(cell, Abridgeable):
        return cell.short
    return "" if cell is None else str(cell)


@immutable
class Column:
    name: str
    group: str = ""
    """A heading shared with its neighbours."""
    side: Side | None = None


def columns_named(*names: str, group: str = "", side: Side | None = None) -> list[Column]:
    return [Column(name, group, side) for name in names]


SCENARIO = Column(Abridgeable("Scenario", "#"))


@immutable
class FormTable:
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    notes: Sequence[str] = ()
    checklist: bool = False
    """Its rows are to be ticked off, gathered under their last cell."""

    def pick(self, row: Sequence[Cell], *columns: Column) -> list[Cell]:
        return [row[self.columns.index(column)] for column in columns]

    def gathered_by(self, column: Column) -> dict[Cell, list[Sequence[Cell]]]:
        """The rows under each value of a column, in the order in which the values first appear."""
        place, gathered = self.columns.index(column), defaultdict(list)
        for row in self.rows:
            gathered[row[place]].append(row)
        return dict(gathered)
