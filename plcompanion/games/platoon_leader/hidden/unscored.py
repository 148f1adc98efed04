"""Counters that their owner says in private were lost, and whose CVP 2.2 may have missed."""

from collections import Counter as Tally
from collections.abc import Sequence

from plcompanion.asl.counters import total_cvp
from plcompanion.asl.reader.wording import written
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.facts.hidden import LostUnscored
from plcompanion.games.platoon_leader.hidden.revealing import units_of
from plcompanion.games.platoon_leader.state.forces import LOST, Unit
from plcompanion.games.platoon_leader.state.hidden_records import HiddenRecord
from plcompanion.games.platoon_leader.view.views import SideView


def ask_which_are_unscored(view: SideView, lost: Sequence[HiddenRecord]) -> Part[list[Unit]]:
    """Only a loss that was named in its very hex is sure to have been counted."""
    forces, unscored = view.secrets.forces, list[Unit]()
    named = Tally(
        (sighting.label, sighting.hex)
        for stranger, sighting in forces.strangers.items()
        if (seen := forces.find(stranger)) and seen.box in LOST
    )
    for record in lost:
        for unit in (unit for unit in units_of(view, record) if view.own.catalogue[unit.label].cvp):
            named[unit.label, record.hex] -= 1
            if named[unit.label, record.hex] < 0 and not (yield from _was_counted(view, unit, record)):
                unscored.append(unit)
    return unscored


def _was_counted(view: SideView, unit: Unit, record: HiddenRecord) -> Part[bool]:
    if not (suffered := view.public.last.suffered[view.side]):
        return False
    catalogue = view.own.catalogue
    text = f"Is the {catalogue.short(unit.label)} from {record.where} in the {suffered} CVP that you have lost?"
    options = (Option("yes", "Yes, it was counted"), Option("no", f"No: add its {catalogue[unit.label].cvp} CVP"))
    answer: str = yield Choice(f"counted {unit.id}", text, options, None)
    return answer == "yes"


def ask_if_scored(view: SideView, cvp: int, counters: str) -> Part[list[PublicFact]]:
    """For what a take-down has deleted. Returns what is to be published."""
    if not cvp:
        return []
    text = (
        f"You no longer list {counters}. That is {cvp} CVP more than the losses that were named. "
        f"Are they in the {view.public.last.suffered[view.side]} CVP that you have lost?"
    )
    options = (Option("yes", "Yes, or they were not lost"), Option("no", f"No: add {cvp} CVP"))
    is_scored = (yield Choice("scored", text, options, None)) == "yes"
    return [] if is_scored else [LostUnscored(view.side, view.public.ended, cvp, counters)]


def scoring(view: SideView, units: Sequence[Unit]) -> LostUnscored:
    labels = [unit.label for unit in units]
    cvp = total_cvp(view.counters(view.side, labels))
    return LostUnscored(view.side, view.public.ended, cvp, written(view.own.catalogue, labels))
