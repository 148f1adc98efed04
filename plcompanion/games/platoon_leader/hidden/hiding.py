"""Whether a side may hide the counters that it hides (3.13, CG4)."""

from collections import Counter as Tally
from collections.abc import Iterable, Sequence
from contextlib import suppress

from plcompanion.asl.counters import SMC, VEHICLES, Counter, Counters, Kind
from plcompanion.battle.hidden.kinds import HIP_UNIT
from plcompanion.battle.position.matching import likeliest
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.games.platoon_leader.own_list.choosing import supplied_by_each_rg
from plcompanion.games.platoon_leader.shops.fortification_shop import (
    half_squads_in_play,
    is_japanese,
    unplaced_fortifications,
    unplaced_scenarios,
)
from plcompanion.games.platoon_leader.state.forces import LOST, Box, Unit
from plcompanion.games.platoon_leader.state.hidden_records import HiddenRecord
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.tables import fp_table
from plcompanion.games.platoon_leader.view.modifiers import will_attack
from plcompanion.games.platoon_leader.view.views import SideView


@immutable
class HipUse:
    """How much of one sort of HIP a side has for this scenario, and how much it uses."""

    what: str
    paid: float
    used: float


def hip_uses(view: SideView, counters: Iterable[Counter]) -> list[HipUse]:
    hidden = Tally(counter.kind for counter in _not_granted(view, counters))
    paid = Tally(fortification.item or fortification.name for fortification in unplaced_fortifications(view))
    half_squads = 2 * (paid["hip_squad"] + paid["HIP"]) + paid["hip_half_squad"]
    if japanese := is_japanese(view):
        half_squads += 2 * fp_table.free_japanese_hip(half_squads_in_play(view))
    # A Gun hides free with whoever mans it (CG4), and a crew may take the place of a HS.
    crews = max(0, hidden[Kind.CREW] - hidden[Kind.GUN])
    manning = max(0, hidden[Kind.GUN] - hidden[Kind.CREW])
    wanted = 2 * hidden[Kind.SQUAD] + max(0, hidden[Kind.HALF_SQUAD] - manning) + max(0, crews - paid["hip_crew"])
    leaders = 0 if japanese and wanted else sum(hidden[kind] for kind in SMC)
    vehicles = 0 if any(term.hidden_vehicles for term in view.own_terms) else sum(hidden[kind] for kind in VEHICLES)
    return [
        HipUse("squads", half_squads / 2, wanted / 2),
        HipUse("crews", paid["hip_crew"], min(crews, paid["hip_crew"])),
        HipUse("SMC", paid["hip_smc"], leaders),
        HipUse("vehicles", paid["hip_afv"], vehicles),
    ]


def unpaid_hip(view: SideView, counters: Iterable[Counter]) -> str:
    """The refusal, given all that goes into hiding for this scenario. In play, the map is the truth."""
    if view.play_has_begun or (view.row.night and not will_attack(view)):
        return ""  # A night defender has the allowance of E1.2 besides.
    for use in hip_uses(view, counters):
        if use.used > use.paid:
            return f"You have HIP for {use.paid:g} of your {use.what}, and that would hide {use.used:g} (3.13)."
    return ""


def newly_hidden(view: SideView, but: int = -1) -> Counters:
    """Without one record's. Those that stay hidden from an earlier scenario do so free (2.17)."""
    recent = unplaced_scenarios(view)
    units = [unit for unit in view.secrets.forces.in_boxes(Box.HIP) if unit.hidden_in in recent and unit.record != but]
    in_words: Tally[str] = Tally()
    for record in view.secrets.hidden.values():
        if record.number != but and record.hidden_in in recent and not record.units:
            in_words.update(counter.label for counter in counters_in(view, record))
    # 1.0.0 kept its records apart from the HIP box, so one counter may be in both.
    in_words -= Tally(unit.label for unit in units if not unit.record)
    return view.counters(view.side, (*(unit.label for unit in units), *in_words.elements()))


def counters_in(view: SideView, record: HiddenRecord) -> Counters:
    with suppress(BadInput):  # An older record may be in the player's own words.
        stack = view.stack_setting().stack(record.what if record.kind == HIP_UNIT else "", view.side)
        return tuple(piece.counter for piece in stack.pieces)
    return ()


def units_to_hide(view: SideView, counters: Sequence[Counter], record: int, place: str) -> list[Unit | None]:
    """The side's own counter for each, or None where it has no more of that kind."""
    granted = {purchase.id for purchase in view.secrets.by_scenario[view.scenario] if purchase.may_hide}

    def is_free(unit: Unit) -> bool:
        return unit.box not in LOST and (unit.box is not Box.HIP or unit.record in (0, record))

    supplied = supplied_by_each_rg(view.secrets.forces, (counter.label for counter in counters), is_free)

    chosen: list[Unit | None] = []
    for counter in counters:
        fittest = likeliest(
            (unit for unit in view.secrets.forces.called(counter.label) if is_free(unit) and unit not in chosen),
            is_in_this_record=lambda unit: unit.box is Box.HIP and unit.record == record,
            is_hidden=lambda unit: unit.box is Box.HIP,
            has_not_been_seen=lambda unit: not (unit.on_position or Mark.REVEALED in unit.marks),
            is_on_the_map=lambda unit: unit.box in (Box.SET_UP, Box.ON_MAP),
            is_noted_in_that_hex=lambda unit: bool(place) and unit.hex == place,
            hides_for_free=lambda unit: unit.purchase in granted,
            has_yet_to_set_up=lambda unit: unit.box is Box.SET_UP,
            supplies_more_of_the_stack=lambda unit: supplied[unit.purchase],
            has_no_notes=lambda unit: not (unit.hex or unit.marks),
        )
        chosen.append(fittest[0] if fittest else None)
    return chosen


def unpaid_for(view: SideView, units: Sequence[Unit], record: int = -1) -> str:
    """The refusal, if these were to hide and that record's own were to come out."""
    recent = unplaced_scenarios(view)
    newly = [unit for unit in units if unit.box is not Box.HIP or (unit.record == record and unit.hidden_in in recent)]
    if all(unit.box is Box.HIP for unit in units):
        return ""
    return unpaid_hip(view, (*newly_hidden(view, record), *view.counters(view.side, (unit.label for unit in newly))))


def _not_granted(view: SideView, counters: Iterable[Counter]) -> list[Counter]:
    secrets = view.secrets
    given = (purchase for purchase in secrets.by_scenario[view.scenario] if purchase.may_hide)
    granted = Tally(unit.label for purchase in given for unit in secrets.forces.of_purchase(purchase.id))
    rest = []
    for counter in counters:
        granted[counter.label] -= 1
        if granted[counter.label] < 0:
            rest.append(counter)
    return rest
