"""3.4: clearing fortifications, rubble and Flames."""

from itertools import count

from plcompanion.asl.counters import MMC
from plcompanion.engine.dice import Modifier, in_force
from plcompanion.engine.errors import BadInput
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import Form, pick, yes_no
from plcompanion.engine.questions.rolls import Roll, made_for
from plcompanion.engine.sides import SIDES, Side
from plcompanion.engine.step import Part, Script, roll_one
from plcompanion.engine.wording import Worded
from plcompanion.platoon_leader import tables
from plcompanion.platoon_leader.aftermath.facts import LostInClearance
from plcompanion.platoon_leader.aftermath.losses import expects
from plcompanion.platoon_leader.aftermath.state import Topic
from plcompanion.platoon_leader.aftermath.unit_changes import casualty_reduce
from plcompanion.platoon_leader.battle.state import Loss
from plcompanion.platoon_leader.campaign_step import step
from plcompanion.platoon_leader.card.terrain import Feature
from plcompanion.platoon_leader.forces.counter_fields import Counters, counters_field
from plcompanion.platoon_leader.forces.public_facts import Lost
from plcompanion.platoon_leader.view import View
from plcompanion.platoon_leader.when import after_initial


class Obstacle(Worded):
    KNOWN_MINES = "Known minefield"
    HIDDEN_MINES = "Hidden minefield"
    WIRE = "Wire"
    PANJIS = "Panjis"
    ROADBLOCK = "Roadblock"
    ENTRENCHMENT = "Entrenchment"
    RUBBLE = "Rubble"
    SET_DC = "Set DC"
    FLAME = "Flame"


class Ground(Worded):
    BEHIND = "behind the front"
    IN_FRONT_LINE = "in the Front Line"
    BESIDE_FRONT_LINE = "next to it"


_MINES = (Obstacle.KNOWN_MINES, Obstacle.HIDDEN_MINES)
_DANGEROUS = (Obstacle.KNOWN_MINES, Obstacle.PANJIS)
_NO_FRONT_LINE_DRM = (Obstacle.RUBBLE, Obstacle.SET_DC, Obstacle.FLAME)


@step("3.4", "Clearance", applies=after_initial, topic=Topic.CLEARANCE, in_rounds=True)
def clear_fortifications(view: View) -> Script:
    """A side may make one dr for each item in each Location of its clusters or MLR. A-P mines must go before
    anything else there. Success against a Known minefield removes all its mines.

    The rules never define the Front Line. The app takes it to be a side's outermost friendly hexes.
    """
    options = (Option("done", "Nothing more"), *(Option(side, f"{view.name(side)} attempt") for side in SIDES))
    engineers = dict.fromkeys(SIDES, False)
    cleared = 0
    for attempt in count(1):
        default = None if attempt > 1 or expects(view, "3.4") else "done"
        choice = yield Choice("next", "Each item in friendly ground may take one dr.", options, default)
        if choice == "done":
            break
        side = Side(choice)
        item = yield _item_form(view, side, engineers[side])
        engineers[side] = item.get("engineers", False)
        obstacle, ground = item["item"], item["place"]
        exposed = ground is not Ground.BEHIND and obstacle not in _NO_FRONT_LINE_DRM
        modifiers = in_force(
            Modifier(int(exposed), f"{'in' if ground is Ground.IN_FRONT_LINE else 'next to'} the Front Line"),
            Modifier(int(item.get("water", False)), "in a water hex"),
            Modifier(-engineers[side], "three Assault Engineer squads"),
        )
        aside = (6, ", and a MMC is Reduced" if obstacle in _DANGEROUS else "")
        subject = made_for("clearance", side, "mines" if obstacle in _MINES else obstacle.key)
        roll = Roll(str(attempt), obstacle, tables.CLEARANCE, modifiers, side, aside=aside, made_for=subject)
        outcome = yield from roll_one("", roll)
        cleared += outcome.result == "cleared"
        if outcome.original == 6 and obstacle in _DANGEROUS:
            yield from _clearance_casualty(view, side)
    return f"{cleared} cleared" if cleared else ""


def _item_form(view: View, side: Side, engineers: bool) -> Form:
    fields = [
        pick("item", "Item", {each.value: each for each in Obstacle}),
        pick(
            "place",
            "It lies",
            {each.value: each for each in Ground},
            hint="A ruling: the outermost friendly hexes are the Front Line.",
        ),
    ]
    if view.card.terrain.may_have(Feature.OCEAN, Feature.RIVER, Feature.UNBRIDGED_RIVER, Feature.STREAMS):
        fields.append(yes_no("water", "In a water hex"))
    if any(group.engineers for group in view.card.sides[side].groups):
        hint = "Three or more Assault Engineer squads, not Isolated."
        fields.append(yes_no("engineers", "Engineers", engineers, hint=hint))
    return Form("item", "", tuple(fields), "Go on")


def _clearance_casualty(view: View, side: Side) -> Part[None]:
    def only_one(units: Counters) -> None:
        if len(units) > 1:
            raise BadInput("Only one MMC is Reduced (3.4).")

    field = counters_field(
        "unit", "MMC", view, side, MMC, "a MMC (3.4)", check=only_one, hint="Left empty, it costs 1 CVP."
    )
    text = "An Original 6 Reduces one MMC: Assault Engineers if there are any, or else the best class that you have."
    units = (yield Form("casualty", text, (field,)))["unit"]
    before = view.public.last.suffered[side]
    if units:
        yield from casualty_reduce(side, units[0], "")
    else:
        yield Lost(side, Loss(1))
    yield LostInClearance(side, view.public.last.suffered[side] - before)
