"""The checks that every piece of typed text passes."""

import unicodedata

from plcompanion.rules.errors import BadInput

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


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def capitalised(text: str) -> str:
    """Unlike str.capitalize, it leaves the rest alone: the game's terms are full of capitals."""
    return text[:1].upper() + text[1:]


def printable(text: str) -> str:
    """For text that cannot be refused, such as a file's name: keeps its control characters from the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)
