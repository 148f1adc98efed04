"""Writing a hidden record: where a counter or fortification that the side has is hidden."""

from collections import Counter as Tally

from plcompanion.asl.counters import Counters
from plcompanion.asl.reader.lists import read_counters
from plcompanion.asl.reader.wording import understood, written
from plcompanion.battle.hidden.place import place_if_any, read_place
from plcompanion.battle.hidden.works import FieldWork, read_works, take, works_words
from plcompanion.battle.position.markers import MarkerKind
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.questions.forms import BadField, Values, pick
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.hidden.hiding import units_to_hide, unpaid_for
from plcompanion.games.platoon_leader.hidden.moves import move_bar, stays_put
from plcompanion.games.platoon_leader.hidden.proof import after_false_start
from plcompanion.games.platoon_leader.hidden.reserve_range import ask_of_isolated_units, too_near_the_enemy
from plcompanion.games.platoon_leader.hidden.unplaced import OF_OBA, oba_allowance, oba_to_place, works_to_place
from plcompanion.games.platoon_leader.own_list.changes import CountersExchanged
from plcompanion.games.platoon_leader.own_list.facts import HiddenStruck, HiddenWritten
from plcompanion.games.platoon_leader.state.forces import Box, Unit
from plcompanion.games.platoon_leader.state.hidden_records import (
    FORTIFICATION,
    HIDDEN_KINDS,
    HIP_UNIT,
    MINEFIELD,
    RESERVE_KINDS,
    SET_DC,
    HiddenRecord,
)
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.tabletop.hidden_records import WRITE_HIDDEN, record_form

_IN_ONE_LOCATION = (HIP_UNIT, MINEFIELD, SET_DC, FORTIFICATION, *OF_OBA)


@immutable
class _RecordDraft:
    """What a filled-in form comes to."""

    kind: str
    what: str
    where: str
    hex: str = ""
    counters: Counters = ()
    units: tuple[Unit | None, ...] = ()
    """The side's own for each counter, if it has one."""
    works: tuple[FieldWork, ...] = ()

    @property
    def is_blank(self) -> bool:
        return not (self.what or self.where)

    def repeats(self, old: HiddenRecord | None) -> bool:
        return old is not None and (old.kind, old.what, old.where) == (self.kind, self.what, self.where)


@step(WRITE_HIDDEN, "Hidden record", private=True, on_demand=True)
def write_hidden(view: SideView, subject: str = "") -> Script:
    """A secret note of where something is. During play you can reveal one record to your opponent, who also sees
    whether you wrote it before play began or changed it since.

    A HIP unit names counters of yours, which go to your HIP box. Mines, fortifications, Set DC, Pre-Registered hexes
    and Observers are checked against what you bought or were given. Empty both fields to strike a record out.
    """
    old = view.secrets.hidden.get(int(subject or 0))
    if old and old.revealed and (old.units or old.works):
        raise BadInput("That record has been revealed, so what it named is on the map now.")
    number = old.number if old else view.secrets.hidden_written + 1

    def preview(values: Values) -> str:
        read = _read(view, values, old, number)
        what = understood(view.own.catalogue, read.counters) or works_words(read.works)
        return what and what + (f" at {read.where}" if read.where else "")

    def forbids(values: Values) -> str:
        return _refusal(view, _read(view, values, old, number), old, number)

    what_hint = "Counters, as in 457 with LMG; mines, as in 6 A-P; or wire, 2x trench."
    kind = pick("kind", "Kind", {wording: key for key, wording in HIDDEN_KINDS.items()}, old.kind if old else ...)
    late = "Play has begun, so revealing this record will show it as CHANGED since then."
    text = late if after_false_start(view) or view.play_has_begun else ""
    so_far = (old.what, old.where) if old else ("", "")
    values = yield record_form(text, view.side, so_far, what_hint, preview, forbids, [kind])
    read = _read(view, values, old, number)
    if read.is_blank:
        if old:
            yield HiddenStruck(old.number)
    elif not read.repeats(old):
        if _sets_up_a_reserve(view, read, old) and not (yield from ask_of_isolated_units(view, read.hex)):
            return ""
        overruled = bool(forbids(values)) or bool(
            old and old.overruled and (old.kind, old.what) == (read.kind, read.what)
        )
        yield from _write(view, read, number, overruled=overruled)
    return ""


def add_record(view: SideView, kind: str, what: str, where: str) -> Part[None]:
    """Raises BadInput, before it has recorded anything, for one that the form would refuse."""
    number = view.secrets.hidden_written + 1
    read = _read(view, {"kind": kind, "what": what, "where": where}, None, number)
    if refusal := _refusal(view, read, None, number):
        raise BadInput(refusal)
    yield from _write(view, read, number, overruled=False)


def _write(view: SideView, read: _RecordDraft, number: int, *, overruled: bool) -> Part[None]:
    new_ids = view.secrets.forces.new_ids()
    ids = tuple(unit.id if unit else next(new_ids) for unit in read.units)
    if added := {
        key: counter.label for key, counter, unit in zip(ids, read.counters, read.units, strict=True) if not unit
    }:
        yield CountersExchanged((), added)  # The side says that it has them, so its list was wrong.
    false_start = after_false_start(view)
    yield HiddenWritten(number, read.kind, read.what, read.where, false_start, ids, read.hex, read.works, overruled)


def _read(view: SideView, values: Values, old: HiddenRecord | None, number: int) -> _RecordDraft:
    kind, what = values["kind"], values["what"]
    if (typed := _RecordDraft(kind, what, values["where"])).is_blank or typed.repeats(old):
        return typed
    try:
        where = _where(view, kind, values["where"])
    except BadInput as error:
        raise BadField("where", str(error)) from error
    try:
        counters, wanted = read_counters(view.own.catalogue, what) if kind == HIP_UNIT else (), _works_named(kind, what)
    except BadInput as error:
        raise BadField("what", str(error)) from error
    if kind == HIP_UNIT and not counters:
        raise BadField("what", "Name the counters that hide there, or choose another kind of record.")
    name = place.location.hex if (place := place_if_any(view, where)) else ""
    # What the record already holds from an earlier scenario stays in it, and may be added to (3.13, note 2).
    pool = Tally(work for work in (old.works if old else ()) if work.scenario) | works_to_place(view, number)
    works = tuple(take(pool, work) or work for work in wanted)
    if kind in (MINEFIELD, FORTIFICATION):
        what = works_words(works)  # A reveal shows these words, so they may claim nothing that was not checked.
    return _RecordDraft(kind, what, where, name, counters, tuple(units_to_hide(view, counters, number, name)), works)


def _sets_up_a_reserve(view: SideView, read: _RecordDraft, old: HiddenRecord | None) -> bool:
    return read.kind in RESERVE_KINDS and read.hex not in ("", old and old.hex) and not view.play_has_begun


def _where(view: SideView, kind: str, text: str) -> str:
    if text and kind in _IN_ONE_LOCATION:
        return str(read_place(view, text))
    first, _, rest = text.partition(",")
    return ",".join(filter(None, (view.hex_name(first.strip()), rest)))


def _refusal(view: SideView, read: _RecordDraft, old: HiddenRecord | None, number: int) -> str:
    if read.is_blank or read.repeats(old):
        return ""
    if lacking := [counter.label for counter, unit in zip(read.counters, read.units, strict=True) if unit is None]:
        others = (unit for unit in view.secrets.forces.called(lacking[0]) if unit.box is Box.HIP)
        if other := next((unit for unit in others if unit.record not in (0, number)), None):
            where = f", as in {other.hex}" if other.hex else ""
            name = written(view.own.catalogue, lacking[:1])
            return f"Every {name} that you have is hidden already{where}. Change that record."
        names = written(view.own.catalogue, lacking)
        return f"Your list has no {names} left to hide. If the list is wrong, take stock (2.19)."
    if lacking_works := [work for work in read.works if not work.scenario]:
        kinds = {work.kind for work in lacking_works}
        held = works_words(work for work in read.works if work.scenario and work.kind in kinds)
        have = f"only {held}" if held else "none"
        return f"That is {works_words(lacking_works)} too many: you have {have} to place (3.13)."
    if read.kind in OF_OBA and oba_to_place(view, read.kind, number) < 1:
        most = oba_allowance(view, read.kind)
        used = ", and your records name that many" if most else ""
        return f"Your OBA allows {most or 'no'} {HIDDEN_KINDS[read.kind]}{used} (CG5)."
    if _sets_up_a_reserve(view, read, old):
        return too_near_the_enemy(view, read.hex)
    if old and old.hex not in ("", read.hex) and any(stays_put(view, work.scenario) for work in read.works):
        return f"A fortification stays where it was built, in {old.hex} (CG6)."
    units = [unit for unit in read.units if unit]
    bars = (move_bar(view, unit, Box.HIP, read.hex) for unit in units)
    return next(filter(None, bars), "") or unpaid_for(view, units, number)


def _works_named(kind: str, text: str) -> list[FieldWork]:
    if kind == SET_DC:
        return [FieldWork(MarkerKind.SET_DC)]
    if kind not in (MINEFIELD, FORTIFICATION):
        return []
    return read_works(text, are_mines=kind == MINEFIELD)
