"""After a correction, each roll that used the old figure is offered again with the same dice."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from plcompanion.engine.common_facts import Amended, Noted, Rolled, RollReviewed, RollsWithdrawn
from plcompanion.engine.dice import net
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.rolls import Roll
from plcompanion.engine.sides import Side
from plcompanion.engine.step import Part, Script, begun_by_the_app, step
from plcompanion.engine.text import counted
from plcompanion.platoon_leader import tables
from plcompanion.platoon_leader.aftermath.facts import Promoted
from plcompanion.platoon_leader.aftermath.promotion import (
    generate_leaders,
    harden_promoted,
    new_leader_dice,
    promotion_roll,
    roll_new_leaders,
)
from plcompanion.platoon_leader.aftermath.state import Promotion
from plcompanion.platoon_leader.buying.facts import ElrRolled, PointsReceived
from plcompanion.platoon_leader.buying.replenishment import cp_roll, elr_before, elr_roll
from plcompanion.platoon_leader.view import SideView, View

_ELR = "elr "
"""How the key of an ELR roll begins."""


@dataclass(frozen=True)
class Stale:
    """A roll as it was made, and as it would be set now."""

    made: Rolled
    roll: Roll[Any]

    @property
    def drm(self) -> int:
        struck = (each for each in self.made.struck if each in self.roll.modifiers)
        return net(self.roll.modifiers) + net(self.made.agreed) - net(struck)

    @property
    def result(self) -> int:
        return int(self.roll.table.result(sum(self.made.dice) + self.drm))


def stale_rolls(view: View) -> Iterator[Stale]:
    # The table may undo a correction after a side has taken its result.
    undone = {scenario - 1 for scenario in view.state.reviewed} if isinstance(view, SideView) else set()
    for scenario in sorted(view.public.corrected | undone):
        for roll in _rolls_after(view, scenario):
            made = view.state.revisable.get((roll.revisable_in, roll.key))
            if made and (net(made.modifiers) != net(roll.modifiers) or _elr_moved(view, roll)):
                yield Stale(made, roll)


def _rolls_after(view: View, scenario: int) -> Iterator[Roll[Any]]:
    """Each as it would be set now, though by the card as it stood then."""
    made = view.state.revisable
    if isinstance(view, SideView):
        if 1 <= scenario < view.scenario:
            if cp := made.get((scenario + 1, "cp")):
                yield cp_roll(view.with_card_of(cp), scenario + 1)
            for troops in view.own.elr:
                if elr := made.get((scenario + 1, f"{_ELR}{troops}")):
                    yield elr_roll(view.with_card_of(elr), scenario + 1, troops)
    else:
        for side, promotion in view.public.records[scenario].promotions.items():
            if rolled := made.get((scenario, side)):
                then = view.with_card_of(rolled)
                yield promotion_roll(then, side, then.card.sides[side].nationality(promotion.nationality), scenario)


def _elr_moved(view: View, roll: Roll[Any]) -> bool:
    """Whether the ELR that this sitting's roll started from has been corrected."""
    if not (isinstance(view, SideView) and roll.key.startswith(_ELR)):
        return False
    troops = roll.key.removeprefix(_ELR)
    return view.secrets.elr_rolled[roll.revisable_in, troops][0] != elr_before(view, roll.revisable_in, troops)


def _offer(stale: Stale) -> Part[bool]:
    made, roll = stale.made, stale.roll
    total, reading = sum(made.dice), roll.table.wording(stale.result)
    workings = ", ".join(f"{each.value:+d} {each.reason}" for each in roll.modifiers) or "none"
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
    yield RollReviewed(roll.revisable_in, roll.key, roll.modifiers, reading if taken else made.reading, verdict)
    if not taken and reading != made.reading:
        what = f"Kept {made.reading} for {made.subject} of scenario {roll.revisable_in}."
        yield Amended(what, f"the figures on record give {reading}, but the old result was chosen")
    return taken


def _old_result(stale: Stale) -> int:
    table = tables.ELR if stale.roll.key.startswith(_ELR) else stale.roll.table
    return next((int(result) for _, result in table.rows if table.wording(result) == stale.made.reading), stale.result)


@step("review", "Rolls to review", on_demand=True, applies=begun_by_the_app)
def review_promotions(view: View, subject: str) -> Script:
    """A correction changed a figure that a promotion dr used. The dice stand; you choose whether the result does."""
    for stale in list(stale_rolls(view)):
        side = Side(stale.roll.key)
        scenario, more = stale.roll.revisable_in, stale.result - _old_result(stale)
        if not (yield from _offer(stale)):
            continue
        before = view.public.records[scenario].promotions[side]
        if more > 0:
            extra = yield from harden_promoted(view, {side: Promotion(before.nationality, more)})
            if scenario < view.public.ended or generate_leaders.id in view.public.progress:
                yield from roll_new_leaders(view, scenario, extra)
            more = extra[side].hardened
        elif more < 0:
            fewer = counted(-more, f"{before.nationality} promotion")
            yield Noted(f"Take back {fewer}, with any new leader, on the map and in a stock-take.")
            yield RollsWithdrawn(new_leader_dice(side, scenario), max(0, before.hardened + more))
        yield Promoted(scenario, side, Promotion(before.nationality, max(0, before.hardened + more)))
    return ""


@step("review-own", "Rolls to review", private=True, on_demand=True, applies=begun_by_the_app)
def review_own_rolls(view: SideView, subject: str) -> Script:
    """The table corrected a figure that your CP or ELR roll used. The dice stand; you choose whether the result
    does. A changed ELR is heard at the next announcement.
    """
    for stale in list(stale_rolls(view)):
        scenario, old = stale.roll.revisable_in, _old_result(stale)
        result = stale.result if (yield from _offer(stale)) else old
        if stale.roll.key.startswith(_ELR):
            troops = stale.roll.key.removeprefix(_ELR)
            before = elr_before(view, scenario, troops)
            yield ElrRolled(scenario, troops, before, tables.next_elr(before, result))
        else:
            yield PointsReceived(f"the revised roll of scenario {scenario}", result - old)
    return ""
