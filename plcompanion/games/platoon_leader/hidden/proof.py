"""Whether a hidden record was written before play began, whatever has been undone since."""

from operator import attrgetter

from plcompanion.engine.journal.entries import Role
from plcompanion.games.platoon_leader.facts.battle import PlayBegan
from plcompanion.games.platoon_leader.own_list.facts import HiddenStruck, HiddenWritten
from plcompanion.games.platoon_leader.state.hidden_records import HiddenRecord
from plcompanion.games.platoon_leader.view.views import SideView


def first_start(view: SideView) -> int | None:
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
    if not records or (start := first_start(view)) is None:
        return changed
    place = view.public_journal.place
    written = (entry for entry in view.journal.entries if entry.role is not Role.SETTLEMENT)
    before = [entry for entry in written if place(entry.follows) < start]
    cancelled = {cancel for entry in before for cancel in entry.cancels}
    facts = (fact for entry in before if entry.id not in cancelled for fact in entry.facts)
    stood = {fact.number: fact for fact in facts if isinstance(fact, HiddenWritten | HiddenStruck)}
    return changed | {record.number for record in records if not _is_as_written(record, stood.get(record.number))}


def _is_as_written(record: HiddenRecord, fact: HiddenWritten | HiddenStruck | None) -> bool:
    said = attrgetter("kind", "what", "where", "after_false_start", "overruled")
    return isinstance(fact, HiddenWritten) and said(fact) == said(record)


def after_false_start(view: SideView) -> bool:
    return not view.play_has_begun and first_start(view) is not None
