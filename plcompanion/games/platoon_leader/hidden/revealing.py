"""Showing one hidden record to both players, which puts what it names on the map."""

from collections import Counter as Tally
from collections.abc import Iterator
from dataclasses import replace

from plcompanion.asl.counters import Kind, State
from plcompanion.asl.reader.wording import written
from plcompanion.battle.hidden.place import SecretPlace, place_if_any
from plcompanion.battle.hidden.revealing import counters_shown, facing_of, put_in_view
from plcompanion.battle.hidden.stack import stack_if_any
from plcompanion.battle.hidden.works import DUMMY
from plcompanion.battle.position.facts import PositionChanged
from plcompanion.battle.position.markers import MINES, MarkerKind
from plcompanion.battle.position.matching import likeliest
from plcompanion.battle.position.model import Marker, Piece, Position
from plcompanion.battle.position.text import rewritten
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.journal.facts import Publish
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.facts.counters import Marked, Revealed
from plcompanion.games.platoon_leader.hidden.hiding import counters_in, units_to_hide
from plcompanion.games.platoon_leader.hidden.proof import changed_since_start
from plcompanion.games.platoon_leader.own_list.changes import CameOn, PutOnPosition
from plcompanion.games.platoon_leader.own_list.facts import HiddenShown, hidden_words
from plcompanion.games.platoon_leader.own_list.linking import out_of_hiding
from plcompanion.games.platoon_leader.state.forces import Box, Unit
from plcompanion.games.platoon_leader.state.hidden_records import HiddenRecord
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.tabletop.hidden_records import REVEAL_HIDDEN, confirm_reveal


@step(REVEAL_HIDDEN, "Reveal", private=True, hands_back=True, on_demand=True)
def reveal_hidden(view: SideView, subject: str = "") -> Script:
    """Shows one hidden record to both players, with whether it was written before play began. Nothing else is shown,
    and it cannot be undone. If you keep the position in the app, what the record names is put on it.
    """
    record = view.secrets.hidden.get(int(subject or 0))
    if record is None:
        raise BadInput("Choose one of your hidden records to reveal.")
    if not view.play_has_begun:
        raise BadInput("A record can be revealed once play has begun (3.20).")
    changed = record.number in changed_since_start(view)
    by_undoing = record.after_false_start or record.changed_in_play != view.scenario
    cloaked = [] if record.revealed else _cloaked_by(view, record)
    words = hidden_words(record.kind, record.what, record.where)
    if cloaked:  # The record's own words were never checked against them.
        words += f", which is {written(view.own.catalogue, (unit.label for unit in cloaked))}"
    revealed = Revealed(view.side, words, changed, changed and by_undoing, record.overruled)
    yield confirm_reveal(revealed.text)
    first_time = not record.revealed
    yield HiddenShown(record.number)
    yield Publish(revealed)
    if cloaked:
        yield from _uncloak(view, record, cloaked)
    elif first_time:
        yield from _bring_out(view, record)
    return ""


def _cloaked_by(view: SideView, record: HiddenRecord) -> list[Unit]:
    return [unit for unit in view.secrets.forces.in_boxes(Box.CLOAKED) if view.secrets.record_of(unit) is record]


def _uncloak(view: SideView, record: HiddenRecord, units: list[Unit]) -> Part[None]:
    """A Reserve takes the place of its Cloaking counter."""
    yield from map(Publish, counters_shown(view, view.counters(view.side, (unit.label for unit in units))))
    yield CameOn(tuple(unit.id for unit in units))
    if view.position and (place := place_if_any(view, record.where)):
        pieces, markers = dict(_pieces(view, record, units, place)), list(view.position.markers)
        covers = (marker for marker in markers if marker.kind is MarkerKind.CONCEALMENT)
        own = [marker for marker in covers if marker.location == place.location and marker.side is not view.side.enemy]
        letter = record.kind_name[-1].lower()
        for cover in likeliest(own, has_its_letter=lambda marker: marker.detail.lower().endswith(f" {letter}"))[:1]:
            markers.remove(cover)
        yield PutOnPosition({unit_id: piece.id for unit_id, piece in pieces.items()})
        yield Publish(PositionChanged("", tuple(pieces.values()), markers=tuple(markers)))


def _bring_out(view: SideView, record: HiddenRecord) -> Part[None]:
    named, units = counters_in(view, record), view.secrets.forces.hidden_by(record.number)
    if not record.units:  # A record from 1.0.0 was never tied to the counters in the HIP box.
        units = [unit for unit in units_to_hide(view, named, 0, "") if unit and unit.box is Box.HIP]
    labels = [unit.label for unit in units] if record.units else [counter.label for counter in named]
    yield from map(Publish, counters_shown(view, named))
    yield from out_of_hiding(units, view.own.catalogue)
    if guns := tuple(label for label in labels if view.own.catalogue[label].kind is Kind.GUN):
        yield Publish(Marked(view.side, guns, Mark.REVEALED, by_owner=bool(units)))
    # Players who keep no position must not be given one, or the RePh would ask them about it.
    if view.public.position and (place := place_if_any(view, record.where)):
        pieces = dict(_pieces(view, record, units, place))
        markers = markers_of(view, record, place)
        if pieces:
            yield PutOnPosition({unit_id: piece.id for unit_id, piece in pieces.items()})
        yield from map(Publish, put_in_view(view, list(pieces.values()), markers))


def _pieces(view: SideView, record: HiddenRecord, units: list[Unit], place: SecretPlace) -> Iterator[tuple[str, Piece]]:
    """They bear only the states that the record itself shows, and hold what it says that they do."""
    stack = stack_if_any(view, record.what, record.where)
    said = rewritten(Position(ids_used=set(view.position.ids_used)), [stack.line] if stack else [])
    unclaimed, ids, pieces = list(said.pieces.values()), said.new_ids(), {}
    for unit in units:
        if piece := next((piece for piece in unclaimed if piece.label == unit.label), None):
            unclaimed.remove(piece)
        piece = piece or Piece(next(ids), view.side, unit.label, place.location)
        pieces[unit.id] = replace(piece.without(State.OTHER), facing=facing_of(view, unit.label, place))
    for unit_id, piece in pieces.items():
        yield unit_id, replace(piece, carrier="") if any(gone.id == piece.carrier for gone in unclaimed) else piece


def markers_of(view: SideView, record: HiddenRecord, place: SecretPlace) -> list[Marker]:
    """Without any that the players have typed in already."""
    there = {marker.kind for marker in view.public.position.markers if marker.location == place.location}
    markers = []
    for work, count in Tally(replace(built, scenario=0) for built in record.works).items():
        if work.kind in there or work.size == DUMMY:
            continue
        if work.kind in MINES:
            markers.append(Marker(work.kind, place.location, view.side, str(count)))
        else:
            facing = place.facing if work.kind in (MarkerKind.PILLBOX, MarkerKind.ROADBLOCK, MarkerKind.PANJI) else ""
            markers += [Marker(work.kind, place.location, view.side, f"{work.size} {facing}".strip())] * count
    return markers
