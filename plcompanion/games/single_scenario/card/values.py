"""The forms that a scenario's figures take, on a card and on the short form alike."""

import re
from collections.abc import Sequence
from fractions import Fraction

from plcompanion.asl.nations import Nation
from plcompanion.asl.reader.vocabulary import NATION_NAMED
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.spelling import fold, plain, squeeze
from plcompanion.engine.basics.text import either
from plcompanion.tabletop.card.values import ValueForm, listed, whole

MOST_TURNS = 60
_DEEPEST_BOARD = 20
_HEX = re.compile(r"(?P<row>([a-z])\2{0,2})(?P<number>[0-9]{1,2})")
_BOARD = re.compile(r"[0-9]{1,3}[a-z]{0,2}|[a-z]{1,3}[0-9]{0,2}", re.IGNORECASE)


def player_turns(text: str) -> int:
    """From game turns, of which the last may be a half."""
    found = re.fullmatch(r"([0-9]{1,3})? ?(½|1/2|[.,]5)?(?: turns?)?", fold(text).replace(" 1/2", "½"))
    halves = 2 * int(found[1] or 0) + bool(found[2]) if found else 0
    if not 0 < halves <= 2 * MOST_TURNS:
        raise BadInput(f"{text!r} is not a number of turns: write one up to {MOST_TURNS}, like 7 or 6.5.")
    return halves


def added_player_turns(text: str) -> int:
    if (text := fold(text).replace(" ", "")) == "0":
        return 0
    return (-1 if text.startswith("-") else 1) * player_turns(text.lstrip("+-"))


def end_numbers(text: str) -> dict[int, int]:
    numbers = {}
    for item in listed(text):
        found = re.fullmatch(
            r"(?:turn |t)?([0-9]+)(?: ?[:=] ?| on | )(?:a )?(?:dr ?)?(?:1 ?- ?|1 or |1 to |<= ?|≤ ?)?([0-9])",
            fold(item),
        )
        if not found:
            raise BadInput(
                f"{item!r} is not a game-end dr: give each turn and what ends play, like 6 on 1-2, 7 on 1-4."
            )
        numbers[whole(found[1], 1, MOST_TURNS)] = whole(found[2], 1, 6)
    return numbers


def board_names(text: str) -> tuple[str, ...]:
    items = listed(re.sub(r"\s*(?:/|&|\band\b)\s*", ",", text, flags=re.IGNORECASE))
    names = [word for item in items for word in item.split() if fold(word) not in ("board", "boards", "bd", "bd.")]
    if wrong := next((name for name in names if not _BOARD.fullmatch(name)), None):
        raise BadInput(f"{wrong!r} is not a board: list them like 4, 16, 1a. For a historical map, list none.")
    return tuple(dict.fromkeys(names))


def hex_on(boards: Sequence[str], text: str) -> str:
    """A typed hex under its proper name. With no boards to go by, any board's number may lead it."""
    typed = squeeze(text)
    numbers = re.findall(r"^[0-9]{1,3}", typed)
    for board in boards or [number + half for number in numbers for half in ("", "a", "b")]:
        if typed.startswith(fold(board)) and (found := _HEX.fullmatch(typed[len(board) :])):
            return _hex_name(board, found)
    if len(boards) <= 1 and (found := _HEX.fullmatch(typed)):
        return _hex_name("".join(boards), found)
    if len(boards) > 1:
        raise BadInput(f"{text!r} is not a hex here: begin with its board ({either(boards)}), as in {boards[0]}F4.")
    raise BadInput(f"{text!r} is not a hex{f' of board {boards[0]}' if boards else ''}: write one like F4.")


def _hex_name(board: str, found: re.Match[str]) -> str:
    """A historical map has no board number, and may be of any depth."""
    name = f"{board}{found['row'].upper()}{int(found['number'])}"
    if board and int(found["number"]) > _DEEPEST_BOARD:
        raise BadInput(f"Board {board} has no hex {name.removeprefix(board)}.")
    return name


def priced(text: str, default: int | None = None) -> dict[str, int]:
    """Items such as "Trench 4", each with its figure."""
    items: dict[str, int] = {}
    for item in listed(plain(text)):
        found = re.fullmatch(r"(.*?\S)(?: ?[:=] ?| )([0-9]+)(?: ?(?:fpp?|vps?|points?|pts?))?", item, re.IGNORECASE)
        if not found and default is None:
            raise BadInput(f"{item!r} has no figure: list them like Foxhole 1, Trench 4.")
        name, figure = (found[1], whole(found[2], 1, 999)) if found else (item, default or 0)
        if fold(name) in map(fold, items):
            raise BadInput(f"{name!r} is listed twice: remove one.")
        items[name] = figure
    return items


def worth(text: str) -> tuple[int, int]:
    """The VP for each, and how many there can be."""
    each, *limit = re.split(r",? ?at most ", fold(text), maxsplit=1)
    return whole(each, 1, 999), whole(limit[0], 1, 999) if limit else 999


def nation_called(name: str) -> Nation | None:
    """By the whole name, or else by a word of it, as in U.S. 101st Airborne."""
    by_name = NATION_NAMED | _ALSO_CALLED
    telling = (word for word in name.split() if fold(word) != "army")
    words = (form for word in map(squeeze, (name, *telling)) for form in (word, word.removesuffix("s")))
    named = [by_name[word] for word in words if word in by_name]
    return Nation.MARINE if Nation.MARINE in named and Nation.AMERICAN in named else next(iter(named), None)


def kill_numbers(text: str) -> tuple[tuple[Fraction, int], ...]:
    columns = {}
    for item in listed(text):
        found = re.fullmatch(r"([1-9][0-9]?)\+? ?(?:[-:]|to) ?([1-9][0-9]?)\+?(?: ?[:=] ?| )([0-9]+)", fold(item))
        if not found:
            raise BadInput(f"{item!r} is not a column: give its odds and then its kill number, with commas between.")
        columns[Fraction(int(found[1]), int(found[2]))] = whole(found[3], 0, 12)
    table = tuple(sorted(columns.items()))
    if len(table) == 1 or [kill for _, kill in table] != sorted(columns.values()):
        raise BadInput("Give every column: the kill numbers must rise with the odds.")
    return table


_ALSO_CALLED = dict.fromkeys(("newzealand", "newzealander", "maori", "gurkha"), Nation.BRITISH) | {
    "usa": Nation.AMERICAN,
    "ss": Nation.GERMAN,
    "redarmy": Nation.RUSSIAN,
}
TURNS = ValueForm(player_turns, 14, lambda rng: str(rng.randint(5, 8)))
WORTH = ValueForm(worth, (1, 999))
ADDED_TURNS = ValueForm(added_player_turns, 0)
END_NUMBERS: ValueForm[dict[int, int]] = ValueForm(end_numbers, {})
BOARDS: ValueForm[tuple[str, ...]] = ValueForm(board_names, ())
PRICES: ValueForm[dict[str, int]] = ValueForm(priced, {})
KILL_NUMBERS: ValueForm[tuple[tuple[Fraction, int], ...]] = ValueForm(kill_numbers, ())
