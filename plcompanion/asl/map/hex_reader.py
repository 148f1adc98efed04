"""The one reader of typed hexes and lists of them. It works out which board each is on, or asks."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from plcompanion.asl.map.boards import Board
from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.lists import quoted
from plcompanion.asl.map.notation import HexTerm, Notation
from plcompanion.asl.map.phrasing import PhraseWord
from plcompanion.engine.basics.errors import BadInput

# As in "11F4-6 G5", which may end at F6 or at 6G5.
_OPEN_RANGE = re.compile(r"\b([0-9]{1,3}[A-Za-z]{1,3}[0-9]+)-([0-9]+)[\s/.]+([A-Za-z]{1,2}[0-9]+)")


class HexReader:
    def __init__(self, boards: Sequence[Board], playable: Callable[[Hex], bool] = lambda _: True) -> None:
        self._boards = boards
        self._notation = Notation(boards, playable)
        self._phrasing = self._notation.phrasing

    def boards(self, text: str) -> list[Board]:
        """The boards that a text names, if it names nothing else."""
        words = [word.text for word in self._phrasing.words(text)]
        return [self._notation.board(word) for word in words] if all(map(self._phrasing.is_board, words)) else []

    def hexes(self, text: str) -> list[Hex]:
        """The hexes named in `11F4` or `11F4-H6`, without what lies between them."""
        words = self._phrasing.words(text)
        if len(words) == 2:
            words = self._as_one_hex(*words)
        if len(words) == 1:
            first, *others = self._closing_boards(words).get(0, [None])
            if not others and (ends := self._notation.ends(words[0].text, first)):
                return ends
        raise BadInput(f"{quoted(text.strip())} is not a hex: write its board, hexrow and coordinate, as in 11F4.")

    def terms(self, text: str) -> list[HexTerm]:
        """For a plan. It may come from a save, and what was once read one way must be read that way again."""
        return [term for _, term in self._read(text)]

    def sure_terms(self, text: str) -> list[HexTerm]:
        """Like `terms`, but it asks about anything that a player may well have meant another way."""
        for match in _OPEN_RANGE.finditer(text):
            start, number, following = match.groups()
            if self._notation.has_board(number) and int(number) <= 10:
                raise BadInput(
                    f"Does {quoted(match[0])} end at coordinate {number}, or on board {number}? "
                    f"Write {start}-{number}, {following} or {start}-{number}{following}."
                )
        read = list(self._read(text))
        for (word, term), (following, other) in pairwise(read):
            if (label := self._b_board(word, following)) and _reads_as_board(word, following):
                raise _board_or_hex(word, following, label)
            for whole, part in ((word, following), (following, word)):
                is_whole_board = whole.called_a_board and self._phrasing.is_board(whole.text)
                if is_whole_board and term.board == other.board and self._notation.lacks_board(part.text):
                    raise BadInput(
                        f"Is that only {term.board.label}{part.text.upper()}, or all of board {term.board.label}? "
                        "Write the one or the other."
                    )
        return [term for _, term in read]

    def _read(self, text: str) -> Iterator[tuple[PhraseWord, HexTerm]]:
        words = self._phrasing.words(text)
        closing_boards = self._closing_boards(words)
        term: HexTerm | None = None
        b_means_board = False
        places = iter(range(len(words)))
        for at in places:
            word = words[at]
            boards = closing_boards.get(at, [term.board if term else None])
            if at + 1 < len(words) and (label := self._b_board(word, words[at + 1])):
                b_means_board = b_means_board or self._must_be_board(word, words[at + 1], label, boards[0])
                if b_means_board:
                    word = words[next(places)]
                    word = replace(word, text=label + word.text)
            if term and not term.whole_hexrows and self._phrasing.is_board(word.text) and not word.called_a_board:
                raise BadInput(f"{word.text} is only part of a hex: for the whole board, write board {word.text}.")
            for board in boards:
                term = self._notation.term(word.text, board)
                yield word, term

    def _closing_boards(self, words: Sequence[PhraseWord]) -> dict[int, Sequence[Board | None]]:
        """By place in the list: in "R5, S6 on board 4" the board reaches back over the hexes that name none."""
        found: dict[int, Sequence[Board | None]] = {}
        for end, word in enumerate(words):
            if not word.closes_with:
                continue
            boards = [self._notation.board(label) for label in word.closes_with]
            start = end + 1
            while start and start - 1 not in found and self._notation.lacks_board(words[start - 1].text):
                start -= 1
            if start and start - 1 not in found and start != end:
                named = self._notation.term(words[start - 1].text.replace("~", "-"), None).board
                if named not in boards:
                    raise BadInput(
                        f"Is {quoted(words[min(start, end)].text)} on board {named.label} or on board "
                        f"{boards[0].label}? Write each hex with its own board, as in 11F4."
                    )
            found |= dict.fromkeys(range(start, end + 1), boards)
        return found

    def _as_one_hex(self, first: PhraseWord, second: PhraseWord) -> list[PhraseWord]:
        """Where only one hex can be meant, "b4 R5", "board 4, R5" and "R5 board 4" have one reading."""
        for board, place in ((first, second), (second, first)):
            label = re.sub("^[bB](?=[0-9])", "", board.text) if board is first else board.text
            is_board = self._phrasing.is_board(label) and (board is first or board.called_a_board)
            if is_board and self._notation.lacks_board(place.text):
                return [replace(place, closes_with=(label,))]
        return [first, second]

    def _b_board(self, word: PhraseWord, following: PhraseWord) -> str:
        """The 4 of "b4 R5", if the map has that board."""
        label = word.text[1:]
        could_be = word.text[0] in "bB" and label[:1].isdigit() and self._notation.has_board(label)
        return label if could_be and not following.starts_item and self._notation.lacks_board(following.text) else ""

    def _must_be_board(self, word: PhraseWord, following: PhraseWord, label: str, board: Board | None) -> bool:
        if self._is_hex(word, board):
            return False
        if _reads_as_board(word, following) or not any(self._is_hex(word, board) for board in self._boards):
            return True
        raise _board_or_hex(word, following, label)

    def _is_hex(self, word: PhraseWord, board: Board | None) -> bool:
        try:
            return bool(self._notation.ends(word.text, board))
        except BadInput:
            return False


def _reads_as_board(word: PhraseWord, following: PhraseWord) -> bool:
    """A player who writes hexrow R as a capital would write hexrow B as one too."""
    return word.text[0] == "b" and following.text[0].isupper()


def _board_or_hex(word: PhraseWord, following: PhraseWord, label: str) -> BadInput:
    first, second = word.text.upper(), following.text.upper()
    return BadInput(
        f"Is {quoted(f'{word.text} {following.text}')} board {label}'s {second}, or the hexes {first} and {second}? "
        f"Write {label}{second}, or put a comma between the two."
    )
