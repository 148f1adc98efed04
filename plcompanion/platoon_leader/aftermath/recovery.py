"""2.20 to 2.221: disease, wounds, regrouping and heroes."""

from collections import Counter as Tally
from collections.abc import Callable, Collection, Iterable, Mapping

from plcompanion.asl import infantry
from plcompanion.asl.counters import LEADERS, MMC, Counter, Counters, Kind, State, tally
from plcompanion.asl.position.model import Piece
from plcompanion.engine.common_facts import Noted
from plcompanion.engine.dice import Modifier, in_force
from plcompanion.engine.errors import BadInput
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import Form, Values
from plcompanion.engine.questions.rolls import Roll, made_for
from plcompanion.engine.sides import SIDES, Side
from plcompanion.engine.step import Part, Script, roll_all
from plcompanion.platoon_leader import tables
from plcompanion.platoon_leader.aftermath.facts import WoundChecked
from plcompanion.platoon_leader.aftermath.losses import call_for, expects, only_called
from plcompanion.platoon_leader.aftermath.state import Topic, WoundCheck
from plcompanion.platoon_leader.aftermath.unit_changes import battle_harden, elr_replace, hardened, hardening_words
from plcompanion.platoon_leader.campaign_step import step
from plcompanion.platoon_leader.forces.counter_fields import counters_field, labels_of, typed
from plcompanion.platoon_leader.forces.marks import Mark
from plcompanion.platoon_leader.forces.public_facts import Unmarked
from plcompanion.platoon_leader.modifiers import historical
from plcompanion.platoon_leader.position.battlefield import battlefield
from plcompanion.platoon_leader.position.changes import clear_states, exchange, labels_off_position, mark, pieces_of
from plcompanion.platoon_leader.position.findings import is_brought_up
from plcompanion.platoon_leader.position.naming import on_position
from plcompanion.platoon_leader.position.picking import Picked, confirm_found, dealt_with, pick_pieces
from plcompanion.platoon_leader.position.regrouping import merge_found_heroes, recombine_found
from plcompanion.platoon_leader.view import View
from plcompanion.platoon_leader.when import after_play, in_reph

_FALL_ILL = (Kind.SQUAD, Kind.HALF_SQUAD)


def _both_sides(
    view: View,
    step_id: str,
    text: str,
    kinds: Collection[Kind],
    wanted: str,
    echo: Callable[[Counters], str] | None = None,
    *,
    check: Callable[[Counters], object] | None = None,
    expected: bool = False,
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
            placed=True,
            check=check,
            echo=echo,
            default=typed(view.card.sides[side], known[side] if known else ()),
            extra=not (expected or expects(view, step_id)),
        )
        for side in SIDES
    )
    return Form("units", text, fields, forbids=forbids)


def _marked_leaders(view: View, side: Side, borne: Mark) -> Counters:
    return tuple(each for each in view.counters(side, view.public.marked(side, borne)) if each.kind in LEADERS)


def _left_by_this_reph(view: View, step_id: str) -> str:
    labels = [label for _, label in view.public.calls.get(step_id, ())]
    return f"\nThis RePh has left {tally(labels)}." if labels else ""


def _count(values: Values, found: int) -> str:
    return str(found + sum(len(values[side]) for side in SIDES) or "")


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
    rolled = yield from roll_all("disease", "", rolls)
    squads = {side: each.result for side, each in zip(SIDES, rolled, strict=True)}

    def too_many(values: Values) -> str:
        over = (side for side in SIDES if sum(unit.half_squads for unit in values[side]) > 2 * squads[side])
        return next((f"Only {squads[side]} {view.name(side)} squads fall ill (2.20)." for side in over), "")

    counts = " and ".join(f"{squads[side]} {view.name(side)}" for side in SIDES)
    text = f"Replace {counts} squads, Isolated ones first. Name them if you want the app to follow."
    picked = yield from _pick_the_sick(view, squads, counts)
    for piece in picked.pieces:
        yield from elr_replace(view, piece.side, battlefield(view).counter(piece), "")
    if picked.more:
        sick = yield _both_sides(view, "2.20", text, _FALL_ILL, "squads or HS", forbids=too_many)
        for side in SIDES:
            for unit in sick[side]:
                left = yield from elr_replace(view, side, unit, "")
                if unit.kind is Kind.SQUAD and left and left[0].kind is Kind.HALF_SQUAD:
                    yield from call_for("2.21", side, left)
    return " / ".join(str(squads[side]) for side in SIDES)


def _pick_the_sick(view: View, squads: Mapping[Side, int], counts: str) -> Part[Picked]:
    field = battlefield(view)
    units = [each for side in SIDES for each in field.pieces(side, _FALL_ILL)]
    if not units:
        return Picked([], more=True)
    units.sort(key=lambda each: (each.side, not field.is_isolated(each)))

    def size(pieces: Iterable[Piece], side: Side) -> int:
        return sum(field.counter(each).half_squads for each in pieces if each.side is side)

    def forbids(picked: list[Piece]) -> str:
        for side in SIDES:
            if size(picked, side) > 2 * squads[side]:
                return f"Only {squads[side]} {view.name(side)} squads fall ill (2.20)."
            own = [each for each in units if each.side is side]
            spared = any(field.is_isolated(each) and each not in picked for each in own)
            if spared and any(each in picked and not field.is_isolated(each) for each in own):
                return f"Every Isolated {view.name(side)} squad suffers before any other (2.20)."
            if size(picked, side) < min(2 * squads[side], size(own, side)) - 1:
                return f"{squads[side]} {view.name(side)} squads fall ill (2.20)."
        return ""

    first: list[Piece] = []
    for each in filter(field.is_isolated, units):
        if size([*first, each], each.side) <= 2 * squads[each.side]:
            first.append(each)
    text = f"Tick {counts} squads to be Replaced. Two HS count as one, and Isolated units go first."
    return (
        yield from pick_pieces(
            view, "sick", text, units, first, note=lambda each: "Isolated" * field.is_isolated(each), forbids=forbids
        )
    )


@step("2.201", "Evacuation", applies=after_play, topic=Topic.WOUNDS)
def evacuate_wounded(view: View) -> Script:
    """Each wounded leader takes a dr, modified by his leadership as it was before the wound. He stays on 2 or less,
    and is otherwise evacuated, which scores no CVP.
    """
    due = {side: _yet_to_roll(view, side) for side in SIDES}
    was_found = is_brought_up(view, "2.201")
    if only_called(view, "2.201") and not (was_found or any(due.values())):
        return ""
    picked = yield from confirm_found(view, "2.201", "Each of these leaders takes a dr.")
    leaders = [(each.side, battlefield(view).counter(each), True) for each in picked.pieces]
    if picked.more or any(due.values()):
        leaders += yield from _name_the_wounded(view, due, expected=was_found)
    rolls = [_evacuation(str(place), side, leader) for place, (side, leader, _) in enumerate(leaders)]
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
    wounded = yield _both_sides(view, "2.201", text, LEADERS, "leaders", expected=expected, known=due)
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


def _evacuation(key: str, side: Side, leader: Counter) -> Roll[str]:
    drm = in_force(Modifier(leader.leadership, "his leadership"))
    return Roll(key, leader.label, tables.EVACUATION, drm, side, made_for=made_for("evacuation", side, leader.identity))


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

    was_found = is_brought_up(view, "2.21")
    done = (yield from recombine_found(view)) if was_found else 0
    if was_found and not expects(view, "2.21"):
        return str(done or "")
    text = "Recombine HS that are within six hexes of each other and not Isolated. Name each pair, the better HS first."
    text += _left_by_this_reph(view, "2.21")
    known = {side: _in_pairs(view.counters(side, view.public.called("2.21", side))) for side in SIDES}
    halves = yield _both_sides(view, "2.21", text, (Kind.HALF_SQUAD,), "HS", echo, check=pairs, known=known)
    for side in SIDES:
        for first, second, squad in pairs(halves[side]):
            yield from exchange(view, side, (first, second), (squad,), "Recombined")
    return _count(halves, done)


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
    was_found = is_brought_up(view, "2.22")
    done = (yield from merge_found_heroes(view)) if was_found else 0
    if was_found and not expects(view, "2.22"):
        return str(done or "")
    text = "Which MMC take in a hero from within six hexes? Other heroes stay in play."
    text += _left_by_this_reph(view, "2.22")
    units = yield _both_sides(view, "2.22", text, MMC, "MMC", lambda each: hardening_words(view, each))
    for side in SIDES:
        for unit in units[side]:
            hero = view.card.sides[side].trays[infantry.comrade(unit, "hero").label]
            yield from exchange(view, side, on_position(view, side, (hero,)), (), "Joined a MMC")
            yield from battle_harden(view, side, unit)
    return _count(units, done)


@step("2.221", "Heroic leaders", applies=in_reph, topic=Topic.HEROES)
def promote_heroic_leaders(view: View) -> Script:
    """A heroic leader gives up his Hero marker and rises one grade, if there is a higher one."""

    def echo(leaders: Counters) -> str:
        risen = ((leader, hardened(view, leader)) for leader in leaders)
        return ", ".join(f"{leader.name} → {better.name if better else 'unchanged'}" for leader, better in risen)

    known = {side: _marked_leaders(view, side, Mark.HEROIC) for side in SIDES}
    was_found = is_brought_up(view, "2.221")
    if only_called(view, "2.221") and not (was_found or any(known.values())):
        return ""
    picked = yield from confirm_found(view, "2.221", "Each of these loses his Hero marker and rises one grade.")
    field = battlefield(view)
    leaders = {side: tuple(field.counter(each) for each in picked.pieces if each.side is side) for side in SIDES}
    if picked.more or any(known.values()):
        text = "Which leaders are heroic? Each loses the marker and rises one grade."
        named = yield _both_sides(view, "2.221", text, LEADERS, "leaders", echo, expected=was_found, known=known)
        leaders = {
            side: (*leaders[side], *(each for each in named[side] if each not in leaders[side])) for side in SIDES
        }
    for side in SIDES:
        for leader in leaders[side]:
            if hardened(view, leader):
                yield from battle_harden(view, side, leader)
            else:
                yield Noted(f"The {leader.label} has no higher grade, and only loses his Hero marker.")
        yield from clear_states(view, pieces_of(view, leaders[side]), State.HEROIC)
        for label in view.public.marked(side, Mark.HEROIC):
            yield Unmarked(side, label, Mark.HEROIC)
    return str(sum(map(len, leaders.values())) or "")
