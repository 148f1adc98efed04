"""Text as it comes out of a save. Anyone may have written the file, so no check made at the keyboard can be trusted."""

import re
from typing import Any

from pydantic_core import from_json

from plcompanion.engine.basics.errors import TextTooLong
from plcompanion.engine.basics.text import CONTROL

LONGEST_SAVED_TEXT = 200_000
"""In characters: over three times what the largest field takes."""


def read_saved_json(line: str) -> Any:
    """No text in the result holds a control character, except for line breaks."""
    value = from_json(line)
    is_plain = len(line) <= LONGEST_SAVED_TEXT and line.isprintable() and not re.search(r'\\[^n"]', line)
    return value if is_plain else _made_plain(value)


def _made_plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {_made_plain(key): _made_plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_made_plain(item) for item in value]
    if not isinstance(value, str):
        return value
    if len(value) > LONGEST_SAVED_TEXT:
        raise TextTooLong(f"One text has {len(value):,} characters, and a save takes at most {LONGEST_SAVED_TEXT:,}.")
    # An answer is saved as it was pasted, and a field reads tabs as spaces and any break as a new line.
    lines = re.split(r"\r\n|[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]", value.replace("\t", " "))
    return "\n".join(CONTROL.sub("?", line) for line in lines)
