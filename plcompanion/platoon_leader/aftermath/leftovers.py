"""2.8, 2.15 and 2.16: vehicles in minefields, weapons that nobody holds, and vehicles that cannot move."""

from plcompanion.asl.counters import VEHICLES, Counter, Kind, State
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import Form
from plcompanion.engine.sides import SIDES, Side
from plcompanion.engine.step import Part, Script
from plcompanion.platoon_leader.aftermath.facts import CalledFor
from plcompanion.platoon_leader.aftermath.losses import ask_losses, eliminate, expects, only_called, toll
from plcompanion.platoon_leader.aftermath.state import Topic
from plcompanion.platoon_leader.battle.state import Loss
from plcompanion.platoon_leader.buying.prices import MINES
from plcompanion.platoon_leader.campaign_step import step
from plcompanion.platoon_leader.forces.counter_fields import counters_field, labels_of, losses_field, typed
from plcompanion.platoon_leader.forces.marks import Mark
from plcompanion.platoon_leader.forces.public_facts import Lost, Marked, Unmarked
from plcompanion.platoon_leader.view import View
from plcompanion.platoon_leader.when import after_play, in_reph


def _mines_can_be_met(view: View) -> bool:
    return after_play(view) and view.card.has(*VEHICLES) and view.card.offers(*MINES)


@step("2.8", "Minefields", applies=_mines_can_be_met, topic=Topic.MINEFIELDS)
def leave_minefields(view: View) -> Script:
    """A vehicle in a minefield drives one hex ahead, unless that takes a Bog Check or Bypass, and stops. Roll the
    mine attack for leaving; one that it immobilizes stays put.
    """
    before, passing = dict(view.public.last.suffered), not expects(view, "2.8")
    wanted = "only the vehicles; 2.16 asks for an armor leader who is lost with one"
    fields = (
        *(losses_field(side, f"{view.name(side)} losses", view, side, extra=passing) for side in SIDES),
        *(
            counters_field(
                f"{side} stuck", f"{view.name(side)} immobilized", view, side, VEHICLES, wanted, extra=passing
            )
            for side in SIDES
        ),
    )
    values = yield Form("losses", leave_minefields.help, fields)
    for side in SIDES:
        if values[side] != Loss():
            yield Lost(side, values[side])
        if stuck := values[f"{side} stuck"]:
            yield Marked(side, labels_of(stuck), Mark.IMMOBILE)
            yield CalledFor("2.16", side)
    return toll(view, before)


@step("2.15", "Loose weapons", applies=in_reph, topic=Topic.LEFTOVERS)
def remove_loose_weapons(view: View) -> Script:
    """Weapons and Guns that nobody holds now leave the campaign for good, as do prisoners under guard."""
    dropped = {
        side: typed(view.card.sides[side], view.counters(side, view.public.called("2.15", side))) for side in SIDES
    }
    text = remove_loose_weapons.help
    if any(dropped.values()):
        text += "\nThose filled in were dropped in this RePh. Take out any that a unit has picked up."
    return (yield from ask_losses(view, text, expected=expects(view, "2.15"), known=dropped))


@step(
    "2.16", "Stranded vehicles", applies=lambda view: in_reph(view) and view.card.has(*VEHICLES), topic=Topic.LEFTOVERS
)
def wreck_stranded(view: View) -> Script:
    """An Abandoned or Immobilized vehicle with no friendly MMC or vehicle within three hexes becomes a wreck. No crew
    survives.

    A crew is scored once. Write abandoned before a vehicle that has none, and only its hull counts.
    """
    before, asked = dict(view.public.last.suffered), 0
    for side in SIDES:
        for mark, state in ((Mark.ABANDONED, State.ABANDONED), (Mark.IMMOBILE, State.IMMOBILE)):
            for vehicle in view.counters(side, view.public.marked(side, mark)):
                asked += 1
                yield from _judge(view, side, vehicle.given(state), mark, f"known {asked}")
    ticked = Topic.LEFTOVERS in view.public.ticked
    if not only_called(view, "2.16") and (ticked or view.public.guided or not asked):
        text = "Name any other that becomes a wreck." if asked else wreck_stranded.help
        yield from ask_losses(view, text, expected=ticked and not asked)
    return toll(view, before)


def _judge(view: View, side: Side, vehicle: Counter, mark: Mark, key: str) -> Part[None]:
    manned = vehicle.kind is Kind.AFV and mark is Mark.IMMOBILE
    options = (
        Option("wreck", "No: it becomes a wreck", f"{vehicle.cvp_now} CVP"),
        *([Option("led", "No, and its armor leader is lost too")] if manned else []),
        Option("stays", "Yes: it stays"),
        Option("gone", "It is not Abandoned now" if mark is Mark.ABANDONED else "It is not on the map now"),
    )
    text = f"The {vehicle.label} is {mark}. Is a friendly MMC or vehicle within three hexes of it?"
    answer = yield Choice(key, text, options, None)
    if answer == "wreck":
        yield from eliminate(side, (vehicle,))
    elif answer == "led":
        field = counters_field("leader", "Armor leader", view, side, (Kind.ARMOR_LEADER,), "its armor leader (2.16)")
        named = yield Form(f"{key} leader", f"Who commands the {vehicle.label}?", (field,))
        yield from eliminate(side, (vehicle, *named["leader"]))
    elif answer == "gone":
        yield Unmarked(side, vehicle.label, mark)
