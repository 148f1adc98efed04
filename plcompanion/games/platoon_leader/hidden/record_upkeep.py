"""Keeps a side's hidden records true as its counters move, its purchases change and its scenarios end."""

from collections import Counter as Tally
from collections.abc import Collection, Sequence

from plcompanion.asl.counters import tally
from plcompanion.asl.reader.wording import typed
from plcompanion.battle.hidden.place import place_if_any
from plcompanion.battle.map.facts import ControlMarked
from plcompanion.battle.position.facts import PositionChanged
from plcompanion.battle.position.markers import marker_words
from plcompanion.battle.position.model import Marker
from plcompanion.engine.journal.common_facts import Noted
from plcompanion.engine.journal.facts import Publish
from plcompanion.engine.questions.base import Choice, Option, Ticks
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.hidden.hiding import newly_hidden, unpaid_hip
from plcompanion.games.platoon_leader.hidden.identifying import nearest_hidden, seen_where_hidden, unexplained_sightings
from plcompanion.games.platoon_leader.hidden.proof import after_false_start
from plcompanion.games.platoon_leader.hidden.revealing import markers_of
from plcompanion.games.platoon_leader.hidden.unplaced import OF_OBA, oba_allowance, oba_to_place
from plcompanion.games.platoon_leader.own_list.changes import LeftPosition
from plcompanion.games.platoon_leader.own_list.facts import (
    BroughtOut,
    HiddenShown,
    HiddenStruck,
    HiddenWritten,
    hidden_words,
)
from plcompanion.games.platoon_leader.own_list.fortifications import works_received
from plcompanion.games.platoon_leader.own_list.linking import out_of_hiding
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.position.control import unheld_works
from plcompanion.games.platoon_leader.shops.fortification_shop import unplaced_scenarios
from plcompanion.games.platoon_leader.state.forces import Box, Unit
from plcompanion.games.platoon_leader.state.hidden_records import HIP_UNIT, OBSERVER, RESERVE_KINDS, HiddenRecord
from plcompanion.games.platoon_leader.view.views import SideView

_ISOLATED = "Isolated, so it comes out (2.17)"
_UNGUARDED = "no hidden unit is with it (2.171)"
_NO_MODULE = "its module is used up (CG8)"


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
            yield Noted(f"Your record of the {_words(record)} needed that, so write it again.")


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


def review_records(view: SideView) -> Part[None]:
    """After a scenario. Those that came out in play go without a question."""
    for record in list(view.secrets.hidden.values()):
        in_view = Tally(shown_work.work for shown_work in view.secrets.works_shown if shown_work.hex == record.hex)
        if record.works and not record.revealed and Tally(record.works) <= in_view:
            yield HiddenShown(record.number)  # The players have put it on the position themselves.
        if record.revealed and (record.units or record.works):
            yield HiddenStruck(record.number)
    yield from drop_unhidden(view)
    if not (records := list(view.secrets.hidden.values())):
        return
    reasons = _must_come_out(view, records, [str(listed.number) for listed in records])

    def forbids(kept: tuple[str, ...]) -> str:
        barred = _must_come_out(view, records, kept)
        wrong = (listed for listed in records if str(listed.number) in kept and listed.number in barred)
        return next((f"{_words(listed)}: {barred[listed.number]}." for listed in wrong), "")

    text = "Tick each hidden record that still stands. Isolated units and most fortifications come out (2.17, 2.171)."
    against = seen_where_hidden(view) | reasons
    notes = _seen_near(view) | against
    options = tuple(Option(str(listed.number), _words(listed), notes.get(listed.number, "")) for listed in records)
    standing = tuple(str(listed.number) for listed in records if not listed.revealed and listed.number not in against)
    kept = yield Ticks("hidden", text, options, standing, forbids)
    barred, dropped = (
        _must_come_out(view, records, kept),
        [listed for listed in records if str(listed.number) not in kept],
    )
    shown = yield from _put_on_position(view, [listed for listed in dropped if listed.number in barred])
    seen = {sighting.label for sighting in view.secrets.forces.strangers.values()}
    for record in dropped:
        units = view.secrets.forces.hidden_by(record.number)
        yield from out_of_hiding(units, view.own.catalogue)
        yield HiddenStruck(record.number)
        if units and record.number not in barred and view.public.position.of(view.side):
            yield LeftPosition(tuple(unit.id for unit in units))  # It may have come out in play, and changed or died.
        elif record.works or (units and (record.number in barred or seen.isdisjoint(unit.label for unit in units))):
            what = (record.what or record.kind_name) + (f" at {record.where}" if record.where else "")
            where = "the map and the position" if view.public.position and record not in shown else "the map"
            then = " It is Isolated: go back to 2.14 for it." if barred.get(record.number) == _ISOLATED else ""
            yield BroughtOut(what)
            yield Noted(f"Put on {where}: {what}.{then}")


def _seen_near(view: SideView) -> dict[int, str]:
    """For each record that is the nearest to hold a counter which the position shows and the list lacks."""
    notes = {}
    for seen in unexplained_sightings(view):
        if (unit := nearest_hidden(view, seen.label, seen.hex)).box is Box.HIP:
            notes[unit.record] = f"{view.own.catalogue.short(seen.label)} seen in {seen.hex}"
    return notes


def _put_on_position(view: SideView, records: Sequence[HiddenRecord]) -> Part[list[HiddenRecord]]:
    """Their fortifications, for players who keep a position. Returns the records that had any."""
    shown, markers = [], list[Marker]()
    for record in records if view.public.position else ():
        if record.works and (place := place_if_any(view, record.where)):
            shown.append(record)
            markers += markers_of(view, record, place)
    if markers:
        listed = tally(f"{marker_words(marker.kind, marker.detail)} in {marker.location}" for marker in markers)
        options = (Option("show", "Put them on the position"), Option("later", "I will type them in myself"))
        warning = f"These come out of hiding (2.171): {listed}. On the position, both players see them at once."
        if (yield Choice("unhidden", warning, options, None)) != "show":
            return []
        text = f"The {view.own.name} side puts on the map (2.171): {listed}."
        yield Publish(PositionChanged(text, markers=(*view.public.position.markers, *markers)))
        if held := unheld_works(view, markers):
            yield Publish(ControlMarked(view.side, tuple(held)))
    return shown


def _must_come_out(view: SideView, records: Sequence[HiddenRecord], kept: Collection[str]) -> dict[int, str]:
    """The reason for each, by its number. A record from 1.0.0 is left to the player."""
    field, reasons, guarded = battlefield(view), {}, set()
    places = {listed.number: place.location for listed in records if (place := place_if_any(view, listed.where))}
    for record in records:
        if (
            (record.units or record.kind in (OBSERVER, *RESERVE_KINDS))
            and record.hex
            and (location := places.get(record.number))
        ):
            on_map = field.place(location)
            if field.front and on_map is not None and on_map in field.front.isolated[view.side]:
                reasons[record.number] = _ISOLATED
            elif str(record.number) in kept:
                guarded.add(location)
    for record in records:
        if record.works and places.get(record.number) not in guarded:
            reasons[record.number] = _UNGUARDED
    for kind in OF_OBA:  # Which of several went with a used module is for the side to say.
        standing = [listed for listed in records if listed.kind == kind and listed.hex and str(listed.number) in kept]
        surplus = [listed for listed in standing if listed.number not in reasons][oba_allowance(view, kind) :]
        reasons |= {listed.number: _NO_MODULE for listed in surplus}
    return reasons


def _words(record: HiddenRecord) -> str:
    return hidden_words(record.kind, record.what, record.where)
