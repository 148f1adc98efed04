"""What 2.4 to 2.6, 2.71 and 3.3 do to the position."""

from dataclasses import replace

from plcompanion.asl.counters import OF_ONE_BATTLE_STATES, State, tally
from plcompanion.asl.infantry import rearmed
from plcompanion.battle.position.markers import is_cloaking
from plcompanion.battle.position.model import Marker, Piece
from plcompanion.engine.questions.base import Option, Ticks
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.facts.counters import Freed
from plcompanion.games.platoon_leader.facts.position import DealtWith
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.position.captives import score_captives
from plcompanion.games.platoon_leader.position.changes import clear_states, put_markers
from plcompanion.games.platoon_leader.position.findings import (
    found_pieces,
    markers_to_drop,
    passengers,
    unguarded_prisoners,
    units_to_rally,
    weapons_to_repair,
)
from plcompanion.games.platoon_leader.position.picking import pick_pieces
from plcompanion.games.platoon_leader.view.views import View


def drop_markers(view: View) -> Part[None]:
    findings = list(markers_to_drop(battlefield(view)))
    yield from clear_states(view, found_pieces(findings), *OF_ONE_BATTLE_STATES, text="Take the markers off")
    markers = [marker for finding in findings for marker in finding.markers]
    staying = yield from _reserves_among(view, markers)
    if markers := [marker for marker in markers if marker not in staying]:
        listed = tally(f"{marker.kind} in {marker.location}" for marker in markers)
        yield from put_markers(view, f"Remove {listed}.", removed=markers)


def _reserves_among(view: View, markers: list[Marker]) -> Part[list[Marker]]:
    """A Cloaking counter may be a Reserve's, which stays, or one of a night attack, which does not."""
    found = [marker for marker in markers if is_cloaking(marker.kind, marker.detail)]
    by_day = () if view.card.row(view.public.ended).night else view.public.last.accounted
    told = [marker for marker in found if marker.side in by_day]  # Its side has just said that it still stands.
    if not (cloaks := {str(number): marker for number, marker in enumerate(found) if marker not in told}):
        return told
    options = tuple(
        Option(key, f"{marker.location} {marker.detail}", view.name(marker.side) if marker.side else "")
        for key, marker in cloaks.items()
    )
    text = "Tick each Cloaking counter of a Reserve that has not been activated. It stays on the map (3.91)."
    return told + [cloaks[key] for key in (yield Ticks("cloaked", text, options, tuple(cloaks)))]


def rally_units(view: View) -> Part[None]:
    broken = found_pieces(units_to_rally(battlefield(view)))
    yield from clear_states(view, broken, State.BROKEN, State.DISRUPTED, text="Rally")


def dismount_passengers(view: View) -> Part[None]:
    yield from clear_states(view, found_pieces(passengers(battlefield(view))), State.PASSENGER, text="Unload")


def passengers_meet_mines(view: View) -> bool:
    field = battlefield(view)
    return any(finding.location.hex in field.mined_hexes for finding in passengers(field))


def free_prisoners(view: View) -> Part[None]:
    yield from score_captives(view)  # Only what was scored can be taken back.
    field = battlefield(view)
    if not (prisoners := found_pieces(unguarded_prisoners(field))):
        return
    text = "The position shows no guard with these prisoners, so they are freed. Untick any that has one."
    freed = (yield from pick_pieces(view, "unguarded", text, prisoners, prisoners, more="")).pieces
    yield DealtWith("2.71", tuple(piece.id for piece in prisoners if piece not in freed))
    for piece in freed:
        counter = replace(field.counter(piece), states=frozenset())
        heir = Piece(piece.id, piece.owner, rearmed(counter).label, piece.location, piece.states - {State.PRISONER})
        yield Freed(piece.label, heir, counter.cvp)


def repair_weapons(view: View) -> Part[None]:
    broken = found_pieces(weapons_to_repair(battlefield(view)))
    yield from clear_states(view, broken, State.MALFUNCTIONED, text="Repair")
