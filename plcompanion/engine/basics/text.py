"""The checks that every piece of typed text passes."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

from plcompanion.engine.basics.errors import BadInput

NAME_LENGTH = 40

P = ParamSpec("P")
R = TypeVar("R")
NOTE_LENGTH = 200
_CONTROLS = r"\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff"
"""What gives a terminal orders, breaks a line or turns it round, or is no character at all."""
CONTROL = re.compile(f"[{_CONTROLS}]")
_CONTROL_OR_DIRECTION_MARK = re.compile(rf"[{_CONTROLS}\u061c\u200e\u200f]")


def clean_text(text: str, longest: int = NOTE_LENGTH) -> str:
    """Refuse what would reach the terminal as a command, or not fit on a screen."""
    if control := CONTROL.search(text):
        raise BadInput(f"Text cannot hold control characters, and this has U+{ord(control[0]):04X}.")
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


def inert(text: str) -> str:
    """One line as a terminal may be given it. The screens and the commands pass all that they show through this."""
    return _CONTROL_OR_DIRECTION_MARK.sub("?", text)


def printable(text: str) -> str:
    """For a name or a quotation, in which even a harmless invisible character would mislead."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def unwrapped(docstring: str | None) -> str:
    """One line for each paragraph."""
    return "\n".join(" ".join(paragraph.split()) for paragraph in (docstring or "").split("\n\n"))


_remembering: list[Callable[[], None]] = []


def remembered(function: Callable[P, R]) -> Callable[P, R]:
    """For what an editor works out at every key. Its lines may be secret, so `forget_texts` drops them."""
    cached = lru_cache(maxsize=2048)(function)
    _remembering.append(cached.cache_clear)
    return cast(Callable[P, R], cached)


def forget_texts() -> None:
    for forget in _remembering:
        forget()
