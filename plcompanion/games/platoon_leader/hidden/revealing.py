"""Showing one hidden record to both players, which puts what it names on the map."""

from collections import Counter as Tally
from collections.abc import Iterator
from dataclasses import replace

from plcompanion.asl.counters import VEHICLES, Kind, State
from plcompanion.battle.position.facts import PositionChanged
from plcompanion.battle.position.markers import MINES, MarkerKind
from plcompanion.battle.position.model import Marker, Piece
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.journal.facts import Publish
from plcompanion.engine.questions.base import Notice
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.facts.corrections import CounterShown
from plcompanion.games.platoon_leader.facts.counters import Marked, Revealed
from plcompanion.games.platoon_leader.hidden.hiding import counters_in, units_to_hide
from plcompanion.games.platoon_leader.hidden.proof import changed_since_start
from plcompanion.games.platoon_leader.hidden.record_text import SecretPlace, place_if_any
from plcompanion.games.platoon_leader.own_list.changes import PutOnPosition
from plcompanion.games.platoon_leader.own_list.facts import HiddenShown, hidden_words
from plcompanion.games.platoon_leader.own_list.linking import out_of_hiding
from plcompanion.games.platoon_leader.state.forces import Box, Unit
from plcompanion.games.platoon_leader.state.hidden_records import DUMMY, HiddenRecord
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import SideView


@step("reveal", "Reveal", private=True, hands_back=True, on_demand=True)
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
    words = hidden_words(record.kind, record.what, record.where)
    revealed = Revealed(view.side, words, changed, changed and by_undoing, record.overruled)
    yield Notice("confirm", f"Your opponent will see this, and nothing else:\n{revealed.text}", "Reveal", grave=True)
    first_time = not record.revealed
    yield HiddenShown(record.number)
    yield Publish(revealed)
    if first_time:
        yield from _bring_out(view, record)
    return ""


def _bring_out(view: SideView, record: HiddenRecord) -> Part[None]:
    named, units = counters_in(view, record), view.secrets.forces.hidden_by(record.number)
    if not record.units:  # A record from 1.0.0 was never tied to the counters in the HIP box.
        units = [unit for unit in units_to_hide(view, named, 0, "") if unit and unit.box is Box.HIP]
    labels = [unit.label for unit in units] if record.units else [written.label for written in named]
    for counter in view.secrets.described:
        if counter.name in {written.name for written in named} and counter not in view.public.described:
            yield Publish(CounterShown(counter))
    yield from out_of_hiding(units, view.own.catalogue)
    if guns := tuple(label for label in labels if view.own.catalogue[label].kind is Kind.GUN):
        yield Publish(Marked(view.side, guns, Mark.REVEALED, by_owner=bool(units)))
    # Players who keep no position must not be given one, or the RePh would ask them about it.
    if view.public.position and (place := place_if_any(view, record.where)):
        pieces = dict(_pieces(view, record, units, place))
        markers = markers_of(view, record, place)
        if pieces:
            yield PutOnPosition({unit_id: piece.id for unit_id, piece in pieces.items()})
        if pieces or markers:
            every_marker = (*view.public.position.markers, *markers) if markers else None
            yield Publish(PositionChanged("", tuple(pieces.values()), markers=every_marker))


def _pieces(view: SideView, record: HiddenRecord, units: list[Unit], place: SecretPlace) -> Iterator[tuple[str, Piece]]:
    """They bear only the states that the record itself shows."""
    said = {counter.label: counter.states - {State.OTHER} for counter in counters_in(view, record)}
    for unit, piece_id in zip(units, view.public.position.new_ids(), strict=False):
        facing = place.facing if view.own.catalogue[unit.label].kind in (Kind.GUN, *VEHICLES) else ""
        yield unit.id, Piece(piece_id, view.side, unit.label, place.location, said.get(unit.label, frozenset()), facing)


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
