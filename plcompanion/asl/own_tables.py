"""An ASL weather table that the app does not hold, typed in by a player from his own rulebook."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from plcompanion.asl.months import ALL_YEAR, MONTHS, month_words, read_months
from plcompanion.asl.weather import usual_wording
from plcompanion.engine.basics.dice import ROLL_NAMES, DiceTable, Modifier
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.spelling import fold, plain

Rows = tuple[tuple[int, str], ...]
"""Each is the highest Final roll that gives its result."""
LONGEST_RESULT = 40
ROWS_EXAMPLE = "1-2 No wind, 3-5 Mild Breeze, 6 Heavy Wind"

_FIGURE = r"-?[0-9]{1,2}"
_ROW = re.compile(
    rf"(?:(?P<below><=?|≤|up to) ?|(?P<above>>=?|≥) ?)?(?P<first>{_FIGURE})"
    rf"(?: ?(?:-|to|or|,) ?(?P<last>{_FIGURE})|(?P<more> ?\+| or (?:more|higher))|(?P<less>-(?= )| or (?:less|lower)))?"
    r"(?![0-9])[ :=|.)>-]*(?P<result>.*)",
    re.IGNORECASE,
)
_NEXT_ROW = re.compile(r"(?<![0-9])\s*[,;]\s*(?=[-<>≤≥0-9]|up to)|\s*;\s*|(?<=[0-9]),\s+(?=\S+\s+\D)", re.IGNORECASE)


@immutable
class OwnTable:
    """One column of it."""

    rule: str
    months: tuple[int, ...]
    dice: int
    rows: Rows
    drm: tuple[int, ...] = (0,) * len(ALL_YEAR)
    """For each month of the year."""

    @property
    def name(self) -> str:
        return f"{self.rule}, {month_words(self.months)}"

    def table(self, title: str) -> DiceTable[str]:
        return DiceTable(title, self.rule, self.dice, self.rows, note="This table was typed in by a player.")

    def modifier(self, month: int) -> Modifier:
        return Modifier(self.drm[month - 1], MONTHS[month - 1])


def column_for(tables: Iterable[OwnTable], rule: str, month: int) -> OwnTable | None:
    """Of two for the same month, the later was typed to mend the earlier."""
    return next((table for table in reversed(list(tables)) if table.rule == rule and month in table.months), None)


class _TypedRow(NamedTuple):
    lowest: float
    highest: float
    result: str
    text: str


def read_rows(text: str, dice: int) -> Rows:
    """The rows may come in any order, but must give every roll exactly one result."""
    rows = sorted(_row(piece) for piece in _NEXT_ROW.split(plain(text).strip(" ,;")) if piece.strip())
    if len(rows) < 2:
        raise BadInput(f"Give every row, each with its roll and then its result, as in {ROWS_EXAMPLE}.")
    for before, after in pairwise(rows):
        if after.lowest <= before.highest:
            raise BadInput(f"The row {after.text!r} overlaps {before.text!r}: give each roll one result.")
        if after.lowest > before.highest + 1:
            lacking = _span(int(before.highest) + 1, int(after.lowest) - 1)
            raise BadInput(f"There is a gap before the row {after.text!r}: nothing gives the result of {lacking}.")
    roll, first, last = ROLL_NAMES[dice], rows[0], rows[-1]
    if first.lowest > dice:
        raise BadInput(f"There is a gap before the row {first.text!r}: a {roll} can be as low as {dice}.")
    if last.highest < 6 * dice:
        raise BadInput(f"There is a gap after the row {last.text!r}: a {roll} can be as high as {6 * dice}.")
    if dice == 1 and last.lowest >= 10:
        raise BadInput(f"The row {last.text!r} is out of a dr's reach: this looks like a table for a DR.")
    return (*((int(row.highest), row.result) for row in rows[:-1]), (int(last.lowest), last.result))


def _row(text: str) -> _TypedRow:
    text = " ".join(text.split())
    found = _ROW.fullmatch(text)
    if not found or not any(map(str.isalpha, found["result"])):
        raise BadInput(f"The row {text!r} needs a roll and then its result, as in 3-5 Mild Breeze.")
    if len(found["result"]) > LONGEST_RESULT or re.search(r"[a-z] [0-9]+(-[0-9]+)? [a-z]", found["result"], re.I):
        raise BadInput(f"The row {text!r} looks like several: put a comma before each roll.")
    first, last = float(found["first"]), float(found["last"] or found["first"])
    if last < first:
        raise BadInput(f"The row {text!r} runs backwards: put the lower roll first.")
    if found["below"] or found["less"]:
        first, last = -float("inf"), last - (found["below"] == "<")
    elif found["above"] or found["more"]:
        first, last = first + (found["above"] == ">"), float("inf")
    return _TypedRow(first, last, usual_wording(found["result"]), text)


def rows_words(table: OwnTable) -> list[str]:
    """What `read_rows` reads back as the same rows."""
    shown = table.table("")
    return [f"{shown.span(highest)} {result}" for highest, result in table.rows]


def read_drm(text: str) -> tuple[int, ...]:
    """One figure for every month, or a list such as "Jan +1, Mar-Nov -1"."""
    drm = dict.fromkeys(ALL_YEAR, 0)
    months = ""
    for item in filter(None, map(str.strip, re.split("[,;]", fold(text)))):
        found = re.fullmatch(r"(?P<months>.*?):? ?(?P<value>[+-]? ?[0-9])", item)
        if found:
            named = read_months(months + found["months"]) if months or found["months"] else ALL_YEAR
            drm |= dict.fromkeys(named, int(found["value"].replace(" ", "")))
        months = "" if found else f"{months}{item},"
    if months:
        raise BadInput("Give one DRM, or each run of months with its own, as in Jan +1, Mar-Nov -1.")
    return tuple(drm.values())


def drm_words(table: OwnTable) -> str:
    values = sorted(set(table.drm) - {0})
    months = {value: [month for month in ALL_YEAR if table.drm[month - 1] == value] for value in values}
    return ", ".join(f"{month_words(alike)} {value:+d}" for value, alike in months.items()) or "0"


def _span(lowest: int, highest: int) -> str:
    return str(lowest) if lowest == highest else f"{lowest}-{highest}"
