"""Noting where a side's concealed and hidden counters stand, from its VASL game."""

from collections.abc import Iterator

from plcompanion.asl.counters import Counter, State, tally
from plcompanion.asl.reader.wording import typed, written
from plcompanion.battle.position.markers import FORTIFICATIONS, MINES, MarkerKind
from plcompanion.battle.position.matching import likeliest
from plcompanion.battle.position.text import WrittenLine, read_position
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.questions.base import Notice
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.hidden.writing import add_record
from plcompanion.games.platoon_leader.own_list.changes import LeftOutOfPosition
from plcompanion.games.platoon_leader.own_list.choosing import out_of_sight, unplaced
from plcompanion.games.platoon_leader.own_list.facts import Placed
from plcompanion.games.platoon_leader.own_list.strangers import meet_stranger
from plcompanion.games.platoon_leader.state.forces import Box
from plcompanion.games.platoon_leader.state.hidden_records import FORTIFICATION, HIP_UNIT, MINEFIELD
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.tabletop.hidden_records import OWN_STACKS


@step(OWN_STACKS, "Your stacks in VASL", private=True, on_demand=True)
def note_own_stacks(view: SideView, concealed: str, hidden: str) -> Script:
    """Your list notes the hex of each concealed counter, and what is HIP goes into your hidden records. Your opponent
    sees none of it.
    """
    lists = {"Concealed": concealed, "Hidden": hidden}
    text = "\n".join(f"{heading}:\n{stacks}" for heading, stacks in lists.items() if stacks)
    yield Notice("stacks", text, "Note them")
    setting = view.stack_setting()
    under_cover, in_hiding = (read_position(f"{view.own.name}\n{text}", setting) for text in lists.values())
    doubts = []
    for line in in_hiding:
        for kind, what in _records_for(view, line):
            try:
                yield from add_record(view, kind, what, str(line.location))
            except BadInput as error:
                doubts.append(f"{line.location}, {what}: {error}")
    taken: set[str] = set()
    for line in under_cover:
        if lacking := (yield from _place(view, line, taken)):
            doubts.append(f"{line.location}: your list has no {written(view.own.catalogue, lacking)} to put there.")
    if doubts:
        yield Notice("doubts", "\n".join(("These were not noted.", *doubts)), "Go on")
    return ""


def _own_counters(line: WrittenLine) -> list[Counter]:
    return [piece.counter for piece in line.stack.pieces if not piece.counter.states & {State.CAPTURED, State.PRISONER}]


def _records_for(view: SideView, line: WrittenLine) -> Iterator[tuple[str, str]]:
    """Less what the side's records have in that hex already."""
    name, secrets = line.location.hex, view.secrets
    counters = _own_counters(line)
    for unit in secrets.forces.in_boxes(Box.HIP):
        if unit.hex == name and (known := next((counter for counter in counters if counter.label == unit.label), None)):
            counters.remove(known)
    if counters:
        yield HIP_UNIT, typed(view.own.catalogue, [view.own.catalogue[counter.label] for counter in counters])
    recorded = {work.kind for record in secrets.hidden.values() if record.hex == name for work in record.works}
    works = [(kind, detail) for kind, detail in line.stack.markers if kind in FORTIFICATIONS and kind not in recorded]
    if mines := [_mine_words(kind, detail) for kind, detail in works if kind in MINES]:
        yield MINEFIELD, ", ".join(mines)
    if others := [f"{detail} {kind}".strip() for kind, detail in works if kind not in MINES]:
        yield FORTIFICATION, tally(others)


def _mine_words(kind: MarkerKind, detail: str) -> str:
    return f"{detail} {kind}".strip() if detail.isdecimal() or not detail else detail


def _place(view: SideView, line: WrittenLine, taken: set[str]) -> Part[list[str]]:
    """Returns the labels of those that the list lacks."""
    name, lacking = line.location.hex, []
    forces = view.secrets.forces
    for counter in _own_counters(line):
        there = [unit for unit in out_of_sight(forces, counter.label) if unit.hex == name]
        free = [unit for unit in (*there, *unplaced(forces, counter.label)) if unit.id not in taken]
        if free:
            unit = likeliest(
                free,
                is_noted_in_that_hex=lambda unit: unit.hex == name,
                has_left_the_position=lambda unit: unit.missing,
                is_noted_nowhere=lambda unit: not unit.hex,
            )[0]
        elif out_of_sight(forces, counter.label):
            unit = yield from meet_stranger(forces, counter.label, name)
        else:
            lacking.append(counter.label)
            continue
        taken.add(unit.id)
        box = Box.ON_MAP if view.play_has_begun else unit.box
        yield Placed((unit.id,), (unit.label,), box, unit.letter if box is unit.box else "", name)
        yield LeftOutOfPosition((unit.id,))
    return lacking
