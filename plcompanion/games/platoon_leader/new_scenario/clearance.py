"""3.4: clearing fortifications, rubble and Flames."""

from itertools import count

from plcompanion.asl.counters import MMC, Counters
from plcompanion.battle.casualties.model import Loss
from plcompanion.battle.position.markers import MINES, MarkerKind
from plcompanion.engine.basics.dice import Modifier, in_force, net
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import Form, Values, pick, yes_no
from plcompanion.engine.questions.rolls import Roll, made_for
from plcompanion.engine.steps.step import Part, Script, roll_one
from plcompanion.games.platoon_leader.card.terrain import Feature
from plcompanion.games.platoon_leader.casualties.losses import expects
from plcompanion.games.platoon_leader.casualties.unit_changes import casualty_reduce
from plcompanion.games.platoon_leader.facts.aftermath import LostInClearance
from plcompanion.games.platoon_leader.facts.counters import Lost
from plcompanion.games.platoon_leader.facts.position import DealtWith
from plcompanion.games.platoon_leader.new_scenario.found_clearance import (
    front_line_of,
    has_engineers,
    is_in_water,
    likeliest_casualties,
)
from plcompanion.games.platoon_leader.position.battlefield import Battlefield, battlefield
from plcompanion.games.platoon_leader.position.changes import put_markers
from plcompanion.games.platoon_leader.position.findings import Finding, item_key, items_to_clear
from plcompanion.games.platoon_leader.position.picking import piece_option
from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.games.platoon_leader.state.scenario import Ground, Obstacle
from plcompanion.games.platoon_leader.tables import reph as tables
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.counter_fields import counters_field
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.games.platoon_leader.view.when import after_initial

_MINES = (Obstacle.KNOWN_MINES, Obstacle.HIDDEN_MINES)
_DANGEROUS = (Obstacle.KNOWN_MINES, Obstacle.PANJIS)
_OBSTACLES = {
    MarkerKind.WIRE: Obstacle.WIRE,
    MarkerKind.PANJI: Obstacle.PANJIS,
    MarkerKind.ROADBLOCK: Obstacle.ROADBLOCK,
    MarkerKind.RUBBLE: Obstacle.RUBBLE,
    MarkerKind.SET_DC: Obstacle.SET_DC,
    MarkerKind.FLAME: Obstacle.FLAME,
}
_NO_FRONT_LINE_DRM = (Obstacle.RUBBLE, Obstacle.SET_DC, Obstacle.FLAME)


@step("3.4", "Clearance", applies=after_initial, topic=Topic.CLEARANCE, in_rounds=True)
def clear_fortifications(view: View) -> Script:
    """A side may make one dr for each item in each Location of its clusters or MLR. A-P mines must go before
    anything else there. Success against a Known minefield removes all its mines.

    The rules never define the Front Line. The app takes it to be a side's outermost friendly hexes.
    """
    options = (Option("done", "Nothing more"), *(Option(side, f"{view.name(side)} attempt") for side in SIDES))
    engineers: dict[Side, bool] = {}
    cleared = 0
    for attempt in count(1):
        field = battlefield(view)
        found = {
            item_key(finding.side, finding.markers[0]): (finding.side, finding)
            for finding in items_to_clear(field)
            if finding.side
        }
        offered = (
            _option(view, field, key, side, finding, engineers.get(side)) for key, (side, finding) in found.items()
        )
        default = None if attempt > 1 or found or expects(view, "3.4") else "done"
        text = "Each item in friendly ground may take one dr."
        choice = yield Choice("next", text, (options[0], *offered, *options[1:]), default, finish="done")
        if choice == "done":
            break
        if choice in found:
            side, finding = found[choice]
            if side not in engineers:
                engineers[side] = yield from _ask_for_engineers(view, field, side)
            done = yield from _attempt(view, side, _found_item(field, side, finding, engineers[side]), attempt, choice)
            yield DealtWith("3.4", (choice,))
            if done:
                text = f"Remove the {_item_name(finding)} in {finding.location}."
                yield from put_markers(view, text, removed=finding.markers)
        else:
            side = Side(choice)
            item = yield _item_form(view, side, engineers.get(side, False))
            engineers[side] = item.get("engineers", False)
            done = yield from _attempt(view, side, item, attempt)
        cleared += done
    return f"{cleared} cleared" if cleared else ""


def _item_name(finding: Finding) -> str:
    return " and ".join(dict.fromkeys(marker.kind for marker in finding.markers))


def _option(view: View, field: Battlefield, key: str, side: Side, finding: Finding, engineers: bool | None) -> Option:
    item = _found_item(field, side, finding, has_engineers(field, side) if engineers is None else engineers)
    return Option(
        key, f"{finding.location} {_item_name(finding)}", f"{view.name(side)}, drm {net(_modifiers(item)):+d}"
    )


def _found_item(field: Battlefield, side: Side, finding: Finding, engineers: bool) -> Values:
    """As the form would have it."""
    place, kind = field.place(finding.location), finding.markers[0].kind
    assert field.front and place is not None
    obstacle = Obstacle.KNOWN_MINES if kind in MINES else _OBSTACLES.get(kind, Obstacle.ENTRENCHMENT)
    ground, water = front_line_of(field.front, side, place), is_in_water(field.front, place)
    return {"item": obstacle, "place": ground, "water": water or kind is MarkerKind.AB_MINES, "engineers": engineers}


def _ask_for_engineers(view: View, field: Battlefield, side: Side) -> Part[bool]:
    """Which squads are Assault Engineers may be secret, so the position can only say that there are enough."""
    if has_engineers(field, side) or not any(group.engineers for group in view.card.sides[side].groups):
        return has_engineers(field, side)
    text = f"Has the {view.name(side)} side three Assault Engineer squads that are not Isolated?"
    answer: str = yield Choice("engineers", text, (Option("no", "No"), Option("yes", "Yes")), None)
    return answer == "yes"


def _modifiers(item: Values) -> tuple[Modifier, ...]:
    ground = item["place"]
    exposed = ground is not Ground.BEHIND and item["item"] not in _NO_FRONT_LINE_DRM
    return in_force(
        Modifier(int(exposed), f"{'in' if ground is Ground.IN_FRONT_LINE else 'next to'} the Front Line"),
        Modifier(int(item.get("water", False)), "in a water hex"),
        Modifier(-item.get("engineers", False), "three Assault Engineer squads"),
    )


def _attempt(view: View, side: Side, item: Values, number: int, found_as: str = "") -> Part[bool]:
    obstacle = item["item"]
    aside = (6, ", and a MMC is Reduced" if obstacle in _DANGEROUS else "")
    subject = made_for("clearance", side, found_as or ("mines" if obstacle in _MINES else obstacle.key))
    roll = Roll(str(number), obstacle, tables.CLEARANCE, _modifiers(item), side, aside=aside, made_for=subject)
    outcome = yield from roll_one("", roll)
    if outcome.original == 6 and obstacle in _DANGEROUS:
        yield from _clearance_casualty(view, side)
    return outcome.result == "cleared"


def _item_form(view: View, side: Side, engineers: bool) -> Form:
    fields = [
        pick("item", "Item", {obstacle.value: obstacle for obstacle in Obstacle}),
        pick(
            "place",
            "It lies",
            {ground.value: ground for ground in Ground},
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
        "unit", "MMC", view, side, MMC, "a MMC (3.4)", placed=True, check=only_one, hint="Left empty, it costs 1 CVP."
    )
    text = "An Original 6 Reduces one MMC: Assault Engineers if there are any, or else the best class that you have."
    standing = battlefield(view)
    likely = {piece.id: piece for piece in likeliest_casualties(standing, side)}
    options = (
        *(piece_option(view, standing, piece) for piece in likely.values()),
        Option("other", "Another, by name…"),
    )
    if likely and (choice := (yield Choice("found casualty", text, options, None))) in likely:
        units = (standing.counter(likely[choice]),)
    else:
        units = (yield Form("casualty", text, (field,)))["unit"]
    before = view.public.last.suffered[side]
    if units:
        yield from casualty_reduce(view, side, units[0], "")
    else:
        yield Lost(side, Loss(1))
    yield LostInClearance(side, view.public.last.suffered[side] - before)
