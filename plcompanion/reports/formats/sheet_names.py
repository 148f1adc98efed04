"""Names for a workbook's sheets, within Excel's limits, whatever a card calls its sides."""

import re
from collections.abc import Iterable

from plcompanion.engine.basics.text import printable

_LONGEST = 31
_FORBIDDEN = re.compile(r"[\[\]:*?/\\]")


def sheet_names(forms: Iterable[tuple[str, str]]) -> list[str]:
    """Each form is given as the name of its side, which may be empty, and its title. Only the side is cut to fit."""
    names: list[str] = []
    for side, title in forms:
        subject = title.partition(" for ")[0]  # "Pull list for scenario 12" would leave no room for the side.
        name, copies = _name(side, subject), 1
        while name.casefold() in map(str.casefold, names):
            copies += 1
            name = _name(side, f"{subject} {copies}")
        names.append(name)
    return names


def _name(side: str, subject: str) -> str:
    words = " ".join(_FORBIDDEN.sub(" ", printable(side)).split()).lstrip("' ")
    # Excel counts in UTF-16, where some characters take two places.
    room = 2 * max(_LONGEST - len(subject) - 1, 0)
    fitted = words.encode("utf-16-le")[:room].decode("utf-16-le", "ignore").strip()
    return f"{fitted} {subject}".strip()
