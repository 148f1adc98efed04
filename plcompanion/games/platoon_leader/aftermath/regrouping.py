"""2.21 to 2.221: HS Recombine, heroes join MMC, and heroic leaders rise."""

from plcompanion.asl import infantry
from plcompanion.asl.counters import LEADERS, MMC, Counter, Counters, Kind, State, tally
from plcompanion.battle.position.naming import on_position
from plcompanion.battle.position.pieces import pieces_of
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.journal.common_facts import Noted
from plcompanion.engine.questions.forms import Values
from plcompanion.engine.steps.step import Script
from plcompanion.games.platoon_leader.aftermath.pairing import merge_found_heroes, recombine_found
from plcompanion.games.platoon_leader.casualties.both_sides import both_sides, marked_leaders
from plcompanion.games.platoon_leader.casualties.losses import expects, only_called
from plcompanion.games.platoon_leader.casualties.unit_changes import battle_harden, hardened, hardening_words
from plcompanion.games.platoon_leader.facts.counters import Unmarked
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.position.changes import clear_states, exchange
from plcompanion.games.platoon_leader.position.findings import is_brought_up
from plcompanion.games.platoon_leader.position.picking import confirm_found
from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.games.platoon_leader.view.when import in_reph


def _left_by_this_reph(view: View, step_id: str) -> str:
    labels = [label for _, label in view.public.calls.get(step_id, ())]
    return f"\nThis RePh has left {tally(labels)}." if labels else ""


def _count(values: Values, found: int) -> str:
    return str(found + sum(len(values[side]) for side in SIDES) or "")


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
    halves = yield both_sides(view, "2.21", text, (Kind.HALF_SQUAD,), "HS", echo, check=pairs, known=known)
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
    units = yield both_sides(view, "2.22", text, MMC, "MMC", lambda units: hardening_words(view, units))
    for side in SIDES:
        for unit in units[side]:
            hero = view.catalogue(side)[infantry.turned_into(unit, "hero").label]
            yield from exchange(view, side, on_position(view, side, (hero,)), (), "Joined a MMC")
            yield from battle_harden(view, side, unit)
    return _count(units, done)


@step("2.221", "Heroic leaders", applies=in_reph, topic=Topic.HEROES)
def promote_heroic_leaders(view: View) -> Script:
    """A heroic leader gives up his Hero marker and rises one grade, if there is a higher one."""

    def echo(leaders: Counters) -> str:
        risen = ((leader, hardened(view, leader)) for leader in leaders)
        return ", ".join(f"{leader.name} → {better.name if better else 'unchanged'}" for leader, better in risen)

    known = {side: marked_leaders(view, side, Mark.HEROIC) for side in SIDES}
    was_found = is_brought_up(view, "2.221")
    if only_called(view, "2.221") and not (was_found or any(known.values())):
        return ""
    picked = yield from confirm_found(view, "2.221", "Each of these loses his Hero marker and rises one grade.")
    field = battlefield(view)
    leaders = {side: tuple(field.counter(piece) for piece in picked.pieces if piece.side is side) for side in SIDES}
    if picked.more or any(known.values()):
        text = "Which leaders are heroic? Each loses the marker and rises one grade."
        named = yield both_sides(view, "2.221", text, LEADERS, "leaders", echo, expected=was_found, known=known)
        leaders = {
            side: (*leaders[side], *(leader for leader in named[side] if leader not in leaders[side])) for side in SIDES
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
