"""A list of things to do."""

from collections.abc import Callable, Iterable, Mapping

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.flows.common.requests import Ask, Flow, FlowOf


@immutable
class MenuEntry:
    label: str
    flow: Callable[[], Flow]
    note: str = ""
    key: str = ""
    """Needed only by one that may be the default."""
    shortcut: str = ""


@immutable
class Menu:
    choice: Choice
    flows: Mapping[str, Callable[[], Flow]]
    """By the key of each option."""


def menu_of(entries: Iterable[MenuEntry], text: str = "", default: str | None = "") -> Menu:
    keyed = {entry.key or str(place): entry for place, entry in enumerate(entries)}
    options = tuple(Option(key, entry.label, entry.note, entry.shortcut) for key, entry in keyed.items())
    return Menu(Choice("menu", text, options, default), {key: entry.flow for key, entry in keyed.items()})


def choose(title: str, choice: Choice) -> FlowOf[str]:
    if not choice.options:
        raise BadInput("There is nothing to choose from just now.")
    key: str = yield Ask(title, choice)
    return key


def offer(title: str, entries: Iterable[MenuEntry], text: str = "", default: str | None = "") -> Flow:
    menu = menu_of(entries, text, default)
    yield from menu.flows[(yield from choose(title, menu.choice))]()
