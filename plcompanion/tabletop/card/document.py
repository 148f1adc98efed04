"""Strict YAML: every value stays text, nothing is dropped, and each node remembers its line."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NoReturn, TypeAlias

import yaml

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.spelling import fold
from plcompanion.engine.basics.text import clean_text
from plcompanion.tabletop.card.problems import CardError, Problem

Node: TypeAlias = "str | list[Node] | dict[str, Node]"
Place: TypeAlias = tuple[str | int, ...]
"""The keys and list positions that lead from the root to a node."""

LARGEST_FILE = 1_000_000
DEEPEST_NESTING = 20
LONGEST_TEXT = 1000

EDITORS_SUFFIXES = (".txt", ".rtf", ".doc", ".docx", ".odt")
"""Notepad and word processors add one of these to the name that is typed, and the system may then hide it."""

_RICH_TEXT = b"{\\rtf"
_QUOTE_IT = "if the text holds ': ' or begins with punctuation, put all of it in double quotes"
_SYNTAX_FIXES = {
    "tab character": "Indent with spaces, not tabs.",
    "cannot start any token": f"Indent with spaces, not tabs, and delete any ``` line; {_QUOTE_IT}.",
    "expected ':'": "Write this line as 'name: value', with a space after the colon.",
    "nesting depth": f"It is nested more than {DEEPEST_NESTING} deep: check the brackets.",
    "quoted scalar": "Close the quotation marks.",
}


@immutable
class Document:
    name: str
    root: Node
    lines: Mapping[Place, int]

    def line(self, place: Place) -> int:
        """The line of a node, or of the nearest one above it if it is absent."""
        while place and place not in self.lines:
            place = place[:-1]
        return self.lines.get(place, 1)


def read_bytes(path: Path) -> bytes:
    """Enough of a file to parse it, or to know that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        refuse_if_misnamed(path)
        raise CardError([Problem(str(path), 1, f"The file cannot be read: {error.strerror}.")]) from error


def refuse_if_misnamed(missing: Path) -> None:
    """For a file that is not there, and may have been saved with another ending."""
    for suffix in EDITORS_SUFFIXES:
        if os.path.isfile(found := f"{missing}{suffix}"):  # noqa: PTH113  (Path.is_file can raise)
            raise misnamed(Path(found), missing.name)


def misnamed(path: Path, right_name: str) -> CardError:
    message = f"Its name ends in {path.suffix}, which may be hidden: save it as plain text, named {right_name}."
    return CardError([Problem(str(path), 1, message)])


def source_lines(data: bytes) -> list[str]:
    """Of a file that has been parsed, with its comments."""
    return re.split(r"\r\n?|\n", yaml.reader.Reader(data).prefix(len(data)).removeprefix("\ufeff").removesuffix("\0"))


def parse_document(data: bytes | str, name: str, problems: list[Problem] | None = None) -> Document:
    """Raises CardError. Faults that reading can go past are added to `problems` instead, if it is given."""
    data = data.encode(errors="surrogatepass") if isinstance(data, str) else data
    composer = _Composer(name)
    try:
        root = composer.compose(data)
    except yaml.reader.ReaderError as error:
        message = "This line holds a control character, or the file is not Unicode text: retype it, or save as UTF-8."
        composer.refuse(data.count(b"\n", 0, error.position) + 1, message)
    except yaml.MarkedYAMLError as error:
        composer.refuse(*_explain(error))
    if problems is not None:
        problems += composer.problems
    elif composer.problems:
        raise CardError(composer.problems)
    return Document(name, root, composer.lines)


def write_document(root: Node) -> str:
    return yaml.dump(root, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)


class _Dumper(yaml.SafeDumper):
    """Leaves 4 and 0600 unquoted, as they are read back as text anyway."""

    yaml_implicit_resolvers = {}  # noqa: RUF012

    def ignore_aliases(self, data: object) -> bool:
        return True


def _explain(error: yaml.MarkedYAMLError) -> tuple[int, str]:
    said = f"{error.context} {error.problem}"
    began_earlier = "simple key" in said or "quoted scalar" in said or "flow" in said
    mark = error.context_mark if began_earlier else error.problem_mark
    usual = f"Indent this line like its neighbours, with an ordinary space after each key's colon; {_QUOTE_IT}."
    fix = next((fix for sign, fix in _SYNTAX_FIXES.items() if sign in said), usual)
    return mark.line + 1 if mark else 1, f"This is not valid YAML. {fix}"


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


class _Composer:
    """Builds the tree from the parser's events, so that a hostile file is refused before it is expanded."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.lines: dict[Place, int] = {}
        self.problems: list[Problem] = []
        self._events: Iterator[yaml.Event] = iter(())
        self._word_ends: list[tuple[int, int]] = []
        """The line and column, from 0, at which each unquoted text ends in a letter."""

    def refuse(self, line: int, message: str) -> NoReturn:
        raise CardError([*self.problems, Problem(self.name, line, message)])

    def compose(self, data: bytes) -> Node:
        if len(data) > LARGEST_FILE:
            self.refuse(1, "The file is over 1 MB: check that it is the right one.")
        if data.startswith(_RICH_TEXT):
            self.refuse(1, "The file is rich text (RTF): save it as plain text. In TextEdit, choose Make Plain Text.")
        self._events = yaml.parse(data, yaml.CBaseLoader)  # The loader in Python refuses a tab between columns.
        root: Node = ""
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                if not root:
                    self.lines[()] = _line(event)
                    root = self._node(event, ())
                elif self._node(event, ()):
                    self.refuse(_line(event), "A second document starts here: remove the '---' above it.")
        self._check_cut_short(source_lines(data))
        return root

    def _check_cut_short(self, source: list[str]) -> None:
        """In "Strongpoint #2", YAML would drop the number and say nothing."""
        for line, column in self._word_ends:
            if line < len(source) and re.match(" #[0-9]", source[line][column:]):
                fix = "put the whole text in double quotes, or put a space after the #"
                message = f"Everything after the # is taken for a comment: {fix}."
                self.problems.append(Problem(self.name, line + 1, message))

    def _node(self, event: yaml.Event, place: Place) -> Node:
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            self.refuse(_line(event), f"Aliases and tags (*, &, !) are not allowed: write the value out; {_QUOTE_IT}.")
        if isinstance(event, yaml.ScalarEvent):
            return self._text(event)
        if len(place) >= DEEPEST_NESTING:
            self.refuse(_line(event), f"This is nested more than {DEEPEST_NESTING} deep: check the indentation.")
        return self._mapping(place) if isinstance(event, yaml.MappingStartEvent) else self._list(place)

    def _text(self, event: yaml.ScalarEvent) -> str:
        if event.end_mark and not event.style and event.value[-1:].isalpha():
            self._word_ends.append((event.end_mark.line, event.end_mark.column))
        try:
            return clean_text(re.sub(r"[^\S\x0b-\x1f\x85]+", " ", event.value), LONGEST_TEXT)
        except BadInput as error:
            fix = "Retype it, and close its quotation marks." if event.style else "Retype it."
            self.problems.append(Problem(self.name, _line(event), f"{error} {fix}"))
            return "".join(filter(str.isprintable, event.value[:LONGEST_TEXT]))

    def _list(self, place: Place) -> Node:
        items: list[Node] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            self.lines[*place, len(items)] = _line(event)
            items.append(self._node(event, (*place, len(items))))
        return items

    def _mapping(self, place: Place) -> Node:
        mapping: dict[str, Node] = {}
        seen: dict[str, int] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key, line = self._node(event, (*place, "")), _line(event)
            if not isinstance(key, str):
                self.refuse(line, f"A key must be plain text; {_QUOTE_IT}.")
            if first := seen.get(fold(key)):
                message = f"{key!r} is given twice, first on line {first}: remove or rename one."
                self.problems.append(Problem(self.name, line, message))
                self._node(next(self._events), (*place, ""))
            else:
                seen[fold(key)] = self.lines[*place, key] = line
                mapping[key] = self._node(next(self._events), (*place, key))
        return mapping
