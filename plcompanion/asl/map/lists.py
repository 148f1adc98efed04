"""Typed lists: parting them into items, and quoting an item back."""

import re
from collections.abc import Iterable

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.text import printable


def quoted(text: str) -> str:
    """What was typed, made short and printable enough to sit in a sentence."""
    shown = printable(text[:40])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'


def parse_list(text: str) -> tuple[str, ...]:
    """Edges (`left, top of 11, 2A1-2A5`) or areas (`11A-P, 12F4`), parted by commas or semicolons."""
    for letter in text:
        if not (letter.isprintable() or letter.isspace()):
            raise BadInput(f"{quoted(text)} holds a character that cannot be shown.")
    return tuple(" ".join(item.split()) for item in re.split("[,;]", text) if item.strip())


def format_list(items: Iterable[str]) -> str:
    return ", ".join(items)
