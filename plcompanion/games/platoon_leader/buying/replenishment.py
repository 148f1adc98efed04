"""3.5 and 3.6: the two secret rolls that open a sitting."""

from plcompanion.engine.questions.base import Notice
from plcompanion.engine.questions.rolls import Roll
from plcompanion.engine.steps.step import Script, roll_all, roll_one
from plcompanion.games.platoon_leader.facts.buying import ElrRolled, FpForfeited, PointsReceived
from plcompanion.games.platoon_leader.shops.fortification_shop import frozen_fp
from plcompanion.games.platoon_leader.state.agreement import HouseRule
from plcompanion.games.platoon_leader.state.sittings import elr_words
from plcompanion.games.platoon_leader.tables import reph as tables
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.modifiers import cp_modifiers, elr_modifiers
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.games.platoon_leader.view.when import after_initial


def cp_roll(view: SideView, scenario: int) -> Roll[int]:
    assert view.own.intensity
    table = tables.CP[view.own.intensity]
    return Roll("cp", "CP", table, cp_modifiers(view, scenario), view.side, revisable_in=scenario)


def elr_before(view: SideView, scenario: int, troops: str) -> int:
    """The ELR that a scenario's roll starts from."""
    rolled = view.secrets.elr_rolled.get((scenario, troops))
    return rolled[0] if rolled and scenario != view.public.next_announcement else view.public.elr[view.side][troops]


def elr_key(troops: str) -> str:
    return f"elr {troops}"


def elr_roll(view: SideView, scenario: int, troops: str) -> Roll[int]:
    modifiers, table = elr_modifiers(view, scenario, troops), tables.elr_table(elr_before(view, scenario, troops))
    return Roll(elr_key(troops), f"{troops} ELR", table, modifiers, view.side, revisable_in=scenario)


@step("3.5", "CP", private=True)
def replenish_cp(view: SideView) -> Script:
    """New CP come from a DR on the column that the card names, or from the card itself where it fixes them. They
    are added to what you had left.
    """
    cp, fp, fixed = view.secrets.cp, view.secrets.fp, view.row.fixed_cp.get(view.side)
    if view.scenario == 1:
        start = next(
            (term.starting_cp for term in reversed(view.own_terms) if term.starting_cp is not None), view.own.cp
        )
        yield PointsReceived("the card's starting figures", start, view.own.fp)
    else:
        unspent = fp.left - frozen_fp(view, view.scenario - 1)
        if view.adopts(HouseRule.FP_LOST) and unspent > 0:
            yield FpForfeited(unspent)
        if fixed is None:
            text = f"Roll on the {str(view.own.intensity).upper()} column. You have {cp.left} CP left."
            roll = yield from roll_one(text, cp_roll(view, view.scenario))
            yield PointsReceived("replenishment", roll.result)
        else:
            if view.public.guided:
                yield Notice("read", f"The card gives you {fixed} CP for this scenario, making {cp.left + fixed}.")
            yield PointsReceived("fixed by the card", fixed)
    for term in view.own_terms:
        if term.extra_cp or term.extra_fp:
            yield PointsReceived(term.reason, term.extra_cp, term.extra_fp)
    return str(cp.left)


@step("3.6", "ELR", private=True, applies=after_initial)
def roll_elr(view: SideView) -> Script:
    """A Final DR of 3 or less raises your ELR by one, though never past 4. One of 13 or more lowers it, to no less
    than 0. Battlefield Integrity (A16) is not used.

    A ruling: a platoon is an infantry RG of three or more squads, classed by its counters. Those that the OB gave
    do not count.
    """
    elr = view.public.elr[view.side]
    by_card = ", as the card now sets it" if any(term.elr is not None for term in view.terms(view.side)) else ""
    text = f"Your ELR is {elr_words(elr)}{by_card}. It never rises past 4."
    rolled = yield from roll_all("elr", text, [elr_roll(view, view.scenario, troops) for troops in elr])
    after = {troops: tables.next_elr(elr[troops], outcome.result) for troops, outcome in zip(elr, rolled, strict=True)}
    for troops in after:
        yield ElrRolled(view.scenario, troops, elr[troops], after[troops])
    return "/".join(map(str, after.values()))
