"""Showing hidden records to both players, which puts what they name on the map."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from plcompanion.asl.counters import MMC, Kind, State
from plcompanion.asl.reader.wording import written
from plcompanion.battle.hidden.kinds import CONCEALED, HIP_UNIT, RESERVE_KINDS
from plcompanion.battle.hidden.own_text import OwnReader, Placing, what_text
from plcompanion.battle.hidden.place import place_if_any
from plcompanion.battle.hidden.revealing import counters_shown, pieces_for, put_in_view, without_the_lost
from plcompanion.battle.hidden.works import works_text
from plcompanion.battle.position.model import Location, Piece
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.journal.facts import PublicFact, Publish
from plcompanion.engine.questions.base import Option
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.facts.counters import Marked, Revealed
from plcompanion.games.platoon_leader.hidden.hiding import counters_in, units_to_hide
from plcompanion.games.platoon_leader.hidden.proof import changed_since_start
from plcompanion.games.platoon_leader.oba.open_modules import ModuleOpened, modules_to_open
from plcompanion.games.platoon_leader.own_list.changes import CameOn, CounterMarked, PutOnPosition
from plcompanion.games.platoon_leader.own_list.facts import HiddenShown, hidden_words
from plcompanion.games.platoon_leader.own_list.linking import hidden_guns, out_of_hiding
from plcompanion.games.platoon_leader.own_list.strangers import StrangerForgotten
from plcompanion.games.platoon_leader.state.forces import LOST, Box, Unit
from plcompanion.games.platoon_leader.state.hidden_records import HiddenRecord
from plcompanion.games.platoon_leader.state.marks import STATE_OF, Mark
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.tabletop.hidden_records import REVEAL_HIDDEN, ask_what_to_reveal, confirm_reveal
from plcompanion.tabletop.seals.facts import RecordsProved
from plcompanion.tabletop.seals.proving import OVERRULED, Proofs, shown_together
from plcompanion.tabletop.state.common import with_proof
from plcompanion.tabletop.state.seals import Claim


def record_words(record: HiddenRecord) -> str:
    return hidden_words(record.kind, record.what, record.where)


def claim_of(record: HiddenRecord) -> Claim:
    return Claim(record_words(record), OVERRULED if record.overruled else "")


def line_of(record: HiddenRecord) -> str:
    """As the editor has it."""
    what = works_text(record.works) or record.what
    return f"{record.where}: {what_text(record.kind, what)}" if record.where else what_text(record.kind, what)


def units_of(view: SideView, record: HiddenRecord) -> list[Unit]:
    """Those that it still keeps from the enemy's sight."""
    forces = view.secrets.forces
    if record.revealed:
        return []
    if record.kind in RESERVE_KINDS:
        return [unit for unit in forces.in_boxes(Box.CLOAKED) if view.secrets.record_of(unit) is record]
    if record.kind == CONCEALED:
        there = (unit for unit in forces.in_boxes(Box.ON_MAP) if unit.hex == record.hex and not unit.on_position)
        return [unit for unit in there if not unit.missing]
    if record.units or record.kind != HIP_UNIT:
        return forces.hidden_by(record.number)
    # A record from 1.0.0 was never tied to the counters in the HIP box.
    return [unit for unit in units_to_hide(view, counters_in(view, record), 0, "") if unit and unit.box is Box.HIP]


def proofs_for(view: SideView, records: Iterable[HiddenRecord]) -> list[RecordsProved | Revealed]:
    """A side that sealed nothing for this scenario has only its own record to show."""
    proofs, changed = Proofs(view), changed_since_start(view)
    has_sealed = view.has_sealed(view.side)
    facts: list[RecordsProved | Revealed] = []
    for record in records:
        proved = proofs.of(record.number, claim_of(record), may_move=record.kind == CONCEALED)
        if has_sealed or proved.proofs[0].path:
            facts.append(proved)
            continue
        words, is_changed = record_words(record), record.number in changed
        if record.kind in RESERVE_KINDS and (cloaked := units_of(view, record)):
            words += f", which is {written(view.own.catalogue, (unit.label for unit in cloaked))}"
        by_undoing = record.after_false_start or record.changed_in_play != view.scenario
        facts.append(Revealed(view.side, words, is_changed, is_changed and by_undoing, record.overruled))
    return facts


@step(REVEAL_HIDDEN, "Reveal", private=True, hands_back=True, on_demand=True)
def reveal_hidden(view: SideView, subject: str = "") -> Script:
    """Shows hidden records to both players, each with its proof against your seal. Nothing else is shown, and it cannot
    be undone. If you keep the position in the app, what they name is put on it.
    You need not reveal anything in play: put the counters on the map, and tick them off after the battle.
    An OBA module that you put in the open can be drawn for while you both watch.
    """
    hidden, modules = view.secrets.hidden, modules_to_open(view)
    if not view.play_has_begun:
        raise BadInput("A record can be revealed once play has begun (3.20).")
    if subject:
        if (record := hidden.get(int(subject))) is None:
            raise BadInput("Choose one of your hidden records to reveal.")
        (proof,) = proofs_for(view, [record])
        yield confirm_reveal(
            with_proof(
                proof.record if isinstance(proof, Revealed) else record_words(record), proof.proof_in(view.public)
            )
        )
        keys: Sequence[str] = [subject]
    else:
        options = [record_option(record) for record in in_map_order(hidden.values()) if not record.revealed]
        options += (Option(key, module.text, "draw in public") for key, module in modules.items())
        keys = yield ask_what_to_reveal(options)
    records = [hidden[int(key)] for key in keys if key not in modules]
    proofs = list(shown_together(proofs_for(view, records)))
    news = yield from bring_out(view, [record for record in records if not record.revealed], bool(view.position))
    opened = (ModuleOpened(view.side, view.scenario, modules[key]) for key in keys if key in modules)
    yield from map(Publish, (*proofs, *news, *opened))
    return ""


def in_map_order(records: Iterable[HiddenRecord]) -> list[HiddenRecord]:
    return sorted(records, key=lambda record: Location(record.hex).map_order)


def record_option(record: HiddenRecord, note: str = "") -> Option:
    what = works_text(record.works) or record.what or record.kind_name
    cover = {HIP_UNIT: "", CONCEALED: "? "}.get(
        record.kind, f"cloak {RESERVE_KINDS[record.kind]}: " if record.kind in RESERVE_KINDS else ""
    )
    return Option(str(record.number), f"{record.where}: {cover}{what}" if record.where else what, note)


def bring_out(
    view: SideView, records: Sequence[HiddenRecord], onto_position: bool, *, with_units: bool = True
) -> Part[list[PublicFact]]:
    """Returns what is to be published. Without `with_units` only their fortifications go on the position."""
    news, placings, pieces = list[PublicFact](), list[Placing](), dict[str, Piece]()
    reader, ids = OwnReader(view), view.position.new_ids(view.side)
    for record in records:
        units = units_of(view, record)
        news += counters_shown(
            view, (*counters_in(view, record), *view.counters(view.side, (unit.label for unit in units)))
        )
        if (guns := hidden_guns(units, view.own.catalogue)) and not view.public.sitting:
            labels = tuple(unit.label for unit in units if unit.id in guns)
            news.append(Marked(view.side, labels, Mark.REVEALED, by_owner=True))
        elif not (units or record.units or view.public.sitting):  # One from 1.0.0 has only its words.
            named = tuple(counter.label for counter in counters_in(view, record) if counter.kind is Kind.GUN)
            news += [Marked(view.side, named, Mark.REVEALED)] if named else []
        if place := place_if_any(view, record.where):
            placing = reader.only(line_of(record)) or Placing(record.kind, place, "")
            placings.append(replace(placing, works=record.works))
            yield from _take_on_states(view, units)
            marked = [view.secrets.forces.units[unit.id] for unit in units]
            pieces |= pieces_of_record(view, placing, marked, ids) if with_units else {}
        yield HiddenShown(record.number)
        yield from out_of_hiding(units, view.own.catalogue)
        if cloaked := tuple(unit.id for unit in units if unit.box is Box.CLOAKED):
            yield CameOn(cloaked)
    unique = [piece.label for piece in pieces.values() if _is_the_only_one(view, piece.label)]
    living = {piece.id: piece for piece in without_the_lost(view, pieces.values(), unique)}
    pieces = {unit: living[piece.id] for unit, piece in pieces.items() if piece.id in living}
    if onto_position and placings:
        yield PutOnPosition({unit_id: piece.id for unit_id, piece in pieces.items()})
        news.append(put_in_view(view, placings, list(pieces.values())))
    return news


def _is_the_only_one(view: SideView, label: str) -> bool:
    """Not a HS, since any Reduction may have left another."""
    alike = [unit for unit in view.secrets.forces.called(label) if unit.box not in LOST]
    return len(alike) == 1 and view.own.catalogue[label].kind not in MMC


def _take_on_states(view: SideView, units: Sequence[Unit]) -> Part[None]:
    """A counter may have been noted as wounded or Fanatic in its hex while it was still hidden."""
    forces, free = view.secrets.forces, list(units)
    for stranger, sighting in list(forces.strangers.items()):
        seen = forces.units.get(stranger)
        unit = next((unit for unit in free if (unit.label, unit.hex) == (sighting.label, sighting.hex)), None)
        if unit and seen and seen.marks and (seen.label, seen.box) == (unit.label, Box.ON_MAP):
            free.remove(unit)
            yield from (CounterMarked(unit.id, mark, borne=True) for mark in sorted(seen.marks))
            yield StrangerForgotten(stranger)


def pieces_of_record(view: SideView, placing: Placing, units: Sequence[Unit], ids: Iterator[str]) -> dict[str, Piece]:
    """By the id of each unit, with the facing and the weapons that the record gives it.

    One that has been Reduced or the like since takes the place of a unit that is no longer there.
    """
    assert placing.place
    unclaimed, claimed = pieces_for(view, placing, ids), dict[str, Piece]()

    def is_a_unit(label: str) -> bool:
        return view.own.catalogue[label].kind in MMC

    for is_its_own in (str.__eq__, lambda old, new: is_a_unit(old) and is_a_unit(new)):
        for unit in (unit for unit in units if unit.id not in claimed):
            if piece := next((piece for piece in unclaimed if is_its_own(piece.label, unit.label)), None):
                unclaimed.remove(piece)
                claimed[unit.id] = replace(piece, label=unit.label)
    absent, pieces = {piece.id for piece in unclaimed}, {}
    for unit in units:
        piece = claimed.get(unit.id) or Piece(next(ids), view.side, unit.label, placing.place.location)
        piece = piece.without(State.OTHER).given(*states_shown(unit))
        pieces[unit.id] = replace(piece, carrier="") if piece.carrier in absent else piece
    return pieces


def states_shown(unit: Unit) -> frozenset[State]:
    """Which squads are Assault Engineers stays the side's secret."""
    return frozenset(STATE_OF[mark] for mark in unit.marks if mark in STATE_OF and mark is not Mark.ENGINEERS)
