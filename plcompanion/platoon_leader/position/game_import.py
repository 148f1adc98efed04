"""Bringing the position up to date from a saved game. All that it is given is public."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from plcompanion.asl.counters import State
from plcompanion.asl.position.markers import FORTIFICATIONS, OF_ONE_BATTLE, MarkerKind
from plcompanion.asl.position.model import Marker, Position
from plcompanion.asl.position.pieces import replace_position
from plcompanion.asl.position.survey import Survey, Visibility
from plcompanion.engine.facts import PublicFact
from plcompanion.engine.sides import SIDES
from plcompanion.platoon_leader.battle.facts import LossesProposed
from plcompanion.platoon_leader.position.facts import GameRead, TakenDown
from plcompanion.platoon_leader.position.game_losses import GameLosses
from plcompanion.platoon_leader.position.game_tracing import Tracing
from plcompanion.platoon_leader.position.take_down import absorb_marks
from plcompanion.platoon_leader.view import View

_SELDOM_SHOWN_IN_VASL = frozenset({State.ENGINEERS, State.FORTIFIED, State.ISOLATED, State.SHORT_OF_AMMUNITION})


class GameImport:
    def __init__(self, view: View, survey: Survey, lost_in_margin: Mapping[str, bool]) -> None:
        """`survey` has no undecided hexes."""
        self._view, self._survey, self._old = view, survey, view.public.position
        self.tracing = Tracing(view, survey, lost_in_margin)
        self.position = self._new_position()
        scoring = SIDES if view.public.awaits_losses else ()
        self.losses = {side: GameLosses(view, side, self.tracing, self.position) for side in scoring}

    def facts(self) -> list[PublicFact]:
        view, now = self._view, self._view.public.now
        facts = [
            GameRead(self.tracing.memory(in_play=view.public.awaits_losses)),
            *absorb_marks(view, self.position),
            *replace_position(self._old, self.position, ""),
            *(LossesProposed(side, each.loss()) for side, each in self.losses.items()),
            TakenDown(now.player_turn, now.phase) if view.public.awaits_losses else TakenDown(),
        ]
        return [fact for fact in facts if isinstance(fact, PublicFact)]

    def _new_position(self) -> Position:
        seen, position = self._survey.position(Visibility.SEEN), Position(ids_used=set(self._old.ids_used))
        ids = self.tracing.piece_ids
        for piece in seen.pieces.values():
            old = self._old.pieces.get(ids[piece.id])
            lasting = old.states & _SELDOM_SHOWN_IN_VASL if old else frozenset()
            position.put([replace(piece.given(*lasting), id=ids[piece.id], carrier=ids.get(piece.carrier, ""))])
        position.markers = (*map(self._with_its_builder, seen.markers), *self._covered_markers(seen))
        return position

    def _with_its_builder(self, marker: Marker) -> Marker:
        there = (each for each in self._old.markers if each.location == marker.location and each.kind is marker.kind)
        old = next(there, None) if marker.kind in FORTIFICATIONS else None
        return replace(marker, side=old.side, detail=marker.detail or old.detail) if old else marker

    def _covered_markers(self, seen: Position) -> Iterator[Marker]:
        """What lies beneath a "?" is withheld, but the players may know of it already."""
        covered = {each.location.hex for each in seen.markers if each.kind is MarkerKind.CONCEALMENT}
        shown = {(each.location.hex, each.kind) for each in seen.markers}
        for marker in self._old.markers:
            lasts = marker.kind not in (*OF_ONE_BATTLE, MarkerKind.NOTE)
            if lasts and marker.location.hex in covered and (marker.location.hex, marker.kind) not in shown:
                yield marker
