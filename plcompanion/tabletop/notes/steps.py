"""Writing a note, in public or in private."""

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.journal.entries import Role
from plcompanion.engine.questions.forms import Field, Form, Typing
from plcompanion.engine.steps.step import Script, Step
from plcompanion.tabletop.notes.facts import NoteStruck, NoteWritten
from plcompanion.tabletop.state.view import AnyGameView

LONGEST_NOTE = 2000


@Step.of("note", "Note", on_demand=True, outside_undo=True)
def write_public_note(view: AnyGameView, note: str = "") -> Script:
    """A ruling that you have agreed, or a line for the after-action report. It goes in the log and the exports.

    Undo passes over a note. To change or strike one, choose it on the Log tab; the log keeps what it said before.
    """
    return (yield from _write(view, note, "Both players see this."))


@Step.of("own-note", "Private note", private=True, on_demand=True, outside_undo=True)
def write_private_note(view: AnyGameView, note: str = "") -> Script:
    """A plan, or a line for the after-action report. It goes in your own log and exports. Your opponent reads it once
    you open your records at the end.

    Undo passes over a note. To change or strike one, choose it on the Log tab; your log keeps what it said before.
    """
    if view.side in view.public.opened:
        return (yield from _write(view, note, "Your records are open, so both players can read this."))
    return (yield from _write(view, note, "Only your side sees this, until you open your records at the end."))


def _write(view: AnyGameView, note: str, who_sees_it: str) -> Script:
    old = view.state.notes.get(note)
    if note and old is None:
        raise BadInput("That note has been struck.")
    text = Field("text", "Note", _without_blank_lines, Typing.LINES, old.text if old else "", longest=LONGEST_NOTE)
    values = yield Form("note", f"{who_sees_it} Empty it to strike it." if old else who_sees_it, (text,), "Keep")
    written = values["text"]
    if old is None:
        if written:
            yield NoteWritten(view.journal.next_id(Role.REFERENCE), view.scenario, written)
    elif not written:
        yield NoteStruck(note, old.text)
    elif written != old.text:
        yield NoteWritten(note, old.scenario, written, is_change=True)
    return ""


def _without_blank_lines(text: str) -> str:
    return "\n".join(filter(None, map(str.strip, text.splitlines())))
