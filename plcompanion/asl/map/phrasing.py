"""Boils the ways that players and scenario cards write hexes down to the short notation.

    bd 4 R5, board 4 hex R5, 4-R5, 4.R5, 4/R5, 4R5h1      4R5
    R5 on board 4, R5 (bd 4)                              R5, said to be on 4
    hexrows A thru P, rows A to P inclusive               A~P
    on/between 4A1 and 4A5                                4A1~4A5
    4A5 -> GG5                                            4A5>GG5

A tilde stands for "to", which between two hexes may mean a block or a line.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from plcompanion.asl.map.lists import format_list, parse_list, quoted
from plcompanion.asl.map.shapes import BOARD_WORD
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.spelling import plain

RANGE_MARK = re.compile("[->~]")
NUMBERED_BOARD = re.compile(r"[0-9]{1,3}'*")
_NOISE = re.compile(r'(?i)["#]|\b(all|whole) of\b')
_BETWEEN = re.compile(r"(?i)\b(?:on ?/ ?|on or )?between ([^,]+?) and ")
# Applied in this order.
_REWRITES = tuple(
    (re.compile(pattern, re.IGNORECASE), instead)
    for pattern, instead in (
        (r"(?-i:\b(?=bD\b|tO\b)(.))", r"\1 "),  # Hexrows of boards b and t, and not words.
        (r"\b(ground level|level -?[0-9])\b", " "),
        (r"(?-i:([A-Z][0-9]{1,2})(h-?[0-9]|En|Pi))\b", r"\1"),  # A Location within the hex (A2.2).
        (r"-+>|=>|→", ">"),
        (r"(?<=[ -])(to|through|thru)(?=[ -])|(?<=\w) ?(\.\.+|…) ?(?=\w)", "~"),
        (r"-?~-?", "~"),
        (rf"\b({BOARD_WORD}|hex ?rows?|rows?|hex(es)?|buildings?|bldgs?)\b|\(e?s\)", " "),
        (r"\b(and|(?-i:or)|the|on ?/ ?from|from|inclusive)\b", " "),
        (r"[./:&+•*()\[\]]|^- (?!.* - )", " "),
        (r" +", " "),
        (r" ?([->~]) ?", r"\1"),
    )
)


@immutable
class PhraseWord:
    """A board, a hex or an area in the short notation."""

    text: str
    called_a_board: bool = False
    """Its item has the word "board" in it."""
    starts_item: bool = False
    closes_with: tuple[str, ...] = ()
    """The boards named after it, as in "on board 4"."""


def between_as_range(text: str) -> str:
    """Takes the "and" out of "between A1 and A5", where it parts nothing."""
    return _BETWEEN.sub(r"\1 to ", text)


def _boards_in(phrase: str) -> tuple[str, ...]:
    return tuple(re.sub(rf"(?i)\b({BOARD_WORD}|on|of|in|and|b(?=[0-9]))|[().,&]", " ", phrase).split())


class Phrasing:
    """`labels` are the names that the map's boards answer to."""

    def __init__(self, labels: Collection[str]) -> None:
        self._labels = labels
        board = "(?:{})(?![0-9A-Za-z'])".format("|".join([NUMBERED_BOARD.pattern, *map(re.escape, labels)]))
        # A board that has a hex or a range after it starts the next item, and does not close this one.
        alone = rf"{board}(?![-./:>~]\w)"
        plural = rf"(?:(?:map ?)?boards|bds) {alone}(?:(?:,? and |,? ?& ?|, ?){alone}(?! [A-Za-z]{{1,2}} ?[0-9]))*"
        named = rf"(?:{plural}|(?:{BOARD_WORD})\.? ?{alone}|b?(?=[0-9]){alone})"
        self._closing = re.compile(
            rf"(?i)(?<=[\w)]) (?:on|of|in) {named}|, on {named}(?=,|\.?$)|(?<=\w) ?\((?:on )?{named}\)"
        )

    def is_board(self, word: str) -> bool:
        """Whether a word is meant as a board, though perhaps not one of this map's."""
        if word in self._labels or NUMBERED_BOARD.fullmatch(word):
            return True
        # 1A is a hexrow of board 1, unless the map has no board 1.
        return len(word) > 1 and word.lower() in self._labels and word[:-1] not in self._labels

    def words(self, text: str) -> list[PhraseWord]:
        text = between_as_range(format_list(parse_list(_NOISE.sub("", plain(text)))))
        words: list[PhraseWord] = []
        start = 0
        for closing in self._closing.finditer(text):
            if run := list(self._run(text[start : closing.start()])):
                words += [*run[:-1], replace(run[-1], closes_with=_boards_in(closing[0]))]
                start = closing.end()
        return [*words, *self._run(text[start:])]

    def _run(self, text: str) -> Iterator[PhraseWord]:
        for item in parse_list(text):
            item = re.sub(r"(?i)^(on|in|at) (?=\w\w|[0-9])", "", item)
            # On Deluxe board b, bD4 is a hex.
            joined = "boards?" if "b" in self._labels else BOARD_WORD
            item = re.sub(rf"(?i)\b(?:{joined})(?=[0-9])|\bb(?=[0-9]{{1,3}}[ab]?'*([a-z])\1?[0-9])", "bd ", item)
            item = re.sub(r"(?i)\b(hex(?:row)?)(?=[a-z]{1,2}[0-9])", r"\1 ", item)
            called_a_board = bool(re.search(rf"(?i)\b({BOARD_WORD})\b", item))
            for pattern, instead in _REWRITES:
                item = pattern.sub(instead, item)
            if stray := {"on", "of"}.intersection(item.split()):  # Either would pass for an overlay's hexrow.
                raise BadInput(f'{quoted(item.strip())} needs a board after "{min(stray)}", as in F4 on board 11.')
            for place, word in enumerate(self._rejoin(item.split())):
                yield PhraseWord(self._without_hyphens_after_boards(word), called_a_board, starts_item=place == 0)

    def _rejoin(self, pieces: list[str]) -> list[str]:
        """Closes up the spaces inside a name, as in 11 F 4."""
        words: list[str] = []
        for piece in pieces:
            *before, last = RANGE_MARK.split(words[-1] if words else "")
            # In "11F4-6 G5" the 6 is a coordinate, unless the map has a board 6.
            if last in self._labels or (self.is_board(last) and not before):
                continues = piece[0].isalpha() and not self.is_board(piece)
            else:
                continues = last[-1:].isalpha() and bool(re.match("[0-9]+($|[->~])", piece))
            if continues:
                words[-1] += piece
            else:
                words.append(piece)
        return words

    def _without_hyphens_after_boards(self, word: str) -> str:
        """4-R5 is 4R5. A number in mid-range is a board only if the range began that way: 11F4-6 ends at F6."""
        board, hyphen, rest = word.partition("-")
        starts_with_board = NUMBERED_BOARD.fullmatch(board) or (self.is_board(board) and re.search("[0-9]", rest))
        if not (hyphen and starts_with_board and rest[:1].isalpha()):
            return word
        return board + re.sub(r"(?<=[->~])([0-9]{1,3}[ab]?'*)-(?=[A-Za-z])", r"\1", rest)
