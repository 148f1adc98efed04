"""Noting where a side's concealed and hidden counters stand, from its VASL game."""

from collections import Counter as Tally
from dataclasses import replace

from plcompanion.asl.counters import Counter, State
from plcompanion.asl.reader.wording import typed, written
from plcompanion.battle.hidden.own_text import OwnReader, Placing
from plcompanion.battle.hidden.works import works_text
from plcompanion.battle.position.matching import likeliest
from plcompanion.battle.position.stack_text import WrittenStack
from plcompanion.battle.position.text import WrittenLine, read_position
from plcompanion.engine.questions.base import Notice
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.own_list.changes import LeftOutOfPosition
from plcompanion.games.platoon_leader.own_list.choosing import out_of_sight, unplaced
from plcompanion.games.platoon_leader.own_list.facts import Placed
from plcompanion.games.platoon_leader.own_list.strangers import meet_stranger
from plcompanion.games.platoon_leader.set_up.force import CampaignForce
from plcompanion.games.platoon_leader.state.forces import Box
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
    doubts = []
    for placing in OwnReader(view).from_game("", hidden):
        force = CampaignForce(view)
        if new := _not_yet_recorded(force, placing):
            placings = [*force.records.values(), replace(new, line=-1)]
            if objection := force.objections(placings).get(-1):
                doubts.append(f"{placing.where}, {placing.words}: {objection}")
            else:
                yield from force.add_records(placings)
    taken: set[str] = set()
    for line in read_position(f"{view.own.name}\n{concealed}", view.stack_setting()):
        if lacking := (yield from _place(view, line, taken)):
            doubts.append(f"{line.location}: your list has no {written(view.own.catalogue, lacking)} to put there.")
    if doubts:
        yield Notice("doubts", "\n".join(("These were not noted.", *doubts)), "Go on")
    return ""


def _own_counters(stack: WrittenStack) -> list[Counter]:
    return [piece.counter for piece in stack.pieces if not piece.counter.states & {State.CAPTURED, State.PRISONER}]


def _not_yet_recorded(force: CampaignForce, placing: Placing) -> Placing | None:
    """Less what the side's records have in that hex already."""
    view, secrets = force.view, force.view.secrets
    labels = Tally(counter.label for counter in _own_counters(placing.stack))
    labels -= Tally(unit.label for unit in secrets.forces.in_boxes(Box.HIP) if unit.hex == placing.hex)
    recorded = {work.kind for record in secrets.hidden.values() if record.hex == placing.hex for work in record.works}
    if labels:
        return force.reader.only(
            f"{placing.where}: HIP: {typed(view.own.catalogue, view.counters(view.side, labels.elements()))}"
        )
    works = tuple(work for work in placing.works if work.kind not in recorded)
    return replace(placing, works=works, words=works_text(works)) if works else None


def _place(view: SideView, line: WrittenLine, taken: set[str]) -> Part[list[str]]:
    """Returns the labels of those that the list lacks."""
    name, lacking = line.location.hex, []
    forces = view.secrets.forces
    for counter in _own_counters(line.stack):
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
