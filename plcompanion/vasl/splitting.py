"""VASSAL joins texts in the same way at every level of a saved game, each level with its own separator."""

import re


def split(text: str, separator: str) -> list[str]:
    """A backslash protects a separator, and a part that ends in one is put in single quotes."""
    if "\\" not in text and "'" not in text:
        return text.split(separator)
    parts = (part.replace("\\" + separator, separator) for part in re.split(rf"(?<!\\){re.escape(separator)}", text))
    return [part[1:-1] if len(part) > 1 and part[0] == part[-1] == "'" else part for part in parts]


def flattened(text: str, separator: str) -> list[str]:
    """The innermost parts of lists within lists, where no part holds the separator as text."""
    return [part.rstrip("\\") for part in text.split(separator)]


def unnested(text: str, separator: str, count: int) -> list[str]:
    """So many parts, from pairs that each hold one part and then all the rest. Raises ValueError if there are not."""
    parts = []
    for _ in range(count - 1):
        first, text = split(text, separator)
        parts.append(first)
    return [*parts, text]
