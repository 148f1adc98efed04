"""2.201: the evacuation of wounded leaders."""

from collections import Counter as Tally
from collections.abc import Mapping

from plcompanion.asl.counters import LEADERS, Counter, Counters, State
from plcompanion.battle.casualties.model import labels_of
from plcompanion.engine.basics.dice import Modifier, in_force
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.common_facts import Noted
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.rolls import Roll, made_for
from plcompanion.engine.steps.step import Part, Script, roll_all
from plcompanion.games.platoon_leader.casualties.both_sides import both_sides, marked_leaders
from plcompanion.games.platoon_leader.casualties.losses import only_called
from plcompanion.games.platoon_leader.facts.aftermath import WoundChecked
from plcompanion.games.platoon_leader.facts.counters import Unmarked
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.position.changes import exchange, labels_off_position, mark
from plcompanion.games.platoon_leader.position.findings import is_brought_up
from plcompanion.games.platoon_leader.position.picking import confirm_found, dealt_with
from plcompanion.games.platoon_leader.state.aftermath import Topic, WoundCheck
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.tables import reph as tables
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.games.platoon_leader.view.when import in_reph


@step("2.201", "Evacuation", applies=in_reph, topic=Topic.WOUNDS)
def evacuate_wounded(view: View) -> Script:
    """Each wounded leader takes a dr, modified by his leadership as it was before the wound. He stays on 2 or less,
    and is otherwise evacuated, which scores no CVP.
    """
    due = {side: _yet_to_roll(view, side) for side in SIDES}
    was_found = is_brought_up(view, "2.201")
    if only_called(view, "2.201") and not (was_found or any(due.values())):
        return ""
    picked = yield from confirm_found(view, "2.201", "Each of these leaders takes a dr.")
    leaders = [(piece.side, battlefield(view).counter(piece), True) for piece in picked.pieces]
    if picked.more or any(due.values()):
        leaders += yield from _name_the_wounded(view, due, expected=was_found)
    rolls = [_evacuation(view, str(place), side, leader) for place, (side, leader, _) in enumerate(leaders)]
    fates = yield from roll_all("evacuation", "", rolls)
    for (side, leader, was_noted), fate in zip(leaders, fates, strict=True):
        if fate.result == "evacuated":
            other = not was_noted
            if was_noted and not leader.piece and (yield from _leaves_a_hero_behind(view, side, leader)):
                yield Unmarked(side, leader.label, Mark.WOUNDED)
                other = True
            yield from exchange(view, side, (leader,), (), "Evacuated", other=other)
        elif not was_noted:
            yield from mark(view, side, (leader,), Mark.WOUNDED)
    for (side, leader, _), fate in zip(leaders, fates, strict=True):
        if not leader.piece:
            yield WoundChecked(WoundCheck(side, leader.label, fate.original, fate.result == "remains"))
    return f"{sum(fate.result == 'remains' for fate in fates)} of {len(fates)} stay" if fates else ""


def _name_the_wounded(
    view: View, due: Mapping[Side, Counters], *, expected: bool
) -> Part[list[tuple[Side, Counter, bool]]]:
    """Returns each that is to roll, and whether he was already noted as wounded."""
    text = "Which leaders are wounded? Give their unwounded grades."
    wounded = yield both_sides(view, "2.201", text, LEADERS, "leaders", expected=expected, known=due)
    leaders = []
    for side in SIDES:
        noted = Tally(labels_of(due[side]))
        for gone in (noted - Tally(labels_off_position(wounded[side]))).elements():
            yield Unmarked(side, gone, Mark.WOUNDED)
        earlier = {leader.label: _wound_checks(view, side, leader) for leader in wounded[side]}
        for leader in wounded[side]:
            noted[leader.label] -= not leader.piece
            if leader.piece:
                if ("2.201", leader.piece) not in view.public.dealt_with:
                    leaders.append((side, leader, State.WOUNDED in view.public.position.pieces[leader.piece].states))
            elif noted[leader.label] >= 0 or not (yield from _has_rolled(leader, earlier[leader.label])):
                leaders.append((side, leader, noted[leader.label] >= 0))
        yield from dealt_with("2.201", wounded[side])
    return leaders


def _leaves_a_hero_behind(view: View, side: Side, leader: Counter) -> Part[bool]:
    if leader.label not in view.public.marked(side, Mark.HEROIC):
        return False
    options = (Option("same", "Yes"), Option("other", "No: that is another, who stays"))
    answer: str = yield Choice("heroic", f"Is the evacuated {leader.label} the heroic one?", options, None)
    return answer == "other"


def _evacuation(view: View, key: str, side: Side, leader: Counter) -> Roll[str]:
    drm = in_force(Modifier(leader.leadership, "his leadership"))
    piece = view.public.position.pieces.get(leader.piece)
    subject = f"{piece.location} {leader.label}" if piece else leader.label
    return Roll(key, subject, tables.EVACUATION, drm, side, made_for=made_for("evacuation", side, leader.identity))


def _wound_checks(view: View, side: Side, leader: Counter) -> list[WoundCheck]:
    return [
        wound_check
        for wound_check in view.public.wound_checks
        if (wound_check.side, wound_check.leader) == (side, leader.label)
    ]


def _yet_to_roll(view: View, side: Side) -> Counters:
    wounded = Tally(marked_leaders(view, side, Mark.WOUNDED))
    for leader in wounded:
        wounded[leader] -= sum(check.remains for check in _wound_checks(view, side, leader))
    return tuple(wounded.elements())


def _has_rolled(leader: Counter, earlier: list[WoundCheck]) -> Part[bool]:
    """On a second visit. An earlier roll that is claimed for him is taken off the list."""
    if not earlier:
        return False
    rolled = f"rolled {earlier[0].face}: {'remains' if earlier[0].remains else 'evacuated'}"
    options = (Option("same", "Yes: that dr stands"), Option("other", "No, this is another"))
    if (yield Choice("rolled", f"A {leader.label} has already {rolled}. Is this him?", options, "same")) == "other":
        return False
    del earlier[0]
    yield Noted(f"The {leader.label} {rolled}.")
    return True
