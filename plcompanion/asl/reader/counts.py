"""How many of a counter were named."""

import re

from plcompanion.asl.reader import vocabulary
from plcompanion.engine.basics.errors import BadInput

MOST_OF_A_KIND = 99
_COUNT = re.compile(
    r"(?P<before>\d{1,6}(?= ?x)|[1-9]\d?(?= )|[a-z]+(?= ))(?: ?x ?| )(?P<first>.+)"
    r"|(?P<last>.+?) ?\(?x ?(?P<after>\d{1,6})\)?",
    re.ASCII,
)


def split_count(item: str) -> tuple[int, str]:
    """Parts "2x I1", "two trenches" or "Wire (x2)". The item is in small letters."""
    found = _COUNT.fullmatch(item)
    count = found and (found["before"] or found["after"])
    if not found or not count or not (count.isdigit() or count in vocabulary.NUMBERS):
        return 1, item
    number = vocabulary.NUMBERS.get(count) or int(count)
    check_count(number, item)
    return number, found["first"] or found["last"]


def check_count(count: float, item: str) -> None:
    """A half is allowed, for a squad."""
    if count % 0.5 or not 0 < count <= MOST_OF_A_KIND:
        raise BadInput(f"The count in {item!r} must be from 1 to {MOST_OF_A_KIND}.")
