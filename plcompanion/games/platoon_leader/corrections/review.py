"""After a correction, each roll that used the old figure is offered again with the same dice."""

from collections.abc import Iterator
from dataclasses import replace

from plcompanion.engine.basics.dice import net
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.text import counted
from plcompanion.engine.journal.common_facts import Amended, Noted, RollReviewed, RollsWithdrawn
from plcompanion.engine.journal.state import MadeRoll
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.rolls import Roll
from plcompanion.engine.steps.step import Part, Script, begun_by_the_app
from plcompanion.games.platoon_leader.aftermath.promotion import (
    generate_leaders,
    harden_promoted,
    new_leader_dice,
    promotion_roll,
    roll_new_leaders,
)
from plcompanion.games.platoon_leader.buying.replenishment import cp_roll, elr_before, elr_key, elr_roll
from plcompanion.games.platoon_leader.facts.aftermath import Promoted
from plcompanion.games.platoon_leader.facts.buying import ElrRolled, PointsReceived
from plcompanion.games.platoon_leader.state.aftermath import Promotion
from plcompanion.games.platoon_leader.tables import reph as tables
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import SideView, View


@immutable
class StaleRoll:
    """A roll as it was made, and as it would be set now."""

    made: MadeRoll
    roll: Roll[int]
    troops: str = ""
    """Whose ELR it is for, if it is an ELR roll."""

    @property
    def drm(self) -> int:
        struck = self.made.struck_among(self.roll.modifiers)
        return net(self.roll.modifiers) + net(self.made.agreed) - net(struck)

    @property
    def result(self) -> int:
        return self.roll.table.result(sum(self.made.dice) + self.drm)

    @property
    def old_result(self) -> int:
        assert self.made.result is not None
        return self.made.result


def stale_rolls(view: View) -> Iterator[StaleRoll]:
    # The players may undo a correction after a side has taken its result.
    undone = {scenario - 1 for scenario in view.state.reviewed} if isinstance(view, SideView) else set()
    for scenario in sorted(view.public.corrected | undone):
        for stale_roll in _rolls_after(view, scenario):
            if net(stale_roll.made.modifiers) != net(stale_roll.roll.modifiers) or _elr_moved(view, stale_roll):
                yield stale_roll


def _rolls_after(view: View, scenario: int) -> Iterator[StaleRoll]:
    """Each as it would be set now, though by the card as it stood then."""
    made = view.state.revisable
    if isinstance(view, SideView):
        if 1 <= scenario < view.scenario:
            if cp := made.get((scenario + 1, "cp")):
                yield StaleRoll(cp, cp_roll(view.with_card_of(cp), scenario + 1))
            for troops in view.own.elr:
                if elr := made.get((scenario + 1, elr_key(troops))):
                    yield StaleRoll(elr, elr_roll(view.with_card_of(elr), scenario + 1, troops), troops)
    else:
        for side, promotion in view.public.records[scenario].promotions.items():
            if rolled := made.get((scenario, side)):
                then = view.with_card_of(rolled)
                nationality = then.card.sides[side].nationality(promotion.nationality)
                yield StaleRoll(rolled, promotion_roll(then, side, nationality, scenario))


def _elr_moved(view: View, stale: StaleRoll) -> bool:
    """Whether the ELR that this sitting's roll started from has been corrected."""
    if not (isinstance(view, SideView) and stale.troops):
        return False
    scenario = stale.roll.revisable_in
    return view.secrets.elr_rolled[scenario, stale.troops][0] != elr_before(view, scenario, stale.troops)


def _offer(stale: StaleRoll) -> Part[bool]:
    made, roll = stale.made, stale.roll
    total, reading = sum(made.dice), roll.table.wording(stale.result)
    workings = ", ".join(f"{modifier.value:+d} {modifier.reason}" for modifier in roll.modifiers) or "none"
    text = (
        f"A corrected figure bears on the roll for {made.subject}, scenario {roll.revisable_in}.\n"
        f"It was {total}{made.drm:+d} = {made.final}: {made.reading}.\n"
        f"The same dice now give {total}{stale.drm:+d} = {total + stale.drm}: {reading}. DRM: {workings}."
    )
    options = (Option("new", f"Take the new result: {reading}"), Option("old", f"Keep the old one: {made.reading}"))
    taken: bool = (yield Choice(f"{roll.revisable_in} {roll.key}", text, options)) == "new"
    verdict = (
        f"{made.subject} of scenario {roll.revisable_in}: {f'now {reading}' if taken else f'kept at {made.reading}'}."
    )
    standing = (reading, stale.result) if taken else (made.reading, stale.old_result)
    yield RollReviewed(roll.revisable_in, roll.key, roll.modifiers, *standing, verdict)
    if not taken and stale.result != stale.old_result:
        what = f"Kept {made.reading} for {made.subject} of scenario {roll.revisable_in}."
        yield Amended(what, f"the figures on record give {reading}, but the old result was chosen")
    return taken


@step("review", "Rolls to review", on_demand=True, applies=begun_by_the_app)
def review_promotions(view: View) -> Script:
    """A correction changed a figure that a promotion dr used. The dice stand; you choose whether the result does."""
    for stale in list(stale_rolls(view)):
        side = Side(stale.roll.key)
        scenario, more = stale.roll.revisable_in, stale.result - stale.old_result
        if not (yield from _offer(stale)):
            continue
        before = view.public.records[scenario].promotions[side]
        locations = before.locations
        if more > 0:
            extra = yield from harden_promoted(view, {side: Promotion(before.nationality, more)})
            if scenario < view.public.ended or generate_leaders.id in view.public.progress:
                yield from roll_new_leaders(view, scenario, extra)
            more, locations = extra[side].hardened, locations + extra[side].locations
        elif more < 0:
            fewer = counted(-more, f"{before.nationality} promotion")
            yield Noted(f"Take back {fewer}, with any new leader, on the map and in a stock-take.")
            yield RollsWithdrawn(new_leader_dice(side, scenario), max(0, before.hardened + more))
        yield Promoted(scenario, side, replace(before, hardened=max(0, before.hardened + more), locations=locations))
    return ""


@step("review-own", "Rolls to review", private=True, on_demand=True, applies=begun_by_the_app)
def review_own_rolls(view: SideView) -> Script:
    """You both corrected a figure that your CP or ELR roll used. The dice stand; you choose whether the result
    does. A changed ELR is heard at the next announcement.
    """
    for stale in list(stale_rolls(view)):
        scenario, old = stale.roll.revisable_in, stale.old_result
        result = stale.result if (yield from _offer(stale)) else old
        if troops := stale.troops:
            before = elr_before(view, scenario, troops)
            yield ElrRolled(scenario, troops, before, tables.next_elr(before, result))
        else:
            yield PointsReceived(f"the revised roll of scenario {scenario}", result - old)
    return ""
