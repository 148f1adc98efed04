"""The checks that every piece of typed text passes."""

import re
import unicodedata
from collections.abc import Sequence

from plcompanion.engine.errors import BadInput

NAME_LENGTH = 40
NOTE_LENGTH = 200
_BIDI_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def clean_text(text: str, longest: int = NOTE_LENGTH) -> str:
    """Refuse what would reach the terminal as a command, or not fit on a screen."""
    if not text.isprintable():
        for char in text:
            if (
                unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
                or unicodedata.bidirectional(char) in _BIDI_CONTROLS
            ):
                raise BadInput(f"Text cannot hold control characters, and this has U+{ord(char):04X}.")
    text = text.strip()
    if len(text) > longest:
        raise BadInput(f"That is {len(text)} characters long, and the most is {longest}.")
    return text


def without_invisibles(text: str) -> str:
    """Byte order marks and zero-width spaces come with text that is copied from files and web pages."""
    return re.sub("[\ufeff\u200b-\u200d\u2060\u00ad]", "", text)


def on_one_line(text: str, parting: str) -> str:
    """Text that was pasted from several lines, or from a spreadsheet's cells."""
    lines = (line.strip() for line in re.split(r"\r\n?|[\n\u2028]", text.replace("\t", " ")))
    return parting.join(line.rstrip(parting) for line in lines if line) if re.search("[\t\r\n\u2028]", text) else text


def clean_list(text: str, longest: int) -> str:
    return clean_text(on_one_line(without_invisibles(text), ", "), longest)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def either(choices: Sequence[str]) -> str:
    """Such as "LMG, MMG or HMG"."""
    return " or ".join(filter(None, (", ".join(choices[:-1]), *choices[-1:])))


def capitalised(text: str) -> str:
    """Unlike str.capitalize, it leaves the rest alone: the game's terms are full of capitals."""
    return text[:1].upper() + text[1:]


def printable(text: str) -> str:
    """For text that cannot be refused, such as a file's name: keeps its control characters from the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def unwrapped(docstring: str | None) -> str:
    """One line for each paragraph."""
    return "\n".join(" ".join(each.split()) for each in (docstring or "").split("\n\n"))
