"""Takes apart the wording of a board edge. It needs no layout: `Edges` finds the hexes.

left, east                                     one whole edge, as drawn or by the compass
top of 11, the west edge of boards 2 and 19    some boards' part of it
board 12's west, north or east side            several edges of one board
board 6, any edge of board 6                   every outer edge of a board
2A1-2A5, the west edge from 2A1 to 2A5         the stretch between two hexes
the west edge south of the river               the part beyond a river, a hex or a hexrow
"""

import re
from dataclasses import replace
from itertools import groupby

from plcompanion.asl.map.compass import DIRECTIONS, POINTS
from plcompanion.asl.map.lists import parse_list, quoted
from plcompanion.asl.map.phrasing import between_as_range
from plcompanion.asl.map.shapes import BOARD_WORD
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.spelling import plain

_POINT = rf"\b(?:{'|'.join(POINTS)})"
_BOARD = r"(?:[0-9]{1,3}[abz]?|[a-z])'*"
_CONJUNCTION = re.compile(r"(?i)(?<!\S)(?:and ?/ ?or|and|or|&)(?!\S)")
_FILLER = re.compile(
    rf"(?i){BOARD_WORD}|map|edges?|sides?|hex(es|\(e?s\))?|land|outer|whole|entire"
    r"|the|of|on|along|from|any|anywhere|all|every"
)
_PLACE_WORD = re.compile(r"(?i)(hex)?rows?|through|thru|inclusive|[g-l]sk|[a-z]?o?([a-z])\2")
# Applied in this order.
_REWRITES = tuple(
    (re.compile(pattern, re.IGNORECASE), instead)
    for pattern, instead in (
        (r'["#]|\.$', ""),
        (rf"\bon or (?={_POINT})", "on/"),
        (rf"({_POINT})ern\b", r"\1"),
        (rf"\bon the river's ({_POINT}) (?:side|bank)", r"\1 of the river"),
        (r"'s\b|\ban? (?=land |hex )|\bof the playing area|\bon ?/ ?(?=from)", " "),
        (rf"({_POINT}) ?/ ?(?={_POINT})|({_POINT})-(?={_POINT}(?:-{_POINT}| sides| edges))", r"\1\2 and "),
        (rf"(?<=and )({_POINT})-(?={_POINT})", r"\1 and "),
        (r"(?<=[0-9])/(?=[0-9]+\b)|,", " and "),
    )
)
_ANY_EDGE = re.compile(r"(?i)\b(any|all|every)\b.*\b(edge|side)")
_INITIAL = re.compile(r"^[NESW]$|\b[NESW](?= edge| side)")
_BEYOND = re.compile(
    rf"(?i)\(?(?P<on>\bon ?/ ?)?(?P<point>{_POINT}) of (?:the )?"
    r"(?P<landmark>river|canal|(?:hex ?)?rows? [^()]+|(?:hex )?[0-9]*'*[a-z]{1,3}[0-9]+)"
    r"(?P<inclusive> \(?inclusive)?\)?$"
)


@immutable
class Beyond:
    """As in "south of the river"."""

    point: str
    landmark: str
    """A hex or hexrow, or nothing for the river."""
    inclusive: bool


@immutable
class EdgePart:
    text: str
    directions: tuple[str, ...] = ()
    """As drawn or by the compass. With none, any edge will do."""
    places: tuple[str, ...] = ()
    """Boards, hexrows, or the ends of a stretch."""
    beyond: Beyond | None = None
    land_only: bool = False

    def __str__(self) -> str:
        words = [f"{' and '.join(self.directions) or 'outer'} edge"]
        words += [f"({', '.join(self.places)})"] if self.places else []
        words += [f"{self.beyond.point} of {self.beyond.landmark or 'the river'}"] if self.beyond else []
        return " ".join(words)


def edge_parts(text: str) -> list[EdgePart]:
    """Raises BadInput for words that are not an edge on any map."""
    return [part for phrase in phrases(text) for part in _parts(phrase)]


def phrases(text: str) -> list[str]:
    """Parts a text at its commas, but for those within a list of compass points or of their boards."""
    found: list[str] = []
    items = parse_list(plain(text))
    for at, item in enumerate(items):
        if found and _carries_on(found[-1], ", ".join(items[at:])):
            found[-1] += f", {item}"
        else:
            found.append(item)
    return found


def _carries_on(before: str, rest: str) -> bool:
    """With left, right, top and bottom a comma always parts: "top of 11, 12" takes in all of board 12's edges."""

    def joins(end: str, start: str) -> bool:
        return bool(re.search(f"(?i){end}$", before) and re.match(f"(?i){start}", rest))

    return (
        joins(rf"(?:{_POINT}|\bany edge)\b.* {_BOARD}", rf"(?:and |or )?{_BOARD}(?:,| and | or |\.?$)")
        or joins(_POINT, rf"(?:{_POINT},? )*(?:and ?/ ?or|and|or) {_POINT}")
        or joins(rf"'s (?:{_POINT}, )*{_POINT}", rf"{_POINT}(?:,|$| sides?| edges?)")
        or joins(r"\b(?:edge|side)s?", rf"{_POINT} of the (?:river|canal)")
    )


def _parts(phrase: str) -> list[EdgePart]:
    text = _INITIAL.sub(lambda letter: POINTS["NESW".index(letter[0])], between_as_range(phrase))
    for pattern, instead in _REWRITES:
        text = pattern.sub(instead, text)
    by_compass = bool(re.search(rf"(?i){_POINT}\b", text) or _ANY_EDGE.search(text))
    parts: list[EdgePart] = []
    order = ""
    for piece in _CONJUNCTION.split(text):
        part, kinds = _piece(" ".join(piece.split()), phrase)
        if not (kinds or part.beyond) and not _ANY_EDGE.search(piece):
            continue
        merged = "".join(kind for kind, _ in groupby(order + kinds))
        # "west and south of 2 and 19" is one part, and "west of 2 and south of 19" is two.
        if parts and len(merged) <= 2 and not parts[-1].beyond and (not by_compass or kinds[:1] in ("", order[-1:])):
            last = parts.pop()
            part = replace(part, directions=last.directions + part.directions, places=last.places + part.places)
            part = replace(part, land_only=last.land_only or part.land_only)
            order = merged
        else:
            order = kinds
        parts.append(part)
    if not parts or not all(part.directions or part.places or _ANY_EDGE.search(text) for part in parts):
        raise _not_an_edge(phrase)
    return parts


def _piece(text: str, phrase: str) -> tuple[EdgePart, str]:
    """What lies between two conjunctions, and the order in which it has directions (D) and places (P)."""
    beyond = None
    # By itself, "south of 40Q1" could as well be the south edge at that hex.
    if (match := _BEYOND.search(text)) and (match["landmark"].isalpha() or match.start()):
        landmark = "" if match["landmark"].isalpha() else match["landmark"]
        inclusive = bool(match["on"]) or "inclusive" in match[0].lower()
        beyond, text = Beyond(match["point"].lower(), landmark, inclusive), text[: match.start()]
    directions: list[str] = []
    places: list[str] = []
    kinds = ""
    for is_direction, group in groupby(text.split(), lambda word: word.lower() in (*DIRECTIONS, *POINTS)):
        if is_direction:
            directions += [word.lower() for word in group]
            kinds += "" if kinds.endswith("D") else "D"
        elif place := " ".join(_without_filler(list(group), phrase)):
            places.append(place)
            kinds += "P"
    if len(kinds) > 2:
        raise BadInput(f"{quoted(phrase)} runs several edges together: put commas between them.")
    return EdgePart(phrase, tuple(directions), tuple(places), beyond, "land" in text.lower().split()), kinds


def _without_filler(words: list[str], phrase: str) -> list[str]:
    telling = [word for word in words if not _FILLER.fullmatch(word.rstrip(".:"))]
    if any(re.fullmatch("[A-Za-z]{3,}", word) and not _PLACE_WORD.fullmatch(word) for word in telling):
        raise _not_an_edge(phrase)
    # "A1 to A5 on board 4" needs its last words.
    if len(telling) > 1 and re.search(rf"(?i) (on|of) ({BOARD_WORD})\.? {_BOARD}$", " ".join(words)):
        telling.insert(-1, "on board")
    return telling


def _not_an_edge(phrase: str) -> BadInput:
    return BadInput(
        f"{quoted(phrase)} is not an edge that the map can work out: write east or left, "
        "or a part such as the south edge of 11, or 11A1-A5."
    )
