"""Writing a hidden record, and revealing one with its proof."""

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.journal.facts import Publish
from plcompanion.engine.questions.forms import BadField, Values
from plcompanion.engine.steps.step import Part, Script, Step
from plcompanion.games.small_game.facts import RecordRevealed, RecordShown, RecordStruck, RecordWritten
from plcompanion.games.small_game.proofs import proof
from plcompanion.games.small_game.view import SEAL, AnySmallView, RecordReading
from plcompanion.tabletop.forms.form_table import FormTable, columns_named
from plcompanion.tabletop.hidden_records import REVEAL_HIDDEN, WRITE_HIDDEN, confirm_reveal, record_form


@Step.of(WRITE_HIDDEN, "Hidden record", private=True, on_demand=True)
def write_hidden(view: AnySmallView, subject: str = "") -> Script:
    """A secret note of what is hidden, and where. Empty both fields to strike a record out."""
    old = view.secrets.hidden.get(int(subject or 0))
    if old and old.revealed:
        raise BadInput("That record has been revealed. Write a new one instead.")
    if old and old.rule:
        how = "It is sealed, and cannot be changed." if old.sealed else "Until you seal it, u goes back to it."
        raise BadInput(f"{old.rule} called for that record. {how}")

    number = old.number if old else view.secrets.hidden_written + 1

    def read(values: Values) -> RecordReading:
        if values["where"] and not values["what"]:
            raise BadField("what", "Say what is there, or empty both fields.")
        if old and (values["what"], values["where"]) == (old.what, old.where):
            return RecordReading(old.where, old.text)
        return view.read_record(values["what"], values["where"], number)

    in_time = view.side in view.public.awaited and SEAL not in view.state.progress
    late = "" if in_time else "Revealing this record will show that it was written after set-up."
    so_far = (old.what, old.where) if old else ("", "")
    values = yield record_form(
        late,
        view.side,
        so_far,
        view.record_hint,
        lambda values: read(values).words,
        lambda values: read(values).refusal,
    )
    what, where = values["what"], read(values).where
    if old and not what:
        yield RecordStruck(old.number)
    elif old and (what, where) != (old.what, old.where):
        yield RecordWritten(old.number, what, where)
    elif what and not old:
        yield from add_record(view, what, where)
    return ""


def add_record(view: AnySmallView, what: str, where: str = "", rule: str = "") -> Part[None]:
    yield RecordWritten(view.secrets.hidden_written + 1, what, where, rule)


@Step.of(REVEAL_HIDDEN, "Reveal", private=True, hands_back=True, on_demand=True)
def reveal_hidden(view: AnySmallView, subject: str = "") -> Script:
    """Shows one hidden record to both players, with whether it is as you sealed it. Nothing else is shown, and it
    cannot be undone.
    """
    record = view.secrets.hidden.get(int(subject or 0))
    if record is None:
        raise BadInput("Choose one of your hidden records to reveal.")
    if not view.public.began:
        raise BadInput("A record can be revealed once play has begun.")
    revealed = RecordRevealed(view.side, record.text, proof(view, record), record.sealed)
    yield confirm_reveal(revealed.text)
    follows = () if record.revealed else tuple(view.brought_out(record))
    yield RecordShown(record.number)
    yield from map(Publish, (revealed, *follows))
    return ""


def secrets_form(view: AnySmallView) -> FormTable:
    rows = [
        (record.what, record.where, proof(view, record), "yes" if record.revealed else "")
        for record in view.secrets.hidden.values()
    ]
    notes = [f"{label}: {figure}." for label, figure in view.own_figures().items()]
    return FormTable("Hidden records", columns_named("What", "Where", "Proof", "Revealed"), rows, notes)
