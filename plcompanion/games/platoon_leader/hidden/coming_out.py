"""The one list on which a side says what became of its hidden records (2.4, 2.17, 2.171)."""

from collections import Counter as Tally
from collections.abc import Collection, Iterable, Sequence

from plcompanion.battle.hidden.kinds import CONCEALED, COVERED, NOTE, OBSERVER, RESERVE_KINDS
from plcompanion.battle.hidden.place import place_if_any
from plcompanion.battle.hidden.works import DUMMY, works_text
from plcompanion.battle.position.model import Location
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.engine.questions.base import Option, Ticks
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.facts.counters import Marked
from plcompanion.games.platoon_leader.facts.hidden import AccountedFor
from plcompanion.games.platoon_leader.hidden.identifying import (
    identify_strangers,
    nearest_hidden,
    seen_where_hidden,
    unexplained_sightings,
)
from plcompanion.games.platoon_leader.hidden.revealing import bring_out, in_map_order, record_option, units_of
from plcompanion.games.platoon_leader.hidden.unplaced import OF_OBA, oba_allowance
from plcompanion.games.platoon_leader.hidden.unscored import ask_which_are_unscored, scoring
from plcompanion.games.platoon_leader.map.current_front import scenario_front
from plcompanion.games.platoon_leader.own_list.changes import CounterEliminated, LeftPosition, WorksAccountedFor
from plcompanion.games.platoon_leader.own_list.facts import RecordsReviewed
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.position.findings import control_changes
from plcompanion.games.platoon_leader.state.forces import Box
from plcompanion.games.platoon_leader.state.hidden_records import HiddenRecord
from plcompanion.games.platoon_leader.view.views import SideView

ISOLATED, NO_MODULE = "Isolated (2.17)", "module used up (CG8)"
_UNGUARDED, _UNCOVERED = "no hidden unit (2.171)", "? comes off (2.4)"
_LOST = " lost"


@immutable
class HiddenAccount:
    came_out: list[HiddenRecord]
    """With those that were lost."""
    lost: list[HiddenRecord]
    forced: dict[int, str]
    """Why each must come out, by its number."""

    def to_place(self) -> list[HiddenRecord]:
        """Those that only the rules bring out, so that they are not on the map yet."""
        return [r for r in self.came_out if self.forced.get(r.number) in (ISOLATED, _UNGUARDED) and r not in self.lost]


def standing_records(view: SideView) -> list[HiddenRecord]:
    """A note is no business of the rules, and the players may have put a fortification on the position themselves."""

    def stands(record: HiddenRecord) -> bool:
        shown = Tally(shown.work for shown in view.secrets.works_shown if shown.hex == record.hex)
        if record.units and not view.secrets.forces.hidden_by(record.number):
            return False
        return not (record.revealed or record.kind == NOTE or (record.works and Tally(record.works) <= shown))

    return in_map_order(filter(stands, view.secrets.hidden.values()))


def ask_for_account(
    view: SideView, records: Sequence[HiddenRecord], *, only_forced: bool = False
) -> Part[HiddenAccount]:
    """With `only_forced`, the side has been through the list already, and is asked only if more must come out."""
    isolated = _isolated_ground(view)

    def forced(ticked: Collection[str]) -> dict[int, str]:
        return _must_come_out(view, records, isolated, _numbers(ticked))

    def forbids(ticked: tuple[str, ...]) -> str:
        reasons = forced(ticked)
        wrong = (record for record in records if record.number in reasons.keys() - _numbers(ticked))
        return next((f"{record_option(record).label} must come out: {reasons[record.number]}." for record in wrong), "")

    seen = {} if only_forced else seen_where_hidden(view)
    reasons = seen | forced([str(number) for number in seen])
    reasons = forced([str(number) for number in reasons]) | reasons  # An Observer who goes may unguard his foxhole.
    if not (reasons if only_forced else records):
        return HiddenAccount([], [], {})
    spent = [record for record in records if record.kind in OF_OBA and not oba_allowance(view, record.kind)]
    if only_forced and reasons.keys() <= {record.number for record in spent}:
        return HiddenAccount([record for record in spent if record.number in reasons], [], reasons)
    notes = ({} if only_forced else _seen_near(view)) | reasons
    rows = [record_option(record, notes.get(record.number, "")) for record in records]
    further = {row.key: row.key + _LOST for row in rows}
    along = {
        str(guard.number): tuple(str(r.number) for r in records if r.works and r.hex == guard.hex)
        for guard in records
        if guard.hex and _guards(guard)
    }
    text = (
        "Tick what came out in play, and tick it again if all of it was lost. Your opponent sees what is ticked. "
        "The rest stays hidden."
    )
    options = (*rows, *(Option(key, "lost") for key in further.values()))
    ticked = yield Ticks("came out", text, options, tuple(map(str, reasons)), forbids, "Done", further, along)
    came_out = [record for record in records if record.number in _numbers(ticked)]
    return HiddenAccount(
        came_out, [record for record in came_out if f"{record.number}{_LOST}" in ticked], forced(ticked)
    )


def settle_account(
    view: SideView, account: HiddenAccount, onto_position: bool, *, with_units: bool, missing: Sequence[str] = ()
) -> Part[list[PublicFact]]:
    """Returns what is to be published, apart from the proofs.

    Without `with_units`, the side takes its stacks down next. `missing` are units that may no longer be on the map.
    """
    forces, waiting = view.secrets.forces, account.to_place()
    unscored = yield from ask_which_are_unscored(view, account.lost)
    lost = [unit.id for record in account.lost for unit in units_of(view, record) if unit not in unscored]
    scored = [scoring(view, unscored)] if unscored else []
    destroyed = [work for record in account.lost for work in record.works]
    news = yield from bring_out(view, waiting, onto_position, with_units=with_units)
    works = [record for record in account.came_out if record not in (*waiting, *account.lost) and not with_units]
    news += yield from bring_out(view, works, onto_position, with_units=False)
    for record in account.lost:  # Only its "?" leaves the position, and a Gun that is gone is not announced.
        shown = yield from bring_out(view, [record], onto_position and record.kind in COVERED, with_units=False)
        news += (fact for fact in shown if not isinstance(fact, Marked))
    news += yield from bring_out(view, [record for record in account.came_out if not record.revealed], False)
    if destroyed:
        yield WorksAccountedFor(view.secrets.works_shown, (*view.secrets.works_gone, *destroyed))
    yield from (CounterEliminated(unit.id) for unit in unscored)
    yield LeftPosition((*lost, *missing))
    yield RecordsReviewed()
    yield from identify_strangers(view, records_reviewed=True, before_take_down=not with_units)
    unsettled = {sighting.label for sighting in forces.strangers.values()}  # It may have been Reduced, and then lost.
    for unit in filter(None, map(forces.units.get, lost)):
        if unit.box is Box.ON_MAP and unit.missing and unit.label not in unsettled:
            yield CounterEliminated(unit.id)
    return [*news, *scored]


def accounted_for(view: SideView, account: HiddenAccount) -> AccountedFor:
    places = ((record, place_if_any(view, record.where)) for record in account.to_place())
    listed = (
        (
            place.location if place else Location(record.where),
            works_text(record.works) or record.what or record.kind_name,
        )
        for record, place in places
    )
    uncovered = any(record.kind == CONCEALED and record not in account.lost for record in account.came_out)
    return AccountedFor(view.side, tuple(listed), uncovered)


def _numbers(keys: Iterable[str]) -> set[int]:
    return {int(key.removesuffix(_LOST)) for key in keys}


def _guards(record: HiddenRecord) -> bool:
    return bool(record.units) or record.kind == OBSERVER or (record.kind in RESERVE_KINDS and record.what != DUMMY)


def _isolated_ground(view: SideView) -> set[str]:
    """Of the hexes that the side's records name. Before 2.10, control is taken to follow the MMC on the position."""
    field, public = battlefield(view), view.public
    if field.front is None or public.plan is None:
        return set()
    taken = {} if "2.10" in public.progress else {f.location.hex: f.side for f in control_changes(field) if f.side}
    front = scenario_front(view, public.plan, public.control | taken, view.scenario) if taken else field.front
    places = ((record.hex, field.place(Location(record.hex))) for record in view.secrets.hidden.values() if record.hex)
    return {name for name, place in places if place is not None and place in front.isolated[view.side]}


def _must_come_out(
    view: SideView, records: Sequence[HiddenRecord], isolated: set[str], out: set[int]
) -> dict[int, str]:
    """The reason for each, by its number, given those that are out anyway. One from 1.0.0 is left to the player."""
    reasons, guarded = {}, set()
    places = {record.number: place.location for record in records if (place := place_if_any(view, record.where))}
    for record in records:
        if record.kind == CONCEALED:
            reasons[record.number] = _UNCOVERED
        elif _guards(record) and record.hex in isolated:
            reasons[record.number] = ISOLATED
        elif _guards(record) and record.hex and record.number not in out:
            guarded.add(places.get(record.number))
    reasons |= {
        record.number: _UNGUARDED for record in records if record.works and places.get(record.number) not in guarded
    }
    for kind in OF_OBA:  # Which of several went with a used module is for the side to say.
        standing = [r for r in records if r.kind == kind and r.hex and r.number not in (*out, *reasons)]
        reasons |= {record.number: NO_MODULE for record in standing[oba_allowance(view, kind) :]}
    return reasons


def _seen_near(view: SideView) -> dict[int, str]:
    """For each record that is the nearest to hold a counter which the position shows and the list lacks."""
    notes = {}
    for seen in unexplained_sightings(view):
        if (unit := nearest_hidden(view, seen.label, seen.hex)).box is Box.HIP:
            notes[unit.record] = f"{view.own.catalogue.short(seen.label)} seen in {seen.hex}"
    return notes
