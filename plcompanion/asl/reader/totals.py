"""A figure among losses that gives CVP, and names no counter."""

from collections.abc import Sequence

from plcompanion.asl.counters import Counter, total_cvp
from plcompanion.asl.reader.doubts import Rewording, Unclear
from plcompanion.asl.reader.phrases import Phrase
from plcompanion.asl.reader.words import Word
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.text import either

MOST_CVP = 999
_DASHES = ("-", "−", "–")


def read_total(text: str, item: str, number: Word, leaders: Sequence[str], *, called_cvp: bool) -> int:
    """`leaders` are those that the same figures could name, as 91 does a 9-1."""
    negative = text[: number.start].endswith(_DASHES)
    if negative or not number.text.isdigit() or len(number.text) > len(str(MOST_CVP)):
        raise BadInput(f"CVP must be a whole number from 0 to {MOST_CVP}.")
    if text[number.end :].startswith(_DASHES) and not called_cvp:
        raise BadInput(f"{item!r} is not a whole counter: finish it, or write {number.text} CVP.")
    if not called_cvp and (leaders or len(number.text) > 2):
        names = [*leaders, f"{int(number.text)} CVP"]
        message = f"{number.text!r} could be {either(names)}: say which."
        if not leaders:
            message = f"There is no counter {number.text!r}: for a total that large, write {names[0]}."
        texts = (text[: number.start] + name + text[number.end :] for name in names)
        raise Unclear(message, map(Rewording, names, texts))
    return int(number.text)


def check_sum(item: str, number: Word, counters: Sequence[Counter], *, called_cvp: bool) -> None:
    """In "467 (2 CVP)" the figure says what the counter is worth, and adds nothing."""
    if not called_cvp:
        raise BadInput(f"The {number.text} in {item!r} is unclear: write each count first, with commas.")
    if number.text != str(worth := total_cvp(counters)):
        raise BadInput(
            f"The app makes that {worth} CVP, not {number.text}: put a comma before CVP to add, or give them alone."
        )


def or_a_total(unclear: Unclear, text: str, item: str, phrase: Phrase) -> Unclear:
    """Three digits that are no counter of this side's may have been meant as CVP."""
    (start, end), total = phrase.span, f"{item} CVP"
    as_total = Rewording(total, text[:start] + total + text[end:])
    return Unclear(f"{unclear} A total that large is written {total}.", (*unclear.rewordings, as_total))
