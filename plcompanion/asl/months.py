"""Months as a weather table's columns give them: "Apr", "Dec-Mar", "all year"."""

import re
from collections.abc import Collection

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.spelling import fold

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
ALL_YEAR = tuple(range(1, 13))


def month_number(name: str) -> int:
    """0 if it is none. Three letters will do."""
    named = (at for at, month in enumerate(MONTHS, start=1) if len(name) > 2 and month.lower().startswith(name))
    return next(named, 0)


def read_months(text: str) -> tuple[int, ...]:
    text = fold(text).replace(".", "")
    if text in ("all", "all year", "any", "always"):
        return ALL_YEAR
    months: list[int] = []
    for span in re.split(r" ?(?:[,;/&]| and ) ?", text):
        ends = [month_number(name) for name in re.split(r" ?- ?| to ", span)]
        if not all(ends) or len(ends) > 2:
            raise BadInput(f"{span!r} is not a month: write one like Apr, a run like Dec-Mar, or all year.")
        months += [(ends[0] - 1 + step) % 12 + 1 for step in range((ends[-1] - ends[0]) % 12 + 1)]
    return tuple(sorted(set(months)))


def month_words(months: Collection[int]) -> str:
    if len(months) == len(ALL_YEAR):
        return "all year"
    runs = []
    for first in (month for month in sorted(months) if (month - 2) % 12 + 1 not in months):
        last = first
        while last % 12 + 1 in months:
            last = last % 12 + 1
        runs.append("-".join(dict.fromkeys(MONTHS[month - 1][:3] for month in (first, last))))
    return ", ".join(runs)
