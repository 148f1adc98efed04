"""A hex and its levels, as players write them beside a counter."""

import re

CELLAR = -1
ROOFTOP = 10
"""Above any level that can be given by its number."""
_NAMES = {CELLAR: "cellar", ROOFTOP: "rooftop"}
HEX_NAME = r"[0-9]{0,2}[a-z]{1,2}[0-9]{1,2}"
LEVEL = (
    r"(?:(?:level|lvl|lev|lv|l|h)\.?\s*(?P<level>-?[0-9])|(?P<floor>[1-3])(?:st|nd|rd)(?:\ level|\ floor|(?!\ line))"
    r"|(?P<cellar>cellar)|(?P<roof>roof(?:\ ?top)?)|(?P<ground>ground)(?:\ level|\ floor)?)\b"
)


def level_in(found: re.Match[str]) -> int | None:
    """For a match of a pattern that holds LEVEL. None if that part was left out."""
    if figure := found["level"] or found["floor"]:
        return int(figure)
    return CELLAR if found["cellar"] else ROOFTOP if found["roof"] else 0 if found["ground"] else None


def at_level(hex_name: str, level: int | None) -> str:
    if not level:
        return hex_name
    return f"{hex_name} {_NAMES.get(level, f'level {level}')}"
