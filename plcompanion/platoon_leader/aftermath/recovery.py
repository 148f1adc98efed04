"""2.20 to 2.221: disease, wounds, regrouping and heroes."""

from collections import Counter as Tally
from collections.abc import Callable, Collection, Mapping

from plcompanion.asl import infantry
from plcompanion.asl.counters import LEADERS, MMC, Counter, Kind, tally
from plcompanion.engine.common_facts import Noted
from plcompanion.engine.dice import Modifier, in_force
from plcompanion.engine.errors import BadInput
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import Form, Values
from plcompanion.engine.questions.rolls import Roll, made_for
from plcompanion.engine.sides import SIDES, Side
from plcompanion.engine.step import Part, Script, roll_all
from plcompanion.platoon_leader import tables
from plcompanion.platoon_leader.aftermath.facts import CalledFor, WoundChecked
from plcompanion.platoon_leader.aftermath.losses import expects, only_called
from plcompanion.platoon_leader.aftermath.state import Topic, WoundCheck
from plcompanion.platoon_leader.aftermath.unit_changes import battle_harden, elr_replace, hardened, hardening_words
from plcompanion.platoon_leader.campaign_step import step
from plcompanion.platoon_leader.forces.counter_fields import Counters, counters_field, labels_of, typed
from plcompanion.platoon_leader.forces.marks import Mark
from plcompanion.platoon_leader.forces.public_facts import Exchanged, Marked, Unmarked
from plcompanion.platoon_leader.modifiers import historical
from plcompanion.platoon_leader.view import View
from plcompanion.platoon_leader.when import after_play, in_reph


def _both_sides(
    view: View,
    step_id: str,
    text: str,
    kinds: Collection[Kind],
    wanted: str,
    echo: Callable[[Counters], str] | None = None,
    *,
    check: Callable[[Counters], object] | None = None,
    known: Mapping[Side, Counters] | None = None,
    forbids: Callable[[Values], str] | None = None,
) -> Form:
    """One list of counters for each side. Players who are only being walked through start on the button."""
    fields = tuple(
        counters_field(
            side,
            view.name(side),
            view,
            side,
            kinds,
            f"{wanted} ({step_id})",
            check=check,
            echo=echo,
            default=typed(view.card.sides[side], known[side] if known else ()),
            extra=not expects(view, step_id),
        )
        for side in SIDES
    )
    return Form("units", text, fields, forbids=forbids)


def _marked_leaders(view: View, side: Side, mark: Mark) -> Counters:
    return tuple(each for each in view.counters(side, view.public.marked(side, mark)) if each.kind in LEADERS)


def _left_by_this_reph(view: View, step_id: str) -> str:
    labels = [label for _, label in view.public.calls.get(step_id, ())]
    return f"\nThis RePh has left {tally(labels)}." if labels else ""


def _count(values: Values) -> str:
    return str(sum(len(values[side]) for side in SIDES) or "")


@step("2.20", "Disease", applies=lambda view: in_reph(view) and view.card.disease)
def spread_disease(view: View) -> Script:
    """Where the card calls for it, each side rolls for how many squads (or pairs of HS) suffer Replacement. The
    owner picks them, Isolated units first.
    """
    rolls = [
        Roll(
            side,
            f"{view.name(side)} disease",
            tables.DISEASE,
            in_force(historical(view, side, view.public.ended)),
            side,
        )
        for side in SIDES
    ]
    squads = {each.roll.side: each.result for each in (yield from roll_all("disease", "", rolls))}

    def too_many(values: Values) -> str:
        over = (side for side in SIDES if sum(unit.half_squads for unit in values[side]) > 2 * squads[side])
        return next((f"Only {squads[side]} {view.name(side)} squads fall ill (2.20)." for side in over), "")

    counts = " and ".join(f"{squads[side]} {view.name(side)}" for side in SIDES)
    text = f"Replace {counts} squads, Isolated ones first. Name them if you want the app to follow."
    sick = yield _both_sides(view, "2.20", text, (Kind.SQUAD, Kind.HALF_SQUAD), "squads or HS", forbids=too_many)
    for side in SIDES:
        for unit in sick[side]:
            left = yield from elr_replace(side, unit, "")
            if unit.kind is Kind.SQUAD and left and left[0].kind is Kind.HALF_SQUAD:
                yield CalledFor("2.21", side, labels_of(left))
    return " / ".join(str(squads[side]) for side in SIDES)


@step("2.201", "Evacuation", applies=after_play, topic=Topic.WOUNDS)
def evacuate_wounded(view: View) -> Script:
    """Each wounded leader takes a dr, modified by his leadership as it was before the wound. He stays on 2 or less,
    and is otherwise evacuated, which scores no CVP.
    """
    due = {side: _yet_to_roll(view, side) for side in SIDES}
    if only_called(view, "2.201") and not any(due.values()):
        return ""
    text = "Which leaders are wounded? Give their unwounded grades."
    wounded = yield _both_sides(view, "2.201", text, LEADERS, "leaders", known=due)
    leaders: list[tuple[Side, Counter, bool]] = []
    for side in SIDES:
        noted = Tally(labels_of(due[side]))
        for gone in (noted - Tally(labels_of(wounded[side]))).elements():
            yield Unmarked(side, gone, Mark.WOUNDED)
        earlier = {leader.label: _wound_checks(view, side, leader) for leader in wounded[side]}
        for leader in wounded[side]:
            noted[leader.label] -= 1
            if noted[leader.label] >= 0 or not (yield from _has_rolled(leader, earlier[leader.label])):
                leaders.append((side, leader, noted[leader.label] >= 0))
    rolls = [_evacuation(str(place), side, leader) for place, (side, leader, _) in enumerate(leaders)]
    fates = yield from roll_all("evacuation", "", rolls)
    for (side, leader, was_noted), fate in zip(leaders, fates, strict=True):
        if fate.result == "evacuated" and was_noted and (yield from _leaves_a_hero_behind(view, side, leader)):
            yield Unmarked(side, leader.label, Mark.WOUNDED)
            yield Exchanged(side, (leader.label,), (), "Evacuated", other=True)
        elif fate.result == "evacuated":
            yield Exchanged(side, (leader.label,), (), "Evacuated", other=not was_noted)
        elif not was_noted:
            yield Marked(side, (leader.label,), Mark.WOUNDED)
    for (side, leader, _), fate in zip(leaders, fates, strict=True):
        yield WoundChecked(WoundCheck(side, leader.label, fate.original, fate.result == "remains"))
    return f"{sum(fate.result == 'remains' for fate in fates)} of {len(fates)} stay" if fates else ""


def _leaves_a_hero_behind(view: View, side: Side, leader: Counter) -> Part[bool]:
    if leader.label not in view.public.marked(side, Mark.HEROIC):
        return False
    options = (Option("same", "Yes"), Option("other", "No: that is another, who stays"))
    answer: str = yield Choice("heroic", f"Is the evacuated {leader.label} the heroic one?", options, None)
    return answer == "other"


def _evacuation(key: str, side: Side, leader: Counter) -> Roll[str]:
    drm = in_force(Modifier(leader.leadership, "his leadership"))
    return Roll(key, leader.label, tables.EVACUATION, drm, side, made_for=made_for("evacuation", side, leader.label))


def _wound_checks(view: View, side: Side, leader: Counter) -> list[WoundCheck]:
    return [each for each in view.public.wound_checks if (each.side, each.leader) == (side, leader.label)]


def _yet_to_roll(view: View, side: Side) -> Counters:
    wounded = Tally(_marked_leaders(view, side, Mark.WOUNDED))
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


@step("2.21", "Regrouping", applies=in_reph, topic=Topic.HALF_SQUADS)
def regroup(view: View) -> Script:
    """Two HS no more than six hexes apart have to Recombine, unless Isolated, where either one stands.
    Name them in pairs. Two unlike HS make the squad of the one named first.
    """

    def pairs(halves: Counters) -> list[tuple[Counter, Counter, Counter]]:
        if len(halves) % 2:
            raise BadInput("HS Recombine in pairs: name both of each, as in 2x 2-4-7 (2.21).")
        made = []
        for first, second in zip(halves[::2], halves[1::2], strict=True):
            squad = infantry.recombine(first)
            if squad is None or first.nationality != second.nationality:
                raise BadInput(f"{first.label} and {second.label} cannot Recombine (A1.32).")
            made.append((first, second, squad))
        return made

    def echo(halves: Counters) -> str:
        return ", ".join(f"{first.name} + {second.name} → {squad.name}" for first, second, squad in pairs(halves))

    text = "Recombine HS that are within six hexes of each other and not Isolated. Name each pair, the better HS first."
    text += _left_by_this_reph(view, "2.21")
    known = {side: _in_pairs(view.counters(side, view.public.called("2.21", side))) for side in SIDES}
    halves = yield _both_sides(view, "2.21", text, (Kind.HALF_SQUAD,), "HS", echo, check=pairs, known=known)
    for side in SIDES:
        for first, second, squad in pairs(halves[side]):
            yield Exchanged(side, (first.label, second.label), (squad.label,), "Recombined")
    return _count(halves)


def _in_pairs(halves: Counters) -> Counters:
    """Of each nationality an even number, the best first."""
    paired: list[Counter] = []
    for nationality in dict.fromkeys(half.nationality for half in halves):
        own = [half for half in halves if half.nationality == nationality and infantry.recombine(half)]
        paired += sorted(own, key=lambda half: (-half.morale, half.name))[: len(own) // 2 * 2]
    return tuple(paired)


@step("2.22", "Heroes", applies=in_reph, topic=Topic.HEROES)
def merge_heroes(view: View) -> Script:
    """A hero may stay in play, or join a MMC within six hexes, which Battle Hardens it. That scores no CVP."""
    text = "Which MMC take in a hero from within six hexes? Other heroes stay in play."
    text += _left_by_this_reph(view, "2.22")
    units = yield _both_sides(view, "2.22", text, MMC, "MMC", lambda each: hardening_words(view, each))
    for side in SIDES:
        for unit in units[side]:
            yield Exchanged(side, (infantry.comrade(unit, "hero").label,), (), "Joined a MMC")
            yield from battle_harden(view, side, unit)
    return _count(units)


@step("2.221", "Heroic leaders", applies=in_reph, topic=Topic.HEROES)
def promote_heroic_leaders(view: View) -> Script:
    """A heroic leader gives up his Hero marker and rises one grade, if there is a higher one."""

    def echo(leaders: Counters) -> str:
        risen = ((leader, hardened(view, leader)) for leader in leaders)
        return ", ".join(f"{leader.name} → {better.name if better else 'unchanged'}" for leader, better in risen)

    known = {side: _marked_leaders(view, side, Mark.HEROIC) for side in SIDES}
    if only_called(view, "2.221") and not any(known.values()):
        return ""
    text = "Which leaders are heroic? Each loses the marker and rises one grade."
    leaders = yield _both_sides(view, "2.221", text, LEADERS, "leaders", echo, known=known)
    for side in SIDES:
        for leader in leaders[side]:
            if hardened(view, leader):
                yield from battle_harden(view, side, leader)
            else:
                yield Noted(f"The {leader.label} has no higher grade, and only loses his Hero marker.")
        for label in view.public.marked(side, Mark.HEROIC):
            yield Unmarked(side, label, Mark.HEROIC)
    return _count(leaders)
