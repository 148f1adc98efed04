"""2.8, 2.15 and 2.16: vehicles in minefields, weapons that nobody holds, and vehicles that cannot move."""

from functools import partial

from plcompanion.asl.counters import VEHICLES, Counter, Kind, State, tally, total_cvp
from plcompanion.asl.reader.wording import typed
from plcompanion.battle.casualties.model import loss_of
from plcompanion.battle.position.model import Piece
from plcompanion.battle.position.pieces import pieces_of
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import Field, Form, Values
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.casualties.fields import campaign_loss_field
from plcompanion.games.platoon_leader.casualties.losses import (
    ask_losses,
    call_for,
    eliminate,
    expects,
    losses_since,
    only_called,
    record_loss,
    record_typed_loss,
)
from plcompanion.games.platoon_leader.facts.aftermath import Scored
from plcompanion.games.platoon_leader.facts.counters import Unmarked
from plcompanion.games.platoon_leader.facts.position import DealtWith
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.position.changes import mark, move, put_markers
from plcompanion.games.platoon_leader.position.findings import found_pieces, is_brought_up, leftovers, vehicles_in_mines
from plcompanion.games.platoon_leader.position.picking import confirm_found, crewed
from plcompanion.games.platoon_leader.position.tidying import free_prisoners
from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.tables.fp_table import MINES
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.counter_fields import counters_field
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.games.platoon_leader.view.when import after_play, in_reph


def _mines_can_be_met(view: View) -> bool:
    return after_play(view) and view.card.has(*VEHICLES) and view.card.offers(*MINES)


@step("2.8", "Minefields", applies=_mines_can_be_met, topic=Topic.MINEFIELDS)
def leave_minefields(view: View) -> Script:
    """A vehicle in a minefield drives one hex ahead, unless that takes a Bog Check or Bypass, and stops. Roll the
    mine attack for leaving; one that it immobilizes stays put.
    """
    before, passing = dict(view.public.last.suffered), not expects(view, "2.8")
    found = found_pieces(vehicles_in_mines(battlefield(view))) if view.public.position else []
    for vehicle in found:
        yield from _drive_out(view, vehicle)
    if found and not expects(view, "2.8"):
        return losses_since(view, before)
    wanted = "only the vehicles; 2.16 asks for an armor leader who is lost with one"
    fields = (
        *(campaign_loss_field(side, f"{view.name(side)} losses", view, side, extra=passing) for side in SIDES),
        *(
            counters_field(
                f"{side} stuck",
                f"{view.name(side)} immobilized",
                view,
                side,
                VEHICLES,
                wanted,
                placed=True,
                extra=passing,
            )
            for side in SIDES
        ),
    )
    values = yield Form("losses", leave_minefields.help, fields)
    for side in SIDES:
        yield from record_typed_loss(view, side, values[side])
        if stuck := values[f"{side} stuck"]:
            yield from mark(view, side, stuck, Mark.IMMOBILE)
            yield from call_for("2.16", side, stuck, named=False)
    return losses_since(view, before)


def _drive_out(view: View, vehicle: Piece) -> Part[None]:
    field = battlefield(view)
    options = (
        Option("out", "It drives out unharmed"),
        Option("stuck", "It is immobilized"),
        Option("lost", "It is destroyed", f"{field.counter(vehicle).cvp_now} CVP"),
        Option("stays", "It cannot leave without a Bog Check or Bypass"),
    )
    text = f"The {vehicle.label} in {vehicle.location} must leave the minefield. Roll the mine attack on the map."
    choice = yield Choice(vehicle.id, text, options, None)
    yield DealtWith("2.8", (vehicle.id,))
    crew = crewed(field, vehicle)
    if choice == "lost":
        yield from eliminate(view, vehicle.side, crew)
    elif choice == "stuck":
        yield from mark(view, vehicle.side, crew[:1], Mark.IMMOBILE)
    elif choice == "out":

        def too_far(values: Values) -> str:
            return (
                "" if field.distance(vehicle.location, values["to"]) in (1, None) else "It moves one hex ahead (2.8)."
            )

        beside = [location.hex for location in field.adjacent(vehicle.location)]
        hex_field = Field("to", "Hex", partial(view.stack_setting().location_among, beside), longest=40)
        values = yield Form(f"{vehicle.id} to", "Into which hex of its VCA?", (hex_field,), "Move", forbids=too_far)
        yield from move(
            view,
            list({piece.id: piece for piece in (*pieces_of(view, crew), *field.held_by(vehicle))}.values()),
            values["to"],
        )


@step("2.15", "Loose weapons", applies=in_reph, topic=Topic.LEFTOVERS)
def remove_loose_weapons(view: View) -> Script:
    """Weapons and Guns that nobody holds now leave the campaign for good, as do prisoners under guard."""
    before = dict(view.public.last.suffered)
    was_found = is_brought_up(view, "2.15")
    yield from free_prisoners(view)
    field = battlefield(view)

    def is_taken(piece: Piece) -> bool:
        return not piece.is_captive and bool(field.infantry_at(piece.side.enemy, piece.location))

    nobodys = [marker for finding in leftovers(field) for marker in finding.markers]
    if nobodys:
        listed = tally(f"{marker.detail} in {marker.location}" for marker in nobodys)
        yield from put_markers(view, f"Remove the unpossessed {listed}.", removed=nobodys)
    if was_found and not (found_pieces(leftovers(field)) or expects(view, "2.15")):
        return losses_since(view, before)
    text = "These leave the campaign, or pass to the enemy infantry in their Location."
    picked = yield from confirm_found(view, "2.15", text, lambda piece: "captured" if is_taken(piece) else "")
    for side in SIDES:
        own = [piece for piece in picked.pieces if piece.side is side]
        yield from eliminate(view, side, tuple(field.counter(piece) for piece in own if not is_taken(piece)))
        if taken := tuple(field.counter(piece).given(State.CAPTURED) for piece in own if is_taken(piece)):
            yield from record_loss(view, side, loss_of(taken))
            held = view.public.last.prisoners[side.enemy] + total_cvp(taken)
            yield Scored(view.public.ended, side.enemy, prisoners=held)
    if not (picked.more or "2.15" in view.public.calls):
        return losses_since(view, before)
    dropped = {
        side: typed(view.catalogue(side), view.counters(side, view.public.called("2.15", side))) for side in SIDES
    }
    text = remove_loose_weapons.help
    if any(dropped.values()):
        text += "\nThose filled in were dropped in this RePh. Take out any that a unit has picked up."
    yield from ask_losses(view, text, expected=expects(view, "2.15") or bool(picked.pieces), known=dropped)
    return losses_since(view, before)


@step(
    "2.16", "Stranded vehicles", applies=lambda view: in_reph(view) and view.card.has(*VEHICLES), topic=Topic.LEFTOVERS
)
def wreck_stranded(view: View) -> Script:
    """An Abandoned or Immobilized vehicle with no friendly MMC or vehicle within three hexes becomes a wreck. No crew
    survives.

    A crew is scored once. Write abandoned before a vehicle that has none, and only its hull counts.
    """
    before, asked = dict(view.public.last.suffered), 0
    field = battlefield(view)
    text = "Each of these has no friendly MMC or vehicle within three hexes, and becomes a wreck."
    if field.layout is None:
        text = "Tick each that has no friendly MMC or vehicle within three hexes. It becomes a wreck."
    was_found = is_brought_up(view, "2.16")
    picked = yield from confirm_found(view, "2.16", text)
    for piece in picked.pieces:
        yield from eliminate(view, piece.side, crewed(field, piece))
    for side in SIDES:
        for borne, state in ((Mark.ABANDONED, State.ABANDONED), (Mark.IMMOBILE, State.IMMOBILE)):
            for vehicle in view.counters(side, view.public.marked(side, borne)):
                asked += 1
                yield from _judge(view, side, vehicle.given(state), borne, f"known {asked}")
    ticked = Topic.LEFTOVERS in view.public.ticked
    if picked.more and (was_found or (not only_called(view, "2.16") and (ticked or view.public.guided or not asked))):
        text = "Name any other that becomes a wreck." if asked else wreck_stranded.help
        yield from ask_losses(view, text, expected=was_found or (ticked and not asked))
    return losses_since(view, before)


def _judge(view: View, side: Side, vehicle: Counter, borne: Mark, key: str) -> Part[None]:
    manned = vehicle.kind is Kind.AFV and borne is Mark.IMMOBILE
    options = (
        Option("wreck", "No: it becomes a wreck", f"{vehicle.cvp_now} CVP"),
        *([Option("led", "No, and its armor leader is lost too")] if manned else []),
        Option("stays", "Yes: it stays"),
        Option("gone", "It is not Abandoned now" if borne is Mark.ABANDONED else "It is not on the map now"),
    )
    text = f"The {vehicle.label} is {borne}. Is a friendly MMC or vehicle within three hexes of it?"
    answer = yield Choice(key, text, options, None)
    if answer == "wreck":
        yield from eliminate(view, side, (vehicle,))
    elif answer == "led":
        field = counters_field("leader", "Armor leader", view, side, (Kind.ARMOR_LEADER,), "its armor leader (2.16)")
        named = yield Form(f"{key} leader", f"Who commands the {vehicle.label}?", (field,))
        yield from eliminate(view, side, (vehicle, *named["leader"]))
    elif answer == "gone":
        yield Unmarked(side, vehicle.label, borne)
