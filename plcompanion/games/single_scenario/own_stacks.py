"""Writing a side's hidden records from its VASL game."""

from plcompanion.battle.hidden.stack import read_hidden_stack, stack_if_any
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.questions.base import Notice
from plcompanion.engine.steps.step import Script, Step
from plcompanion.games.single_scenario.view import ScenarioView
from plcompanion.games.small_game.hidden import add_record
from plcompanion.tabletop.hidden_records import OWN_STACKS


@Step.of(OWN_STACKS, "Your stacks in VASL", private=True, on_demand=True)
def note_hidden_stacks(view: ScenarioView, concealed: str, hidden: str) -> Script:
    """Each stack that is HIP or concealed goes into a hidden record, unless one has it already. Your opponent sees none
    of it.
    """
    stacks = [line.partition(": ") for line in (*hidden.splitlines(), *concealed.splitlines())]
    read = [(what, read_hidden_stack(view, what, where)) for where, _, what in stacks]
    recorded = (stack_if_any(view, record.what, record.where) for record in view.secrets.hidden.values())
    known = [(stack.place.location, stack.words) for stack in recorded if stack]
    new = [(what, stack.place) for what, stack in read if (stack.place.location, stack.words) not in known]
    if not new:
        raise BadInput("Your records have all that is hidden or concealed in that game.")
    yield Notice("stacks", "\n".join(f"{place.location}: {what}" for what, place in new), "Write these records")
    for what, place in new:
        yield from add_record(view, what, str(place))
    return ""
