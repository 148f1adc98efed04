"""A side's secret notes of where things are, and proving one to the table."""

from contextlib import suppress

from plcompanion.asl.counters import Counters, Kind
from plcompanion.asl.trays.lists import read_counters
from plcompanion.engine.errors import BadInput
from plcompanion.engine.facts import Publish
from plcompanion.engine.journal import Role
from plcompanion.engine.questions.base import Notice
from plcompanion.engine.questions.forms import BadField, Field, Form, Values, pick
from plcompanion.engine.step import Script
from plcompanion.platoon_leader.battle.facts import PlayBegan
from plcompanion.platoon_leader.buying.fortification_shop import unplaced_scenarios
from plcompanion.platoon_leader.campaign_step import step
from plcompanion.platoon_leader.forces.counter_fields import labels_of, understood
from plcompanion.platoon_leader.forces.facts import HiddenShown, HiddenStruck, HiddenWritten, hidden_words
from plcompanion.platoon_leader.forces.hiding import hides_again, unpaid_hip
from plcompanion.platoon_leader.forces.marks import Mark
from plcompanion.platoon_leader.forces.public_facts import Marked, Revealed
from plcompanion.platoon_leader.forces.state import HIDDEN_KINDS, HIP_UNIT, HiddenRecord
from plcompanion.platoon_leader.map.current_front import hex_name
from plcompanion.platoon_leader.view import SideView


@step("hide", "Hidden record", private=True, on_demand=True)
def write_hidden(view: SideView, subject: str = "") -> Script:
    """A secret note of where something is. During play you can reveal one record to the table, which also sees
    whether you wrote it before play began or changed it since.

    A HIP unit is named by its counters, which are checked against the HIP that you have. Empty both fields to strike
    a record out.
    """
    old = view.secrets.hidden.get(int(subject or 0))

    def place(text: str) -> str:
        first, _, rest = text.partition(",")
        return ",".join(filter(None, (hex_name(view, first.strip()), rest)))

    def preview(values: Values) -> str:
        return understood(view.own, _named(view, values["kind"], values["what"]))

    def forbids(values: Values) -> str:
        if old and (old.kind, old.what) == (values["kind"], values["what"]):
            return ""
        named = _named(view, values["kind"], values["what"])
        hidden = (*_already_hidden(view, old), *named)
        return (unpaid_hip(view, hidden) or hides_again(view, hidden)) if named else ""

    what_hint = "For a HIP unit, its counters. For any other kind, your own words."
    where_hint = "A hex; after a comma, a level or CA."
    fields = (
        pick("kind", "Kind", {wording: key for key, wording in HIDDEN_KINDS.items()}, old.kind if old else ...),
        Field("what", "What", default=old.what if old else "", longest=80, hint=what_hint, whose=view.side),
        Field("where", "Where", place, default=old.where if old else "", longest=40, hint=where_hint),
    )
    in_play = view.public.began == view.scenario
    false_start = not in_play and _first_start(view) is not None
    late = "Play has been begun: revealing this record will show that it was changed since."
    values = yield Form("record", late if in_play or false_start else "", fields, "Write", preview, forbids)
    entry = values["kind"], values["what"], values["where"]
    if not any(entry[1:]):
        if old:
            yield HiddenStruck(old.number)
    elif old is None or entry != (old.kind, old.what, old.where):
        yield HiddenWritten(old.number if old else view.secrets.hidden_written + 1, *entry, false_start)
    return ""


def _named(view: SideView, kind: str, what: str) -> Counters:
    try:
        return read_counters(view.own.trays, what) if kind == HIP_UNIT else ()
    except BadInput as error:
        raise BadField("what", str(error)) from error


def _already_hidden(view: SideView, but: HiddenRecord | None) -> Counters:
    """For this scenario. Those that stay hidden from an earlier one do so free (2.17)."""
    counters: Counters = ()
    for record in view.secrets.hidden.values():
        if record is not but and record.hidden_in in unplaced_scenarios(view):
            counters += _in_record(view, record)
    return counters


def _in_record(view: SideView, record: HiddenRecord) -> Counters:
    with suppress(BadInput):  # An older record may be in the player's own words.
        return _named(view, record.kind, record.what)
    return ()


def _first_start(view: SideView) -> int | None:
    """Where in the public journal this scenario's play first began. Undo must not hide that."""
    found = None
    for position in reversed(range(len(view.public_journal.entries))):
        entry = view.public_journal.entries[position]
        if entry.scenario != view.scenario:
            break
        if any(isinstance(fact, PlayBegan) for fact in entry.facts):
            found = position
    return found


def changed_since_start(view: SideView) -> set[int]:
    """The records that were written since play first began, or stood otherwise then, whatever was undone since."""
    records = view.secrets.hidden.values()
    changed = {record.number for record in records if record.changed_in_play == view.scenario}
    if not records or (start := _first_start(view)) is None:
        return changed
    place = view.public_journal.place
    written = (entry for entry in view.journal.entries if entry.role is not Role.SETTLEMENT)
    before = [entry for entry in written if place(entry.follows) < start]
    cancelled = {each for entry in before for each in entry.cancels}
    facts = (fact for entry in before if entry.id not in cancelled for fact in entry.facts)
    stood = {fact.number: fact for fact in facts if isinstance(fact, HiddenWritten | HiddenStruck)}
    now = (HiddenWritten(each.number, each.kind, each.what, each.where, each.after_false_start) for each in records)
    return changed | {each.number for each in now if stood.get(each.number) != each}


@step("reveal", "Reveal", private=True, hands_back=True, on_demand=True)
def reveal_hidden(view: SideView, subject: str = "") -> Script:
    """Shows one hidden record to the table, with whether it was written before play began. Nothing else is shown,
    and it cannot be undone.
    """
    record = view.secrets.hidden.get(int(subject or 0))
    if record is None:
        raise BadInput("Choose one of your hidden records to reveal.")
    if view.public.began != view.scenario:
        raise BadInput("A record can be revealed once play has begun (3.20).")
    changed = record.number in changed_since_start(view)
    by_undoing = record.after_false_start or record.changed_in_play != view.scenario
    revealed = Revealed(
        view.side, hidden_words(record.kind, record.what, record.where), changed, changed and by_undoing
    )
    yield Notice("confirm", f"The table will see this, and nothing else:\n{revealed.text}", "Reveal", grave=True)
    guns = () if record.revealed else labels_of(each for each in _in_record(view, record) if each.kind is Kind.GUN)
    yield HiddenShown(record.number)
    yield Publish(revealed)
    if guns:
        yield Publish(Marked(view.side, guns, Mark.REVEALED))
    return ""
