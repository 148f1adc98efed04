"""2.9: the dr of Shocked and UK vehicles."""

from functools import partial

from plcompanion.asl.counters import VEHICLES, Counters, Kind, State
from plcompanion.battle.position.pieces import pieces_of
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.forms import Form
from plcompanion.engine.questions.rolls import Roll, made_for
from plcompanion.engine.steps.step import Part, Script, roll_one
from plcompanion.games.platoon_leader.aftermath.encirclement import rolling_units
from plcompanion.games.platoon_leader.casualties.losses import eliminate
from plcompanion.games.platoon_leader.casualties.unit_by_unit import FoundOption, unit_by_unit
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.position.changes import clear_states
from plcompanion.games.platoon_leader.position.findings import found_pieces, shocked
from plcompanion.games.platoon_leader.position.picking import (
    crewed,
    piece_option,
)
from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.games.platoon_leader.tables import reph as tables
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.counter_fields import counters_field
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.games.platoon_leader.view.when import after_play


@step(
    "2.9",
    "Shock and UK",
    applies=lambda view: after_play(view) and view.card.has(*VEHICLES),
    topic=Topic.SHOCK,
    in_rounds=True,
)
def resolve_shock(view: View) -> Script:
    """A Shocked vehicle counts as UK. Each takes one dr: on 1-3 it recovers, and on 4-6 it is a wreck with no Crew
    Survival (C7.42).
    """
    return (
        yield from unit_by_unit(
            view, "2.9", "Each Shocked or UK vehicle takes one dr.", "vehicle", _name_shocked, _found_shocked
        )
    )


def _found_shocked(view: View) -> list[FoundOption]:
    field = battlefield(view)
    return [
        FoundOption(piece_option(view, field, piece), partial(_roll_shock, view, piece.side, crewed(field, piece)))
        for piece in found_pieces(shocked(field))
    ]


def _name_shocked(view: View, side: Side, key: str) -> Part[None]:
    kinds, wanted = (*VEHICLES, Kind.ARMOR_LEADER), "one vehicle and any armor leader (2.9)"
    field = counters_field(
        "units",
        "Vehicle",
        view,
        side,
        kinds,
        wanted,
        placed=True,
        check=lambda named: rolling_units(named, "2.9"),
        hint="Empty goes back.",
    )
    named = yield Form("units", "Which vehicle? Add its armor leader, if it has one.", (field,))
    yield from _roll_shock(view, side, named["units"], key)


def _roll_shock(view: View, side: Side, counters: Counters, key: str) -> Part[None]:
    for place, unit in enumerate(
        rolling_units(tuple(counter for counter in counters if State.ABANDONED not in counter.states), "2.9")
    ):
        vehicle = unit.counter
        dice_for = made_for("shock", side, vehicle.identity)
        if (
            yield from roll_one("", Roll(f"{key}.{place}", vehicle.label, tables.SHOCK, side=side, made_for=dice_for))
        ).result == "wreck":
            yield from eliminate(view, side, (vehicle, *unit.commanders))
    yield from clear_states(view, pieces_of(view, counters), State.SHOCKED, State.UK)
