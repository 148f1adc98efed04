"""A hex that stands after a counter with no "in", where it could be a count or a name."""

import re

from plcompanion.asl.reader.doubts import Rewording, Unclear
from plcompanion.asl.reader.words import place_in

_OF_HEXROW_X = re.compile(r"(?<=\S) +(?P<hex>X(?:10|[0-9])|(?P<board>[0-9]{1,2})[xX](?:10|[0-9]))(?!\S)")
_ANY_HEX = re.compile(r"[0-9]{0,2}([a-z])\1?(?:10|[0-9])", re.IGNORECASE)


def ask_if_hex(item: re.Match[str]) -> None:
    """The X5 of "4-6-7 X5" may be a count or a hex. A small x is the usual way to write a count."""
    found = _OF_HEXROW_X.search(item.string, *item.span())
    if found is None or place_in(item[0]):
        return
    typed, before, after = found["hex"], item.string[: found.start("hex")], item.string[found.end() :]
    in_hex = Rewording(f"In hex {typed}", f"{before}in {typed}{after}")
    if found["board"]:
        raise Unclear(f"If {typed} is a hex, write in {typed}.", [in_hex])
    counted = Rewording(f"{typed[1:]} of them", before + typed.lower() + after)
    raise Unclear(f"{typed} could be a count or a hex: write {typed.lower()} or in {typed}.", [counted, in_hex])


def or_a_hex(unclear: Unclear) -> Unclear:
    """The K5 of "4-6-7 K5" is a hex, unless it is a vehicle that the app lacks."""
    if _ANY_HEX.fullmatch(name := unclear.unknown):
        unclear.rewordings += (Rewording(f"In hex {name}", unclear.with_name(f"in {name}")),)
        unclear.add_advice(f"If it is a hex, write in {name}.")
    return unclear
