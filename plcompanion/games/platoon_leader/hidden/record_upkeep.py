"""Keeps a side's hidden records true as its counters move, its purchases change and its scenarios end."""

from collections import Counter as Tally
from collections.abc import Sequence

from plcompanion.asl.reader.wording import typed
from plcompanion.battle.hidden.kinds import HIP_UNIT
from plcompanion.battle.hidden.place import place_if_any
from plcompanion.engine.journal.common_facts import Noted
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.hidden.hiding import newly_hidden, unpaid_hip
from plcompanion.games.platoon_leader.hidden.proof import after_false_start
from plcompanion.games.platoon_leader.hidden.unplaced import OF_OBA, oba_to_place
from plcompanion.games.platoon_leader.own_list.facts import (
    HiddenStruck,
    HiddenWritten,
    hidden_words,
)
from plcompanion.games.platoon_leader.own_list.fortifications import works_received
from plcompanion.games.platoon_leader.shops.fortification_shop import unplaced_scenarios
from plcompanion.games.platoon_leader.state.forces import Unit
from plcompanion.games.platoon_leader.state.hidden_records import HiddenRecord
from plcompanion.games.platoon_leader.view.views import SideView


def record_of(view: SideView, number: int, units: Sequence[Unit], where: str, *, overruled: bool) -> HiddenWritten:
    what = typed(view.own.catalogue, view.counters(view.side, (unit.label for unit in units)))
    name = place.location.hex if (place := place_if_any(view, where)) else where
    ids = tuple(unit.id for unit in units)
    return HiddenWritten(number, HIP_UNIT, what, where, after_false_start(view), ids, name, overruled=overruled)


def drop_unhidden(view: SideView) -> Part[None]:
    """Take the counters that are hidden no more out of their records. In play a record stays, as proof."""
    if view.play_has_begun:
        return
    for record in list(view.secrets.hidden.values()):
        units = view.secrets.forces.hidden_by(record.number)
        if record.units and not units:
            yield HiddenStruck(record.number)
        elif {unit.id for unit in units} != set(record.units):
            yield record_of(view, record.number, units, record.where, overruled=record.overruled)


def strike_uncovered(view: SideView) -> Part[None]:
    """What was returned to a shop cannot stay in a record. The newest records go first."""
    for record in reversed(list(view.secrets.hidden.values())):
        if not record.overruled and record.hidden_in in unplaced_scenarios(view) and _is_uncovered(view, record):
            yield HiddenStruck(record.number)
            yield Noted(
                f"Your record of the {hidden_words(record.kind, record.what, record.where)} needed "
                "that, so write it again."
            )


def _is_uncovered(view: SideView, record: HiddenRecord) -> bool:
    records = view.secrets.hidden.values()
    if record.kind in OF_OBA:
        overruled = sum(other.overruled and other.kind == record.kind for other in records)
        return bool(record.hex) and oba_to_place(view, record.kind) + overruled < 0
    if record.units:
        agreed = Tally(
            unit.label for other in records if other.overruled for unit in view.secrets.forces.hidden_by(other.number)
        )
        hidden = Tally(counter.label for counter in newly_hidden(view)) - agreed
        own = Tally(unit.label for unit in view.secrets.forces.hidden_by(record.number))
        with_it, without = (
            unpaid_hip(view, view.counters(view.side, labels.elements())) for labels in (hidden, hidden - own)
        )
        return bool(with_it) and with_it != without
    excess = Tally(work for other in records for work in other.works) - works_received(view.secrets)
    return any(work in excess for work in record.works)
