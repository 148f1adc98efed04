"""A question with several typed or picked fields."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import Any

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.text import NOTE_LENGTH, clean_text, on_one_line, without_invisibles
from plcompanion.engine.basics.wording import key_of
from plcompanion.engine.questions.base import Question

Values = Mapping[str, Any]


class Typing(Enum):
    """Which keys a field takes."""

    WORDS = auto()
    NUMBER = auto()
    LIST = auto()
    LINES = auto()
    """A text of many lines, in which Enter starts a new one."""
    PICK = auto()
    SECRET = auto()


@immutable
class Field:
    key: str
    label: str
    parse: Callable[[str], Any] = str
    typing: Typing = Typing.WORDS
    default: str = ""
    options: Iterable[str] = ()
    """What a picked field can be, or what a typed one suggests."""
    hint: str = ""
    echo: Callable[[Any], str] | None = None
    """What to show beside the text, such as the points that it comes to."""
    line_echo: Callable[[Sequence[str], int], str] | None = None
    """Given many lines and the number of one, what that one is read as. It raises BadInput as `parse` would."""
    line_objections: Callable[[Any], Mapping[int, str]] | None = None
    """Given what many lines are read as, the rule that each breaks, by its number."""
    has_hexes: bool = False
    """Each of its lines begins with a hex and a colon, and the player can step from one hex to the next."""
    toggles: tuple[tuple[str, str], ...] = ()
    """A character that is typed in place of a hex, and the word that it puts after that hex or takes away."""
    extra: bool = False
    """Seldom needed, so it stands below the button. In a form of nothing else, the cursor starts on the button."""
    longest: int = NOTE_LENGTH
    heading: str = ""
    whose: Side | None = None
    """The side whose counters it takes, so that one which the app lacks can be described."""
    option_keys: tuple[str, ...] = ()
    """What a save holds for each option of a picked field."""
    tab: str = " "
    """What takes the place of a tab, in a text of many lines."""

    def tidied(self, text: str) -> str:
        """Pasted lines become the items of a list, or else run on."""
        if self.typing is Typing.SECRET:
            return text
        if self.typing is Typing.LINES:
            return "\n".join(line.strip("\t").replace("\t", self.tab) for line in text.splitlines())
        if self.typing is Typing.LIST:
            return on_one_line(without_invisibles(text), ", ")
        return on_one_line(text, " ")

    def read(self, text: str) -> Any:
        if self.typing is Typing.LINES:
            text = self.tidied(text)
            clean_text(text.replace("\n", " "), self.longest)
            return self.parse(text)
        return self.parse(clean_text(self.tidied(text), self.longest))

    def saved(self, text: str) -> str:
        if not self.option_keys:
            return text
        return dict(zip(self.options, self.option_keys, strict=True))[clean_text(self.tidied(text), self.longest)]

    def from_saved(self, text: str) -> str:
        return dict(zip(self.option_keys, self.options, strict=True)).get(text, "") if self.option_keys else text


class BadField(BadInput):
    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


@immutable
class Form(Question):
    fields: tuple[Field, ...]
    button: str = "Done"
    preview: Callable[[Values], str] | None = None
    """What the answer would come to. It may raise BadInput for fields that do not fit together."""
    forbids: Callable[[Values], str] | None = None

    answer_type = dict[str, str]

    def read(self, answer: Mapping[str, str]) -> Values:
        """Fields that the answer leaves out keep their defaults."""
        if unknown := answer.keys() - {field.key for field in self.fields}:
            raise BadInput(f"There is no field {min(unknown)!r} here.")
        values = {}
        for field in self.fields:
            try:
                values[field.key] = field.read(answer.get(field.key, field.default))
            except BadInput as error:
                raise BadField(field.key, str(error)) from error
        if self.preview:
            self.preview(values)
        return values

    def saved(self, answer: Mapping[str, str]) -> dict[str, str]:
        """Defaults too, since they may be others by the time that the answer is read again."""
        return {key_of(field.key): field.saved(answer.get(field.key, field.default)) for field in self.fields}

    def reread(self, answer: Mapping[str, str]) -> Values:
        """A save may hold a field that the form no longer has."""
        held = (field for field in self.fields if key_of(field.key) in answer)
        return self.read({field.key: field.from_saved(answer[key_of(field.key)]) for field in held})

    def objection(self, reply: Values) -> str:
        return self.forbids(reply) if self.forbids else ""


def whole_number(text: str, label: str, lowest: int, highest: int, rule: str = "") -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,6}", text) or not lowest <= int(text) <= highest:
        raise BadInput(f"{label} must be a whole number from {lowest} to {highest}{f' ({rule})' if rule else ''}.")
    return int(text)


def whole_or_half(text: str, rule: str = "") -> float:
    if not re.fullmatch(r"[0-9]{1,3}([.,][05])?", text):
        raise BadInput(f"A count is a whole number or a half, such as 3 or 1.5{f' ({rule})' if rule else ''}.")
    return float(text.replace(",", "."))


def number(key: str, label: str, default: int | str, lowest: int, highest: int, rule: str = "", **more: Any) -> Field:
    return Field(
        key, label, lambda text: whole_number(text, label, lowest, highest, rule), Typing.NUMBER, str(default), **more
    )


def pick(key: str, label: str, options: Mapping[str, Any], default: Any = ..., **more: Any) -> Field:
    """`options` maps each wording to its value; a save holds the value. `default` is a value, or the first."""

    def parse(text: str) -> Any:
        if text not in options:
            raise BadInput(f"{label} must be one of: {', '.join(options)}.")
        return options[text]

    chosen = next((wording for wording, value in options.items() if value == default), next(iter(options)))
    keys = tuple(map(key_of, options.values()))
    return Field(key, label, parse, Typing.PICK, chosen, tuple(options), option_keys=keys, **more)


def yes_no(key: str, label: str, default: bool = False, **more: Any) -> Field:
    return pick(key, label, {"no": False, "yes": True}, default, **more)


def required(key: str, label: str, complaint: str, **more: Any) -> Field:
    def parse(text: str) -> str:
        if not text:
            raise BadInput(complaint)
        return text

    return Field(key, label, parse, **more)


def reason() -> Field:
    return required("reason", "Reason", "Give a reason; it goes in the log.")
