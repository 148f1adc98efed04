"""The app uses three private parts of Textual, all for secrecy and all in one file."""

import ast
import inspect
from importlib import import_module
from pathlib import Path

from textual.app import App
from textual.driver import Driver
from textual.screen import Screen
from textual.widgets import Input, TextArea

from plcompanion import ui

USED = {"_exception", "_mouse_down_widget", "_print_error_renderables"}


def private_names(source):
    """Attributes and methods with one leading underscore."""
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute):
            names.add(node.attr)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            names.add(node.name)
    return {name for name in names if name.startswith("_") and not name.startswith("__")}


def test_textual_still_has_and_uses_them():
    assert all(hasattr(App(), name) for name in USED)
    assert all(inspect.getsource(App).count(f"self.{name}") > 1 for name in USED)


def test_no_other_is_used_or_overridden_by_chance():
    bases = {base for kind in (App, Screen, TextArea, Input, Driver) for base in kind.__mro__}
    theirs = set().union(*(private_names(inspect.getsource(base)) for base in bases if "textual" in base.__module__))
    found = {}
    for path in Path(ui.__file__).parent.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        assert "textual._" not in source
        for node in ast.parse(source).body:
            # A panel is no widget, so its own names cannot meet Textual's.
            if isinstance(node, ast.ClassDef) and _is_textuals(path, node.name):
                found |= dict.fromkeys(private_names(ast.unparse(node)) & theirs, path.name)
    assert found == dict.fromkeys(USED, "discreet_app.py")


def _is_textuals(path, name):
    if path.parent.name == "terminal":  # Each system can import only its own driver.
        return True
    module = import_module(
        ".".join(("plcompanion.ui", *path.relative_to(Path(ui.__file__).parent).with_suffix("").parts))
    )
    return any("textual" in base.__module__ for base in getattr(module, name).__mro__)
