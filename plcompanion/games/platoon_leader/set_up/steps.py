"""A side lays its force out and seals it, and both go on to play."""

from plcompanion.battle.hidden.editor import edit_own_stacks, set_up_given, with_how_to_lay_out
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.journal.facts import Publish
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.side_call import SideCall
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.hidden.revealing import claim_of
from plcompanion.games.platoon_leader.set_up.force import CampaignForce
from plcompanion.games.platoon_leader.state.forces import Box
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.tabletop.hidden_records import WRITE_HIDDEN
from plcompanion.tabletop.seals.facts import SealPutOff
from plcompanion.tabletop.seals.proving import close_seals, give_seal
from plcompanion.tabletop.state.seals import SET_UP, Occasion

LAY_OUT = "lay-out"


def set_up_occasion(view: View) -> Occasion:
    return Occasion(SET_UP, view.scenario)


def is_setting_up(view: View) -> bool:
    public = view.public
    is_announced = public.announced == view.scenario > public.ended and not (public.over or public.now.idle)
    return is_announced and public.now.sets_up_first is not None and "3.18" not in public.progress


def _about(view: SideView) -> str:
    if view.play_has_begun:
        return "Type only the hexes that have changed. Both players see what is in the open."
    if not any(view.secrets.forces.in_boxes(Box.SET_UP, Box.HIP, Box.CLOAKED, Box.ON_MAP)):
        return "All your counters enter. To seal a note, write it in [square brackets]."
    is_limited = view.own.set_up_area not in ("", "everything")
    area = f"Your set-up area: {view.own.set_up_area}." if view.scenario == 1 and is_limited else ""
    return "\n".join(filter(None, ("Type a hex or =, then Enter. * turns HIP on or off, and ? concealment.", area)))


@step(WRITE_HIDDEN, "Your stacks", private=True, on_demand=True)
@with_how_to_lay_out
def edit_stacks(view: SideView, *_: str) -> Script:
    """Where your own counters are, in the open or in secret. Before play this is a draft, which you seal at 3.18. A
    hidden record that you write or change after sealing proves nothing.
    """
    yield from edit_own_stacks(CampaignForce(view), _about(view))
    return ""


@step(LAY_OUT, "Your set-up", private=True, hands_back=True, on_demand=True, applies=is_setting_up)
@with_how_to_lay_out
def lay_out(view: SideView) -> Script:
    """What you hide is sealed next, and you can prove any of it in play. What you place in the open goes on the
    position when play begins. Leave out whatever you like: the map is the truth.
    """
    yield from edit_own_stacks(CampaignForce(view), _about(view))
    if not is_setting_up(view):  # Play went on while this was open.
        return ""
    options = (Option("seal", "Seal it", "you can seal again until play begins"), Option("draft", "Keep it as a draft"))
    text = "Your opponent sees only a code. What you have placed in the open goes on the position as play begins."
    choice, occasion = (yield Choice("seal", text, options)), set_up_occasion(view)
    if choice == "draft" and is_setting_up(view):
        yield Publish(SealPutOff(view.side, occasion))
    elif is_setting_up(view):
        records = view.secrets.hidden.values()
        claims = {record.number: claim_of(record) for record in records}
        yield from map(Publish, list(set_up_given(CampaignForce(view))))
        yield from give_seal(view, occasion, claims, overruled=any(record.overruled for record in records))
    return ""


def wait_for_seals(view: View, text: str) -> Part[None]:
    """Going on says, for a side that has not sealed, that it hides nothing in the app."""
    occasion, given = set_up_occasion(view), view.public.seals_given
    while True:
        unsealed = [side for side in SIDES if not given.get((side, occasion))]
        drafts = [view.name(side) for side in unsealed if (side, occasion) in given]
        button = "Both sides have set up"
        if unsealed:
            whose = (
                "neither side seals anything" if unsealed[1:] else f"the {view.name(unsealed[0])} side seals nothing"
            )
            button = f"Both have set up, and {whose}"
        unfinished = f"The {drafts[0]} set-up is a draft, so none of it could be proved." if drafts else ""
        if (yield SideCall("set-up", text, button, unfinished)):
            break
    yield close_seals(view, occasion, f"before scenario {view.scenario}")
