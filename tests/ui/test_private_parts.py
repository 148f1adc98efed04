"""The app uses three private parts of Textual, all for secrecy and all in one file."""

import inspect
import re
import sys
from importlib import import_module
from pathlib import Path

from textual.app import App
from textual.dom import DOMNode
from textual.driver import Driver

from plcompanion import ui

USED = {"_exception", "_mouse_down_widget", "_print_error_renderables"}
FILES = sorted(Path(ui.__file__).parent.rglob("*.py"))


def own_private_names(kind):
    return set(re.findall(r"(?:\bself\.|\bdef |\bsuper\(\)\.)(_[a-z]\w*)", inspect.getsource(kind)))


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


def test_textual_still_has_and_uses_them():
    assert all(hasattr(App(), name) for name in USED)
    assert all(inspect.getsource(App).count(f"self.{name}") > 1 for name in USED)


def test_no_subclass_uses_or_overrides_another():
    foreign_driver = "posix" if sys.platform == "win32" else "windows"  # It cannot be imported here.
    for path in FILES:
        if path.stem not in ("__init__", foreign_driver):
            import_module(".".join(path.relative_to(Path(ui.__file__).parents[2]).with_suffix("").parts))
    found = set()
    for kind in descendants(DOMNode) | descendants(Driver):
        if kind.__module__.startswith("plcompanion"):
            for base in (each for each in kind.__mro__ if each.__module__.startswith("textual")):
                found |= {(kind.__name__, name) for name in own_private_names(kind) & own_private_names(base)}
    assert found == {("DiscreetApp", name) for name in USED}


def test_nothing_reaches_into_another_object_or_a_private_module():
    for path in FILES:
        reaching = re.findall(r"[\w)]+\._[a-z]\w*", path.read_text(encoding="utf-8"))
        assert [each for each in reaching if not each.startswith(("self.", "os."))] == [], path.name
