"""Who won the scenario, and whether the campaign is over."""

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.common_facts import Amended
from plcompanion.engine.journal.facts import Publish
from plcompanion.engine.questions.base import Choice, Notice, Option
from plcompanion.engine.questions.forms import Form
from plcompanion.engine.steps.step import Part, Script, begun_by_the_app
from plcompanion.games.platoon_leader.aftermath.ground_held import (
    bounds_of,
    is_counted_on_the_map,
    sides_holding_their_objective,
)
from plcompanion.games.platoon_leader.battle.counts import count_fields, count_so_far, record_counts, running_counts
from plcompanion.games.platoon_leader.card.model import Count
from plcompanion.games.platoon_leader.facts.aftermath import CampaignEnded, Judged
from plcompanion.games.platoon_leader.facts.battle import Counted
from plcompanion.games.platoon_leader.facts.scenario import EventDeclared
from plcompanion.games.platoon_leader.state.agreement import HouseRule
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.games.platoon_leader.view.when import in_reph

NOBODY = "nobody"
_UNDECIDED = "undecided"


@step("victory", "Victory", applies=in_reph)
def judge_victory(view: View) -> Script:
    """A scenario ends only with its RePh (1.2), so victory is judged here. Winning gives -1 on the promotion dr and
    on the next ELR DR.

    Where the card's counts or CVP decide, the app proposes the winner. Only Initial Scenarios have printed conditions.
    For later ones agree on a winner, or on nobody; the publisher's version 2.5 (its rule 1.31) gives the win to the
    side with more CVP.
    """
    scenario, victory = view.public.ended, view.card.victory
    last = scenario == len(view.card.scenarios)
    beaten = beaten_by_cap(view)
    outcome, holders = "", list(sides_holding_their_objective(view))
    yield from _count_on_the_map(view, scenario, is_decided=bool(holders))
    if not view.public.last.idle:
        sudden = () if last else dict.fromkeys((*(side.enemy for side in beaten), *victory.sudden))
        outright = {f"{side} outright": side for side in sudden}
        options = (
            *_winners(view),
            *(Option(key, f"The {view.name(side)} side, and with it the campaign") for key, side in outright.items()),
        )
        proposed = _initial_winner(view) if scenario == 1 else None
        text = _scenario_text(view, scenario) + _objective_words(view, holders)
        choice = yield Choice("scenario", text, options, f"{holders[0]} outright" if holders and not last else proposed)
        winner = None if choice == NOBODY else outright.get(choice) or Side(choice)
        yield Judged(scenario, winner, proposed or _UNDECIDED)
        outcome = view.name(winner) if winner else NOBODY
        if choice in outright:
            yield CampaignEnded(winner, f"in scenario {scenario}")
            return outcome
    if last or beaten:
        yield from _judge_campaign(view, last=last)
    return outcome


def _count_on_the_map(view: View, scenario: int, *, is_decided: bool) -> Part[None]:
    """The players are asked only where the map leaves it open whether the figure was reached."""
    for count in running_counts(view, scenario):
        if not is_counted_on_the_map(view, count):
            continue
        least, most, why = bounds_of(view, count)
        if least == most:
            yield Counted(count.what, least, scenario)
        elif count.needed and least >= count.needed:
            yield Counted(count.what, least, scenario, "at least")
        elif count.needed and most < count.needed:
            yield Counted(count.what, most, scenario, "at most")
        elif not is_decided:
            fields = tuple(count_fields(view, scenario, deciding=True, among=[count]))
            counts = yield Form("counts", f"How many {count.what}? {why}", fields)
            yield from record_counts(view, scenario, counts, even_none=True)


def _objective_words(view: View, holders: list[Side]) -> str:
    return "".join(f"\nBy the map, the {view.name(side)} side holds all that wins the campaign." for side in holders)


def _winners(view: View) -> tuple[Option, ...]:
    return (Option(NOBODY, "Nobody"), *(Option(side, f"The {view.name(side)} side") for side in SIDES))


def verdict_has_changed(view: View) -> bool:
    """Where victory is judged early, later losses are meant not to count."""
    by_card = view.public.records[1].by_card if 1 in view.public.corrected else ""
    return bool(by_card) and not view.adopts(HouseRule.EARLY_VICTORY) and by_card != _initial_verdict(view)


def _initial_verdict(view: View) -> str:
    return _initial_winner(view) or _UNDECIDED


@step("victory-again", "Victory", on_demand=True, applies=begun_by_the_app)
def judge_again(view: View) -> Script:
    """A correction or a late loss has changed what the card's conditions give for the Initial Scenario."""
    before, proposed = view.public.records[1].winner, _initial_winner(view)
    text = f"The figures have changed since {f'the {view.name(before)} side' if before else 'nobody'} won.\n"
    choice = yield Choice("scenario", text + _scenario_text(view, 1), _winners(view), proposed)
    yield Judged(1, None if choice == NOBODY else Side(choice), _initial_verdict(view))
    if proposed not in (None, choice):
        yield Amended("The winner of scenario 1 is not the one that the card gives.", "chosen after a correction")
    return ""


def _judge_campaign(view: View, *, last: bool) -> Part[None]:
    scenario = view.public.ended
    lacking = [count for count in running_counts(view, scenario) if count_so_far(view, count, scenario) is None]
    if (
        last and lacking and not any(sides_holding_their_objective(view))
    ):  # An Idle Scenario has no 2.2 to ask for them.
        fields = tuple(count_fields(view, scenario, deciding=True, among=lacking))
        yield from record_counts(view, scenario, (yield Form("counts", "", fields)), even_none=True)
    beaten = beaten_by_cap(view)
    options = (
        *(Option(side, f"The {view.name(side)} side") for side in SIDES),
        Option(NOBODY, "Nobody: a draw") if last else Option("on", "Neither: set the cap aside"),
    )
    text = "\n".join(("Who won the campaign?", view.card.victory.campaign, *standings(view)))
    choice = yield Choice("campaign", text, options, beaten[0].enemy if beaten else _campaign_winner(view))
    if choice != "on":
        yield CampaignEnded(None if choice == NOBODY else Side(choice), f"after scenario {view.public.ended}")
        return
    for side in beaten:
        yield EventDeclared(_waiver(side), f"Set the {view.name(side)} CVP cap aside?")


@step("over-cap", "CVP cap", on_demand=True, applies=begun_by_the_app)
def judge_late_losses(view: View) -> Script:
    """A correction or a late loss has taken a side past the CVP that the card allows it."""
    yield from _judge_campaign(view, last=False)
    return ""


def _scenario_text(view: View, scenario: int) -> str:
    victory = view.card.victory
    amassed = {side: view.public.records[scenario].amassed_before_clearance(side) for side in SIDES}
    lines = [
        victory.initial
        if scenario == 1 and victory.initial
        else "The card has no conditions for this scenario. Version 2.5 (rule 1.31) gives the win to the higher CVP.",
        "CVP amassed: " + ", ".join(f"{view.name(side)} {amassed[side]}" for side in SIDES) + ".",
    ]
    if scenario == 1 and victory.cvp_ratio:
        margin = {1: "more CVP", 2: "twice the CVP"}.get(victory.cvp_ratio, f"{victory.cvp_ratio} times the CVP")
        if ahead := _ahead_by_ratio(view):
            lines[-1] += f" The {view.name(ahead)} side has {margin}."
        elif len(victory.ratio_sides) == 1:
            lines[-1] += f" The {view.name(victory.ratio_sides[0])} side does not have {margin}."
        else:
            lines[-1] += f" Neither has {margin}."
    campaign = [f"Campaign: {victory.campaign}"] if victory.sudden or beaten_by_cap(view) else []
    return "\n".join((f"Who won scenario {scenario}?", *lines, *standings(view, scenario), *campaign))


def _ahead_by_ratio(view: View) -> Side | None:
    victory, amassed = view.card.victory, view.public.records[1].amassed_before_clearance
    for side in victory.ratio_sides if victory.cvp_ratio else ():
        if amassed(side) > amassed(side.enemy) and amassed(side) >= (victory.cvp_ratio or 1) * amassed(side.enemy):
            return side
    return None


def _initial_winner(view: View) -> str | None:
    """As the card gives it, or None where that depends on the map or on the players."""
    victory = view.card.victory
    reached = _counts_reached(view, 1, [count for count in running_counts(view, 1) if count.scenarios == range(1, 2)])
    by_count = next((count.side for count, met in reached.items() if met and count.wins), None)
    if winner := by_count or _ahead_by_ratio(view):
        return winner
    if victory.otherwise is None or any(met is not False for met in reached.values()):
        return None
    return victory.otherwise[0] if victory.otherwise else NOBODY


def _campaign_winner(view: View) -> Side | None:
    if holder := next(sides_holding_their_objective(view), None):
        return holder
    counts = [count for count in running_counts(view, view.public.ended) if count.scenarios != range(1, 2)]
    for count, met in _counts_reached(view, view.public.ended, counts).items():
        if met and count.wins:
            return count.side
        if met is False and not count.wins and count.side not in view.card.victory.sudden:
            return count.side.enemy
    return None


def _counts_reached(view: View, scenario: int, counts: list[Count]) -> dict[Count, bool | None]:
    """None for one that was never given."""
    so_far = {count: count_so_far(view, count, scenario) for count in counts if count.needed}
    return {count: None if figure is None else figure >= (count.needed or 0) for count, figure in so_far.items()}


def beaten_by_cap(view: View) -> list[Side]:
    caps = {side: cap for side in SIDES if (cap := view.card.sides[side].cvp_cap) is not None}
    return [side for side in caps if _binds(view, side) and view.public.suffered_in_all(side) > caps[side]]


def _binds(view: View, side: Side) -> bool:
    return _waiver(side) not in view.public.events


def _waiver(side: Side) -> str:
    return f"{side} cap set aside"


def standings(view: View, scenario: int = 0) -> list[str]:
    """Where the running figures that victory depends on stand, with the battle's tally counted in."""
    lines = []
    for side in SIDES:
        if (cap := view.card.sides[side].cvp_cap) is not None:
            tallied = sum(loss.cvp for loss in view.public.now.tally[side]) if view.public.in_battle else 0
            suffered = view.public.suffered_in_all(side) + tallied
            verdict = ": over the cap, which loses the campaign." if suffered > cap and _binds(view, side) else "."
            lines.append(f"{view.name(side)} losses: {suffered} of the {cap} CVP allowed{verdict}")
    scenario = scenario or view.scenario
    for count in running_counts(view, scenario):
        if (so_far := count_so_far(view, count, scenario)) is not None:
            needed = f" of {count.needed}" if count.needed else ""
            figure = f"{view.public.records[scenario].bounds.get(count.what, '')} {so_far:g}".lstrip()
            lines.append(f"{view.name(count.side)}, {count.what}: {figure}{needed}.")
    if view.card.victory.tvp:
        totals = {side: sum(record.tvp[side] for record in view.public.records.values()) for side in SIDES}
        lines.append("TVP in all: " + ", ".join(f"{view.name(side)} {totals[side]}" for side in SIDES) + ".")
    return lines


@step("concede", "Concede", private=True, hands_back=True, on_demand=True, applies=lambda view: not view.public.over)
def concede(view: SideView) -> Script:
    """Either side may give up the campaign at any time (1.3)."""
    text = f"This ends the campaign, and the {view.name(view.side.enemy)} side wins it."
    yield Notice("confirm", text, "Concede", grave=True)
    yield Publish(CampaignEnded(view.side.enemy, "by concession"))
    return ""
