"""Builds small VASL boards and saved games, laid out as VASL writes them."""

import gzip
import re
from dataclasses import dataclass, field
from itertools import count
from zipfile import ZIP_DEFLATED, ZipFile

WIDTH, HEIGHT = 1800, 645
HEXROWS = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AA", "BB", "CC", "DD", "EE", "FF", "GG"]
OPEN, WATER, GRAIN, GRAVEYARD, STREAM, BUILDING, WOODS, ORCHARD, ROAD, BRIDGE = 0, 8, 24, 28, 32, 40, 60, 63, 66, 82
PASSWORD, OTHER_PASSWORD = "swordfish", "halibut"


def middle(name):
    letters, number = re.fullmatch(r"([A-Z]+)([0-9]+)", name).groups()
    column = HEXROWS.index(letters)
    return 56.25 * column, 64.5 * int(number) - 32.25 * (column % 2 == 0)


class Board:
    def __init__(self):
        self.pixels = bytearray(2 * WIDTH * HEIGHT)

    def paint(self, names, code=None, level=None, size=36, shift=0):
        """A square about the middle of each hex."""
        for name in names.split():
            x, y = (int(each) for each in middle(name))
            top, bottom = max(0, y + shift - size // 2), min(HEIGHT, y + shift + size // 2)
            for column in range(max(0, x - size // 2), min(WIDTH, x + size // 2)):
                for offset, value in ((0, level), (1, code)):
                    if value is not None:
                        start, end = (2 * (column * HEIGHT + each) + offset for each in (top, bottom))
                        self.pixels[start:end:2] = bytes([value % 256]) * (bottom - top)
        return self

    def river(self, coordinate=5):
        return self.paint(" ".join(f"{hexrow}{coordinate}" for hexrow in HEXROWS), WATER, -1)

    def los_data(self, shape=(33, 10, WIDTH, HEIGHT)):
        payload = b"".join(each.to_bytes(4) for each in shape) + self.pixels + bytes(346)
        blocks = (payload[at : at + 1024] for at in range(0, len(payload), 1024))
        framed = (
            (b"\x7a" + len(each).to_bytes(4) if len(each) > 255 else bytes([0x77, len(each)])) + each for each in blocks
        )
        return gzip.compress(b"\xac\xed\x00\x05" + b"".join(framed), 1)

    def save(self, folder, name):
        metadata = f'<?xml version="1.0"?>\n<boardMetadata name="{name}" version="6.2" width="33">'
        return archive(folder / f"bd{name}", {"LOSData": self.los_data(), "BoardMetadata.xml": metadata})


def archive(path, members):
    path.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(path, "w", ZIP_DEFLATED) as file:
        for name, data in members.items():
            file.writestr(name, data)
    return path


def joined(separator, *parts):
    escaped = (part.replace(separator, "\\" + separator) for part in parts)
    return separator.join(
        f"'{each}'" if part.endswith("\\") else each for part, each in zip(parts, escaped, strict=True)
    )


def nested(separator, parts):
    text = parts[-1]
    for part in reversed(parts[:-1]):
        text = joined(separator, part, text)
    return text


@dataclass
class Piece:
    name: str
    nationality: str = ""
    layers: tuple = ()
    """Innermost first: each its names and its level."""
    concealed: str = ""
    hidden: str = ""
    owner: str = ""
    label: str = ""
    properties: dict = field(default_factory=dict)
    id: str = field(default_factory=lambda ids=count(1000): str(next(ids)))  # noqa: B008

    def command(self, where):
        traits = [("hide;72,130;HIP;;player:;0.3", self.hidden or "null"), ("label;;;10", self.label)]
        traits += [(f"PROP;{name};true,0,100,false;", str(value)) for name, value in self.properties.items()]
        if self.name == "?":
            traits.append((f"concealment;{self.owner or PASSWORD};{self.nationality}", ""))
        elif self.nationality:
            traits.append((f"conceal;C;qmark;{self.nationality};;", f"{self.concealed or 'null'};"))
        for names, level in reversed(self.layers):
            traits.append((joined(";", "emb2", *[""] * 16, names, "", "Layer", "", "", "false", "", "1"), str(level)))
        traits.append((joined(";", "piece", "K", "D", "art/counter", self.name), f"{where};12"))
        definitions, values = zip(*traits, strict=True)
        return joined("/", "+", self.id, nested("\t", definitions), nested("\t", values))


def pieces(nationality, *names, **more):
    return [Piece(name, nationality, **more) for name in names]


class Game:
    def __init__(self, *boards):
        """Each board is a column of one: its name, and then whatever else VASL says of it."""
        self.boards = [board.split() for board in boards]
        self.board_line = "".join(
            "\t".join(("bd", "0", str(row), *board, "VER", "6.0", "")) for row, board in enumerate(self.boards)
        )
        self.stacks = []
        self.saved_at = 0

    def point(self, name):
        board, printed = re.fullmatch(r"([0-9]+)(.+)", name).groups()
        row = next(at for at, each in enumerate(self.boards) if each[0].lstrip("r0") == board)
        x, y = middle(printed)
        x, y = (WIDTH - x, HEIGHT - y) if self.boards[row][0].startswith("r") else (x, y)
        return 400 + x, 400 + row * HEIGHT + y

    def put(self, where, *stack):
        """From the bottom up: in a hex, between hexes, at a point, or in the margin or the bin."""
        if where in ("margin", "bin"):
            place = f"{'Casualties' if where == 'bin' else 'Main Map'};100;100"
        else:
            points = [self.point(name) for name in where.split()] if isinstance(where, str) else [where]
            place = "Main Map;" + ";".join(str(round(sum(axis) / len(points))) for axis in zip(*points, strict=True))
        self.stacks.append((place, stack))
        return self

    def text(self):
        commands = ["begin_save", self.board_line or "bd\t", f"PNOTES\t{PASSWORD}\tMy secret plan"]
        for number, (place, stack) in enumerate(self.stacks):
            commands += [piece.command(place) for piece in stack]
            commands.append(
                joined(
                    "/",
                    "+",
                    f"s{number}",
                    "stack",
                    joined(";", place.replace(";", "\0"), *(each.id for each in stack)).replace("\0", ";"),
                )
            )
        return joined("\x1b", commands[0], joined("\x1b", *commands[1:]), "end_save")

    def save(self, path, version="6.6.1", data=None):
        scrambled = bytes(byte ^ 0x48 for byte in data or self.text().encode())
        about = f"<data><version>{version}</version><VassalVersion>3.4.6</VassalVersion><name>VASL</name></data>"
        when = f"<data><dateSaved>{self.saved_at}</dateSaved></data>"
        return archive(path, {"savedGame": f"!VCSK48{scrambled.hex()}", "moduledata": about, "savedata": when})


def damaged(data, chance):
    """With a few bytes changed, dropped, repeated or cut off."""
    data = bytearray(data)
    for _ in range(chance.choice((1, 1, 2, 6))):
        at, size = chance.randrange(len(data) or 1), chance.choice((1, 1, 3, 40))
        odd = chance.choice((b"\t", b"\\", b";", b"/", b"'", b"\x1b", b"-1", b"9" * 30, b"nan", b"\xff", b"+", b","))
        data[at : at + size] = chance.choice((odd, odd, b"", data[at : at + size] * 2, chance.randbytes(size)))
    return bytes(data[: chance.randrange(len(data) + 1)] if chance.random() < 0.05 else data)
