"""2.20 to 2.221: disease, wounds, regrouping and heroes."""

from collections import Counter as Tally
from collections.abc import Callable, Collection

from plcompanion.campaign.facts.fighting import Exchanged, Marked, Unmarked
from plcompanion.campaign.modifiers import historical
from plcompanion.campaign.questions.counter_fields import Counters, counters_field, labels_of, written
from plcompanion.campaign.questions.forms import Form, Values
from plcompanion.campaign.questions.rolls import Roll
from plcompanion.campaign.state.table import Mark
from plcompanion.campaign.steps.step import Script, Topic, after_play, in_reph, roll_all, step
from plcompanion.campaign.steps.unit_changes import battle_harden, elr_replace, hardening_words
from plcompanion.campaign.view import View
from plcompanion.rules import infantry, tables
from plcompanion.rules.counters import LEADERS, MMC, Counter, Kind
from plcompanion.rules.dice import Modifier, in_force
from plcompanion.rules.errors import BadInput
from plcompanion.rules.sides import SIDES, Side


def _both_sides(
    view: View,
    text: str,
    topic: Topic | None,
    kinds: Collection[Kind],
    wanted: str,
    echo: Callable[[Counters], str] | None = None,
    *,
    check: Callable[[Counters], object] | None = None,
    known: Mark | None = None,
    forbids: Callable[[Values], str] | None = None,
) -> Form:
    """One list of counters for each side. Enter stops at them only if the players ticked the topic."""
    fields = tuple(
        counters_field(
            side,
            view.name(side),
            view.card.sides[side],
            kinds,
            wanted,
            check=check,
            echo=echo,
            default=written(view.card.sides[side], _marked(view, side, known, kinds)),
            extra=topic not in view.table.ticked,
        )
        for side in SIDES
    )
    return Form("units", text, fields, forbids=forbids)


def _marked(view: View, side: Side, mark: Mark | None, kinds: Collection[Kind]) -> tuple[str, ...]:
    counters = view.counters(side, view.table.marked(side, mark)) if mark else ()
    return labels_of(counter for counter in counters if counter.kind in kinds)


def _count(values: Values) -> str:
    return str(sum(len(values[side]) for side in SIDES) or "")


@step("2.20", "Disease", applies=lambda view: in_reph(view) and view.card.disease)
def spread_disease(view: View) -> Script:
    """Where the card calls for it, each side rolls for how many squads (or pairs of HS) suffer Replacement. The
    owner picks them, Isolated units first.
    """
    rolls = [
        Roll(
            side, f"{view.name(side)} disease", tables.DISEASE, in_force(historical(view, side, view.table.ended)), side
        )
        for side in SIDES
    ]
    squads = {each.roll.side: each.result for each in (yield from roll_all("disease", "", rolls))}

    def too_many(values: Values) -> str:
        over = (side for side in SIDES if sum(unit.half_squads for unit in values[side]) > 2 * squads[side])
        return next((f"Only {squads[side]} {view.name(side)} squads fall ill (2.20)." for side in over), "")

    counts = " and ".join(f"{squads[side]} {view.name(side)}" for side in SIDES)
    text = f"Replace {counts} squads, Isolated ones first. Name them if you want the app to follow."
    sick = yield _both_sides(view, text, None, (Kind.SQUAD, Kind.HALF_SQUAD), "squads or HS (2.20)", forbids=too_many)
    for side in SIDES:
        for unit in sick[side]:
            yield from elr_replace(side, unit, "")
    return " / ".join(str(squads[side]) for side in SIDES)


@step("2.201", "Evacuation", applies=after_play, topic=Topic.WOUNDS)
def evacuate_wounded(view: View) -> Script:
    """Each wounded leader takes a dr, modified by his leadership as it was before the wound. He stays on 2 or less,
    and is otherwise evacuated, which scores no CVP.
    """
    text = "Which leaders are wounded? Give their unwounded grades."
    wounded = yield _both_sides(view, text, Topic.WOUNDS, LEADERS, "leaders (2.201)", known=Mark.WOUNDED)
    for side in SIDES:
        for gone in (Tally(_marked(view, side, Mark.WOUNDED, LEADERS)) - Tally(labels_of(wounded[side]))).elements():
            yield Unmarked(side, gone, Mark.WOUNDED)
    leaders: list[tuple[Side, Counter]] = [(side, leader) for side in SIDES for leader in wounded[side]]
    rolls = [
        Roll(str(place), leader.label, tables.EVACUATION, in_force(Modifier(leader.leadership, "his leadership")), side)
        for place, (side, leader) in enumerate(leaders)
    ]
    fates = yield from roll_all("evacuation", "", rolls)
    for (side, leader), fate in zip(leaders, fates, strict=True):
        if fate.result == "evacuated":
            yield Exchanged(side, (leader.label,), (), "Evacuated")
        elif view.table.marked(side, Mark.WOUNDED).count(leader.label) < wounded[side].count(leader):
            yield Marked(side, (leader.label,), Mark.WOUNDED)
    return f"{sum(fate.result == 'remains' for fate in fates)} of {len(fates)} stay" if fates else ""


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
        return "→ " + ", ".join(squad.name for *_, squad in pairs(halves)) if halves else ""

    text = "Recombine HS that are within six hexes of each other and not Isolated. Name each pair, the better HS first."
    halves = yield _both_sides(view, text, Topic.HALF_SQUADS, (Kind.HALF_SQUAD,), "HS (2.21)", echo, check=pairs)
    for side in SIDES:
        for first, second, squad in pairs(halves[side]):
            yield Exchanged(side, (first.label, second.label), (squad.label,), "Recombined")
    return _count(halves)


@step("2.22", "Heroes", applies=in_reph, topic=Topic.HEROES)
def merge_heroes(view: View) -> Script:
    """A hero may stay in play, or join a MMC within six hexes, which Battle Hardens it. That scores no CVP."""
    text = "Which MMC take in a hero from within six hexes? Other heroes stay in play."
    units = yield _both_sides(view, text, Topic.HEROES, MMC, "MMC (2.22)", lambda each: hardening_words(view, each))
    for side in SIDES:
        for unit in units[side]:
            yield Exchanged(side, (infantry.comrade(unit, "hero").label,), (), "Joined a MMC")
            yield from battle_harden(view, side, unit)
    return _count(units)


@step("2.221", "Heroic leaders", applies=in_reph, topic=Topic.HEROES)
def promote_heroic_leaders(view: View) -> Script:
    """A heroic leader gives up his Hero marker and rises one grade."""
    text = "Which leaders are heroic? Each loses the marker and rises one grade."
    wanted = "leaders (2.221)"
    leaders = yield _both_sides(
        view, text, Topic.HEROES, (Kind.LEADER,), wanted, lambda each: hardening_words(view, each)
    )
    for side in SIDES:
        for leader in leaders[side]:
            yield from battle_harden(view, side, leader)
    return _count(leaders)
