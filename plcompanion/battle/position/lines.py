"""One line of a position, cut into its hex and its counters, whether it was typed or pasted from a spreadsheet."""

import csv
import re
from typing import NamedTuple

from plcompanion.asl.levels import LEVEL, level_in
from plcompanion.asl.reader.doubts import Rewording, Unclear
from plcompanion.battle.position.model import Location
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.spelling import plain
from plcompanion.engine.basics.text import remembered, without_invisibles

CELL_BREAK = " | "
"""What stands in the editor for the tab between two cells."""
_ODD_SPACE = re.compile(r"[^\S\t ]")
_BULLET = re.compile(r"^(?:[-*•·◦▪‣>]\s*|[0-9]{1,3}[.)]\s+)(?:\[[ x]?\]\s*)?")
_HEX = r"[0-9]* ?[a-z]+ ?[0-9]+"
_LEVEL = r"(?: (?:level|lvl|l) ?-?[0-9]\b| cellar| roof(?:top)?)?"
# The first that fits is taken.
_FORMS = (
    r"(?P<where>[^:\t|\[]*?)\s*(?:[:\t|]|\s[-=]\s)[\s|]*(?P<what>.*)",
    rf"(?P<where>{_HEX}{_LEVEL}) ?(?:;|-+>?|=) ?(?P<what>.*)",
    rf"(?P<where>\S+?{_LEVEL}),?(?: (?P<what>.*))?",
)
_NO_LEVEL = r"h|l[0-9](?!:)|[1-3](?:st|nd|rd)\b(?! level| floor)"
"""Among counters, H1 may be part of a name, L2 the hex that one faces, and 1st a class."""
_LEVEL_AMONG_COUNTERS = re.compile(
    rf"\[[^\]]*\]|(?P<words>[(,]? ?(?:\b(?:on|at|in) (?:the )?)?(?<![\w-])(?!{_NO_LEVEL}){LEVEL}\)?:?)", re.IGNORECASE
)
_PATTERNS = tuple(re.compile(form, re.IGNORECASE) for form in _FORMS)


class Row(NamedTuple):
    """A line with the set-up sheet's three columns."""

    where: str
    what: str
    whose: str


@remembered
def bare(line: str) -> str:
    """Without its bullet, the empty cells after it, or quotation marks around all of it."""
    line = _ODD_SPACE.sub(" ", plain(without_invisibles(line))).strip()
    line = _BULLET.sub("", re.sub(r"[,;|\s]*[,;|][,;|\s]*$", "", line))
    return _unquoted(line).removeprefix("'")


@remembered
def as_row(line: str) -> Row | None:
    """Its third cell may turn out to be a counter, and not a side."""
    for delimiter in "\t|,;":
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), []) if delimiter in line else []
        if len(cells) == len(Row._fields) and ":" not in cells[0]:
            return Row(*(cell.strip().removeprefix("'") for cell in cells))
    return None


@remembered
def hex_and_counters(line: str) -> tuple[str, str] | None:
    if cells := re.fullmatch(r'(?P<where>"[^"]+"|[^",;:]+) ?[,;] ?(?P<what>"[^"]*"|[^\s"][^"]*)', line):
        where = _unquoted(cells["where"]).removeprefix("'")
        if re.fullmatch(f"{_HEX}{_LEVEL}", where, re.IGNORECASE):
            return where, cells["what"]
    found = next(filter(None, (pattern.fullmatch(line) for pattern in _PATTERNS)), None)
    return (_unquoted(found["where"]), found["what"] or "") if found else None


def with_level_apart(location: Location, what: str) -> tuple[Location, str]:
    """For a level that is written among the counters, as in "37O3: 668 level 1"."""
    levels = [found for found in _LEVEL_AMONG_COUNTERS.finditer(what) if found["words"]]
    if not levels:
        return location, what
    before, after = what[: levels[0].start()].strip(" ,"), what[levels[0].end() :].strip(" ,")
    there = Location(location.hex, level_in(levels[0]) or 0)
    if len(levels) > 1 or location.level or (before and after):
        raise BadInput(f"Give each level a line of its own, with the level after the hex: {there}.")
    others, _, last = (part.strip() for part in before.rpartition(","))
    if others and not levels[0][0].startswith(","):
        readings = (
            Rewording(f"All of them are in {there}", f"{before}, {levels[0][0].strip(' ()')}"),
            Rewording(f"Only the {last} is", f"{others}\n{there}: {last}"),
        )
        unclear = Unclear(f"Is the whole stack in {there}, or only the {last}?", readings)
        unclear.about = what
        raise unclear
    return there, before or after


def is_sheet_heading(line: str) -> bool:
    """The set-up sheet's title, or the row that names its columns."""
    words = re.findall(r"[a-z-]+", line.lower())
    return words[-2:] == ["set-up", "sheet"] or words in (["hex", "counters"], ["hex", "counters", "side"])


def is_sheet_note(line: str) -> bool:
    """Such as "Turn: 3 of 8", which stands beneath the set-up sheet's rows."""
    return re.fullmatch(r"[A-Z][^0-9:]{3,}(?:: .+|\.)", line) is not None


def _unquoted(text: str) -> str:
    return text[1:-1].strip() if re.fullmatch(r'"[^"]*"', text) else text
