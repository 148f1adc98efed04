"""Writing a hidden record, and revealing one with its proof."""

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.journal.facts import Publish
from plcompanion.engine.questions.base import Option
from plcompanion.engine.questions.forms import BadField, Field, Form, Values
from plcompanion.engine.steps.step import Part, Script, Step
from plcompanion.games.small_game.facts import RecordShown, RecordStruck, RecordWritten
from plcompanion.games.small_game.proofs import proofs_of, reveal_of
from plcompanion.games.small_game.state import SecretRecord
from plcompanion.games.small_game.view import SEAL, AnySmallView
from plcompanion.tabletop.forms.form_table import FormTable, columns_named
from plcompanion.tabletop.hidden_records import REVEAL_HIDDEN, WRITE_HIDDEN, ask_what_to_reveal, confirm_reveal
from plcompanion.tabletop.seals.proving import Proofs, shown_together
from plcompanion.tabletop.state.common import with_proof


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

    def read(values: Values) -> SecretRecord:
        if values["where"] and not values["what"]:
            raise BadField("what", "Say what is there, or empty both fields.")
        if old and (values["what"], values["where"]) == (old.what, old.where):
            return old
        return SecretRecord(number, values["what"], _place(view, values["where"]))

    in_time = view.side in view.public.awaited and SEAL not in view.state.progress
    late = "" if in_time else "Revealing this record will show that it was written after set-up."
    so_far = (old.what, old.where) if old else ("", "")
    fields = (
        Field("what", "What", default=so_far[0], longest=400, hint=view.record_hint),
        Field("where", "Where", default=so_far[1], longest=40, hint="A hex, then any level or facing."),
    )
    values = yield Form("record", late, fields, "Write", lambda values: read(values).text)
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
    """Shows hidden records to both players, each with whether it is as you sealed it. Nothing else is shown, and it
    cannot be undone.
    """
    hidden, proofs = view.secrets.hidden, Proofs(view)
    if not view.public.began:
        raise BadInput("A record can be revealed once play has begun.")
    if subject:
        if (record := hidden.get(int(subject))) is None:
            raise BadInput("Choose one of your hidden records to reveal.")
        yield confirm_reveal(with_proof(record.text, reveal_of(view, record, proofs).proof_in(view.public)))
        records = [record]
    else:
        options = [Option(str(number), record.text) for number, record in hidden.items() if not record.revealed]
        records = [hidden[int(key)] for key in (yield ask_what_to_reveal(options))]
    reveals = [reveal_of(view, record, proofs) for record in records]
    follows = list(view.brought_out([record for record in records if not record.revealed]))
    yield from (RecordShown(record.number) for record in records)
    yield from map(Publish, (*shown_together(reveals), *follows))
    return ""


def secrets_form(view: AnySmallView) -> FormTable:
    proofs = proofs_of(view)
    rows = [
        (record.what, record.where, proofs[record.number], "yes" if record.revealed else "")
        for record in view.secrets.hidden.values()
    ]
    notes = [f"{label}: {figure}." for label, figure in view.own_figures().items()]
    return FormTable("Hidden records", columns_named("What", "Where", "Proof", "Revealed"), rows, notes)


def _place(view: AnySmallView, text: str) -> str:
    """Only the hex is checked, and anything may follow it after a comma."""
    name, comma, rest = text.partition(",")
    first, _, more = name.strip().rpartition(" ")
    if first and more.isalpha():  # As in FF13 cellar.
        name, comma, rest = first, ",", f" {more}{comma}{rest}"
    try:
        return view.hex_name(name.strip()) + comma + rest if text else ""
    except BadInput as error:
        raise BadField("where", str(error)) from error
