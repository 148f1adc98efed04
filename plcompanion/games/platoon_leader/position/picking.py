"""Questions whose options are the counters that the position has found."""

from collections.abc import Callable, Collection, Sequence

from plcompanion.asl.counters import WEAPONS, Counters, tally
from plcompanion.battle.position.model import Piece
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.questions.base import Option, Ticks
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.facts.position import DealtWith
from plcompanion.games.platoon_leader.position.battlefield import Battlefield, battlefield
from plcompanion.games.platoon_leader.position.findings import (
    COMPULSORY,
    FINDERS,
    Finding,
    found_pieces,
    moving_parties,
)
from plcompanion.games.platoon_leader.view.views import View

_MORE = "more"


@immutable
class Picked:
    pieces: list[Piece]
    more: bool = False
    """The players want to name others too."""


def with_weapons(field: Battlefield, name: str, piece: Piece) -> str:
    held = " + ".join(map(field.name, field.held_by(piece)))
    return f"{name} with {held}" if held else name


def piece_option(view: View, field: Battlefield, piece: Piece, note: str = "") -> Option:
    label = with_weapons(field, f"{piece.location} {field.name(piece)}", piece)
    return Option(piece.id, label, note or view.name(piece.side))


def pick_pieces(
    view: View,
    key: str,
    text: str,
    pieces: Sequence[Piece],
    ticked: Collection[Piece],
    *,
    more: str = "Others, by name…",
    note: Callable[[Piece], str] = lambda piece: "",
    forbids: Callable[[Picked], str] = lambda picked: "",
) -> Part[Picked]:
    def chosen(keys: Collection[str]) -> Picked:
        return Picked([piece for piece in pieces if piece.id in keys], _MORE in keys)

    field = battlefield(view)
    options = [piece_option(view, field, piece, note(piece)) for piece in pieces]
    options += [Option(_MORE, more)] if more else []
    keys = yield Ticks(
        key, text, tuple(options), tuple(piece.id for piece in ticked), lambda keys: forbids(chosen(keys))
    )
    return chosen(keys)


def confirm_found(view: View, step_id: str, text: str, note: Callable[[Piece], str] = lambda piece: "") -> Part[Picked]:
    """All that the step has found, ticked. With none found, the players name what there is."""
    findings = list(FINDERS[step_id](battlefield(view))) if view.public.position else []
    if not (pieces := found_pieces(findings)):
        return Picked([], more=True)
    certain = found_pieces(finding for finding in findings if finding.must)

    def forbids(picked: Picked) -> str:
        is_skipped = step_id in COMPULSORY and any(piece not in picked.pieces for piece in certain)
        return f"{step_id} applies to each of these." if is_skipped else ""

    picked = yield from pick_pieces(view, "found", text, pieces, certain, note=note, forbids=forbids)
    yield DealtWith(step_id, tuple(piece.id for piece in pieces))
    return picked


def finding_option(view: View, field: Battlefield, finding: Finding, note: str = "") -> Option:
    first = finding.pieces[0]
    return Option(first.id, f"{first.location} {tally(map(field.name, finding.pieces))}", note or view.name(first.side))


def dealt_with(step_id: str, counters: Counters) -> Part[None]:
    if pieces := tuple(counter.piece for counter in counters if counter.piece):
        yield DealtWith(step_id, pieces)


def crewed(field: Battlefield, vehicle: Piece) -> Counters:
    """A vehicle, with its armor leader if it has one."""
    party = next(
        party for party in moving_parties(field, field.stacks[vehicle.side][vehicle.location]) if party[0] == vehicle
    )
    return tuple(field.counter(piece) for piece in party if field.kind(piece) not in WEAPONS)


def with_commanders(field: Battlefield, pieces: Sequence[Piece]) -> Counters:
    """In the order in which they would be typed: each armor leader straight after his vehicle."""
    parties = moving_parties(field, list(pieces))
    return tuple(field.counter(piece) for party in parties for piece in party)
