"""Straight after the battle, each side that has sealed accounts for what it hid, and takes its own stacks down."""

from collections.abc import Iterator

from plcompanion.asl.counters import WEAPONS
from plcompanion.battle.hidden.editor import edit_own_stacks, with_how_to_lay_out
from plcompanion.battle.hidden.kinds import CONCEALED
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.facts import Publish
from plcompanion.engine.questions.base import Choice, Notice, Option
from plcompanion.engine.questions.side_call import SideCall
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.facts.aftermath import CalledFor
from plcompanion.games.platoon_leader.forces.doubts import DoubtResolved
from plcompanion.games.platoon_leader.hidden.coming_out import (
    ISOLATED,
    NO_MODULE,
    HiddenAccount,
    accounted_for,
    ask_for_account,
    settle_account,
    standing_records,
)
from plcompanion.games.platoon_leader.hidden.revealing import proofs_for, units_of
from plcompanion.games.platoon_leader.hidden.unscored import ask_if_scored
from plcompanion.games.platoon_leader.position.take_down import LEFT_STANDING
from plcompanion.games.platoon_leader.set_up.force import CampaignForce
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.games.platoon_leader.view.when import after_play
from plcompanion.tabletop.seals.proving import shown_together
from plcompanion.tabletop.state.seals import SET_UP, Occasion

ACCOUNT = "account"
CALL = "hidden"


def sides_to_account(view: View) -> list[Side]:
    """The attacker first, since the ground that he has taken may Isolate what his enemy hides."""
    public = view.public
    if not after_play(view) or "2.2" not in public.progress or CALL in public.progress:
        return []
    first = public.last.moves_first or SIDES[0]
    sealed = (side for side in (first, first.enemy) if (side, Occasion(SET_UP, public.ended)) in public.seals)
    return [side for side in sealed if side not in public.last.accounted]


def _has_a_seal(view: View) -> bool:
    return after_play(view) and any((side, Occasion(SET_UP, view.public.ended)) in view.public.seals for side in SIDES)


@step(CALL, "Hidden units", applies=_has_a_seal)
def call_for_accounts(view: View) -> Script:
    """Each side that sealed a set-up takes the laptop alone. It ticks what came out of hiding, which proves it, and can
    then take its own stacks down by typing only their hexes.
    Isolated HIP units and most fortifications come out now (2.4, 2.17, 2.171), in time for 2.14 and 3.4. If a side does
    this only at its sitting, those steps come back after the announcement.
    """
    text = "Each side that hid anything takes the laptop alone, and ticks what came out."
    if view.public.control:
        text += " Isolated HIP units come out too, so first mark any ground that changed hands, on the Map tab."
    while sides_to_account(view):
        if (yield SideCall("call", text, "Go on: nothing else is hidden")):
            break
    lost = view.public.last.scored_late
    return " / ".join(f"+{lost.get(side, 0)}" for side in SIDES) if lost else ""


def may_account(view: View) -> bool:
    return _has_a_seal(view) and "2.2" in view.public.progress and CALL not in view.public.progress


@step(ACCOUNT, "After the battle", private=True, hands_back=True, on_demand=True, applies=may_account)
@with_how_to_lay_out
def account_after_play(view: SideView) -> Script:
    """First tick what came out of hiding. Each line has a key, and a second press says that it was lost. The app has
    ticked what the rules bring out. Then type the hex of each stack that has moved, and delete any that is gone.
    """
    if not (records := standing_records(view)):
        yield Notice("nothing", "Nothing of yours is hidden.", "Go on")
    account = yield from ask_for_account(view, records)
    takes_down = bool(view.position) or (yield from _wants_to_take_down())
    if not may_account(view):  # The RePh went on while this was open.
        return ""
    proofs = shown_together(
        proofs_for(view, (r for r in account.came_out if account.forced.get(r.number) != NO_MODULE))
    )
    news = [*proofs, *_calls(view, account, takes_down=takes_down)]
    news += yield from settle_account(view, account, takes_down, with_units=not takes_down)
    if takes_down:
        yield from (DoubtResolved(doubt.unit) for doubt in list(view.secrets.forces.doubts))  # He is about to say.
        yield from map(Publish, news)
        if not may_account(view):
            return ""
        about = "Type each hex that changed, and Enter. Ctrl+U deletes a stack that is gone."
        force = CampaignForce(view, takes_down=True)
        placings = yield from edit_own_stacks(force, about)
        news = yield from ask_if_scored(view, *force.lost_unnamed(placings))
        more = yield from ask_for_account(view, standing_records(view), only_forced=True)
        if more.came_out:  # The take-down has left a fortification with no hidden unit.
            # Any "?" among them was written just now, so there is nothing to prove of it.
            news += shown_together(proofs_for(view, (r for r in more.came_out if r.kind != CONCEALED)))
            news += yield from settle_account(view, more, True, with_units=True)
            news.append(accounted_for(view, more))
    yield from map(Publish, (*news, accounted_for(view, account)))
    return ""


def _wants_to_take_down() -> Part[bool]:
    options = (Option("no", "No: we keep no position in the app"), Option("yes", "Yes: I type the hexes that changed"))
    answer: str = yield Choice("take down", f"Do you want to take your stacks down now?\n{LEFT_STANDING}", options)
    return answer == "yes"


def _calls(view: SideView, account: HiddenAccount, *, takes_down: bool) -> Iterator[CalledFor]:
    """The position finds Isolated units by itself."""
    records = (record for record in account.to_place() if account.forced[record.number] == ISOLATED)
    labels = (unit.label for record in records for unit in units_of(view, record))
    if not takes_down and (movers := tuple(label for label in labels if view.own.catalogue[label].kind not in WEAPONS)):
        yield CalledFor("2.14", view.side, movers)
