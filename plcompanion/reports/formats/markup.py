"""HTML and SVG built from elements. A string is always text, so escaping cannot be forgotten."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

from plcompanion.engine.basics.immutable import immutable

_VOID = {"meta", "col", "br"}


@immutable
class Markup:
    """Source that is already safe. Outside this module, make one only from the project's own constants or SVG."""

    source: str


Child: TypeAlias = "Markup | str | float | Iterable[Child] | None"


def tag(name: str, /, *children: Child, **attributes: str | float | None) -> Markup:
    """In an attribute's name, `class_` is class and `text_anchor` is text-anchor. None leaves it out."""
    written = "".join(_attribute(key, value) for key, value in attributes.items() if value is not None)
    return Markup(f"<{name}{written}>" + ("" if name in _VOID else f"{_source(children)}</{name}>"))


def _attribute(key: str, value: str | float) -> str:
    name, text = key.rstrip("_").replace("_", "-"), value if isinstance(value, str) else f"{value:.4g}"
    return f' {name}="{escape(text)}"'


def _source(child: Child) -> str:
    if isinstance(child, Markup):
        return child.source
    if isinstance(child, str | int | float):
        return escape(str(child), quote=False)
    return "".join(map(_source, child or ()))
