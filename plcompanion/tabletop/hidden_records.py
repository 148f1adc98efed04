"""The two questions of a hidden record, in any game: what it says, and whether to show it."""

from collections.abc import Callable, Sequence

from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.base import Notice
from plcompanion.engine.questions.forms import Field, Form, Values

WRITE_HIDDEN, REVEAL_HIDDEN, OWN_STACKS = "hide", "reveal", "own-stacks"
"""The ids of the steps that write one, show one, and write them from a VASL game."""


def record_form(
    text: str,
    side: Side,
    written: tuple[str, str],
    hint: str,
    preview: Callable[[Values], str],
    forbids: Callable[[Values], str],
    first: Sequence[Field] = (),
) -> Form:
    """`written` is what it says so far, and where."""
    what, where = written
    fields = (
        *first,
        Field("what", "What", default=what, longest=400, hint=hint, whose=side),
        Field("where", "Where", default=where, longest=40, hint="A hex, then any level or CA."),
    )
    return Form("record", text, fields, "Write", preview, forbids)


def confirm_reveal(shown: str) -> Notice:
    return Notice("confirm", f"Your opponent will see this, and nothing else:\n{shown}", "Reveal", grave=True)
