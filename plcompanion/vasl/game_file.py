"""A saved VASL game: its boards, and its counters with their names and places.

The file holds the players' VASSAL passwords. None of them, and no label or note, leaves this module.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.text import printable
from plcompanion.vasl.archive import MEGABYTE, Archive, opened, too_many
from plcompanion.vasl.game_boards import GameBoard, read_boards
from plcompanion.vasl.splitting import flattened, split, unnested

LARGEST_GAME = 32 * MEGABYTE
MOST_PIECES, MOST_IN_A_STACK = 20_000, 1_000
_MOST_COMMANDS, _MOST_TRAITS_IN_ALL, _MOST_PARTS, _LONGEST_PIECE = 100_000, 400_000, 5_000_000, 50_000
MAIN_MAP, CASUALTY_BIN = "Main Map", "Casualties"
_MAP_NAMES = {"Map0": MAIN_MAP, MAIN_MAP: MAIN_MAP, CASUALTY_BIN: CASUALTY_BIN}
_SCRAMBLED_AS_HEX, _SCRAMBLED = b"!VCSK", b"VOBS"
_KNOWN_VERSION = "6"
_MOST_TRAITS, _LONGEST_NAME = 200, 80
_NOBODY = "null"


@immutable
class VaslCounter:
    id: str
    names: tuple[str, ...]
    """Its base name, and then its name after each layer that is on."""
    nationality: str
    """VASL's code for the colour of its "?", such as ge. Empty for most markers."""
    map: str
    """Empty if it is on neither the main map nor the casualty bin."""
    x: int
    y: int
    concealed: bool = False
    hidden: bool = False
    is_question_mark: bool = False
    keeper: int = 0
    """Tells apart the players who have concealed or hidden something. 0 is nobody."""
    cvp: int | None = None
    """What a vehicle, Gun or aircraft says that it is worth, whole. Those of an old palette do not say."""
    is_ma_out: bool = False
    is_crew_out: bool = False

    @property
    def name(self) -> str:
        return self.names[-1]


@immutable
class SavedGame:
    version: str
    boards: list[GameBoard]
    stacks: list[list[VaslCounter]]
    """Each from the bottom up."""
    saved_at: int = 0
    """In milliseconds since 1970, by the clock of the computer that saved it. 0 if it does not say."""
    own_keeper: int | None = None
    """The keeper that the reader's password names, or 0 if it names none. None where no password can be asked for."""


def read_game(path: Path, password: str | None = None) -> SavedGame:
    """`password` is the reader's own, or empty if he gives none."""
    with opened(path, "a saved VASL game") as archive:
        version = _version(archive)
        text = _text(archive)
        if text.count("\x1b") > _MOST_COMMANDS:
            raise too_many(archive.name, _MOST_COMMANDS, "entries")
        commands = [command.lstrip("'") for command in flattened(text, "\x1b")]
        if commands[0] != "begin_save" or "end_save" not in commands:
            raise EOFError
        if any(command.startswith("LOG\t") for command in commands):
            raise BadInput(f"{archive.name} is a log. Step through it in VASL, and then save the game as a .vsav file.")
        boards = read_boards(next((command for command in commands if command.startswith("bd\t")), ""), archive.name)
        additions = [command for command in commands if command.startswith("+/")]
        _check_sizes(additions, archive.name)
        keepers = {_NOBODY: 0}
        game = SavedGame(version, boards, _stacks(additions, keepers), _saved_at(archive))
        if password is None:
            return game
        return replace(game, own_keeper=keepers.get(password, 0) if password else 0)


def _check_sizes(additions: list[str], file_name: str) -> None:
    """Separators are counted before anything is split at them, which costs far more."""
    stacks = (command for command in additions if "/stack/" in command[:60])
    sizes = (
        (len(additions), MOST_PIECES, "counters and stacks"),
        (max((stack.count(";") - 2 for stack in stacks), default=0), MOST_IN_A_STACK, "counters in one stack"),
        (max(map(len, additions), default=0), _LONGEST_PIECE, "characters for one counter"),
        (sum(command.count("\t") for command in additions) // 2, _MOST_TRAITS_IN_ALL, "traits on its counters"),
        (sum(command.count(mark) for command in additions for mark in ";,"), _MOST_PARTS, "settings in its traits"),
    )
    for size, limit, things in sizes:
        if size > limit:
            raise too_many(file_name, limit, things)


def _version(archive: Archive) -> str:
    about = archive.member("moduledata", MEGABYTE) or b""
    name, version = (re.search(rb"<%b>([^<]*)" % tag, about) for tag in (b"name", b"version"))
    if name is None or version is None:
        raise ValueError
    if b"VASL" not in name[1].upper():
        raise BadInput(f"{archive.name} is a VASSAL game, but not one of VASL.")
    figures = re.search(rb"[0-9]{1,3}(\.[0-9]{1,3}){0,3}", version[1])
    number = figures[0].decode() if figures else "?"
    if number.partition(".")[0] != _KNOWN_VERSION:
        raise BadInput(f"{archive.name} was saved by VASL {number}, and only VASL {_KNOWN_VERSION} can be read.")
    return number


def _saved_at(archive: Archive) -> int:
    found = re.search(rb"<dateSaved>([0-9]{1,15})<", archive.member("savedata", MEGABYTE) or b"")
    return int(found[1]) if found else 0


def _text(archive: Archive) -> str:
    data = archive.member("savedGame", LARGEST_GAME) or b""
    if data.startswith(_SCRAMBLED_AS_HEX):
        data = _unscrambled(bytes.fromhex(data.removeprefix(_SCRAMBLED_AS_HEX).decode()))
    elif data.startswith(_SCRAMBLED):
        data = _unscrambled(data.removeprefix(_SCRAMBLED))
    elif data.startswith(b"!"):
        raise BadInput(f"{archive.name} was saved by a newer VASSAL, in a form that this version cannot read.")
    return data.decode(errors="replace")


def _unscrambled(data: bytes) -> bytes:
    """The first byte is the key to the rest."""
    return data[1:].translate(bytes(byte ^ data[0] for byte in range(256)))


def _stacks(additions: Iterable[str], keepers: dict[str, int]) -> list[list[VaslCounter]]:
    counters: dict[str, VaslCounter] = {}
    orders: list[list[str]] = []
    for command in additions:
        _, counter_id, definitions, values = split(command, "/")
        if definitions == "stack":
            orders.append(split(values, ";")[3:])
        elif not re.fullmatch(r"[\w.-]{1,40}", counter_id):
            raise ValueError
        elif counter := _counter(counter_id, _traits(definitions, values), keepers):
            counters[counter_id] = counter
    stacks = [[counters.pop(counter_id) for counter_id in order if counter_id in counters] for order in orders]
    return [stack for stack in (*stacks, *([vasl_counter] for vasl_counter in counters.values())) if stack]


def _traits(definitions: str, values: str) -> list[tuple[str, str]]:
    """Each one's definition and value, outermost first."""
    kinds, states = flattened(definitions, "\t"), flattened(values, "\t")
    if len(kinds) > _MOST_TRAITS:
        raise ValueError
    if len(kinds) != len(states):  # A label holds a tab.
        states = unnested(values, "\t", len(kinds))
    return list(zip(kinds, states, strict=True))


def _counter(counter_id: str, traits: list[tuple[str, str]], keepers: dict[str, int]) -> VaslCounter | None:
    """None for one of VASSAL's decks, or anything else that is no game piece."""
    definition, value = traits[-1]
    if not definition.startswith("piece;"):
        return None
    where, x, y, *_ = split(value, ";")
    names = [split(definition, ";")[4]]
    properties = {split(trait, ";")[1]: state for trait, state in traits if trait.startswith("PROP;")}
    counter = _with_cvp(VaslCounter(counter_id, (), "", _MAP_NAMES.get(where, ""), int(x), int(y)), properties)
    for definition, value in reversed(traits):
        kind = definition.partition(";")[0]
        if kind == "emb2":
            name = _renamed(names[-1], split(definition, ";"), value, properties)[: 2 * _LONGEST_NAME]
            if name != names[-1]:
                names.append(name)
        elif kind == "concealment":
            _, owner, *rest = split(definition, ";")
            keeper = keepers.setdefault(owner, len(keepers))
            counter = replace(counter, is_question_mark=True, nationality=_code(rest), keeper=keeper)
        elif kind in ("conceal", "hide"):
            owner = split(value, ";")[0] if kind == "conceal" else value
            if kind == "conceal":
                counter = replace(counter, nationality=_code(split(definition, ";")[3:]) or counter.nationality)
            if owner != _NOBODY:
                concealed, hidden = counter.concealed or kind == "conceal", counter.hidden or kind == "hide"
                keeper = keepers.setdefault(owner, len(keepers))
                counter = replace(counter, concealed=concealed, hidden=hidden, keeper=keeper)
    return replace(counter, names=tuple(printable(" ".join(name.split())[:_LONGEST_NAME]) for name in names))


def _with_cvp(counter: VaslCounter, properties: dict[str, str]) -> VaslCounter:
    """A vehicle's tankmod is -1 without a working MA, -2 if its crew survived, and -3 for both."""
    figure = properties.get("tCVP") or properties.get("gCVP") or properties.get("pCVP") or ""
    if not re.fullmatch("[0-9]{1,2}", figure):
        return counter
    modifier = properties.get("tankmod")
    return replace(counter, cvp=int(figure), is_ma_out=modifier in ("-1", "-3"), is_crew_out=modifier in ("-2", "-3"))


def _code(fields: list[str]) -> str:
    return fields[0] if fields and re.fullmatch("[a-z]{2}", fields[0]) else ""


def _renamed(name: str, layer: list[str], value: str, properties: dict[str, str]) -> str:
    """A layer's name replaces the counter's, or with a + goes before or after it."""
    level = int(value.partition(";")[0])
    follows, followed, first = (*layer[22:25], "", "", "")[:3]
    if follows == "true" and all(
        re.fullmatch("-?[0-9]{1,4}", figure) for figure in (properties.get(followed, ""), first)
    ):
        level = int(properties[followed]) - int(first) + 1
    names = split(layer[17], ",")
    if not (0 < level <= len(names) and names[level - 1]):
        return name
    before, *after = split(names[level - 1], "+")
    return f"{before}{name}{after[0]}" if after else before
