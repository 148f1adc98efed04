"""Bringing the position up to date from a saved game. All that it is given is public."""

from collections.abc import Iterator
from dataclasses import replace

from plcompanion.asl.counters import State
from plcompanion.battle.play.facts import GameRead, LossesProposed, taken_down_now
from plcompanion.battle.position.markers import FORTIFICATIONS, OF_ONE_BATTLE, MarkerKind
from plcompanion.battle.position.model import Marker, Position
from plcompanion.battle.position.pieces import replace_position
from plcompanion.battle.position.survey import Survey, Visibility
from plcompanion.battle.state.view import BattleView
from plcompanion.battle.vasl_import.doubts import SideDoubts, ask_about_earlier_dead
from plcompanion.battle.vasl_import.losses import GameLosses
from plcompanion.battle.vasl_import.prisoners import Prisoners
from plcompanion.battle.vasl_import.questions import Asking
from plcompanion.battle.vasl_import.tracing import Tracing
from plcompanion.battle.vasl_import.wrecks import ask_about_wrecks, bury_old_wrecks, match_wrecks
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.facts import PublicFact

_SELDOM_SHOWN_IN_VASL = frozenset({State.ENGINEERS, State.FORTIFIED, State.ISOLATED, State.SHORT_OF_AMMUNITION})


class GameImport:
    def __init__(self, view: BattleView, survey: Survey, *, goes_back: bool = False) -> None:
        """`survey` is public, and has no undecided hexes. The rest is ready once `settle` has run to its end."""
        self._view, self._survey, self._old = view, survey, view.public.position
        self.tracing = Tracing(view, survey, goes_back=goes_back)
        self.prisoners = Prisoners(self.tracing)
        self.position = Position()
        self.losses: dict[Side, GameLosses] = {}

    def settle(self) -> Asking[None]:
        """Outside play nothing is a loss, so there is nothing to ask."""
        self.prisoners.set_aside_own_counters()
        if self._view.public.awaits_losses:
            yield from self._account_for_counters()
            for side in SIDES:
                self.losses[side] = GameLosses(self.tracing, side)
                yield from self.losses[side].work_out()
        self.position = self._new_position()

    def _account_for_counters(self) -> Asking[None]:
        """What is certain goes before each question, so that it is not asked about."""
        tracing, sides = self.tracing, [SideDoubts(self.tracing, side, self._survey) for side in SIDES]
        bury_old_wrecks(tracing)
        match_wrecks(tracing, known_only=True)
        yield from ask_about_earlier_dead(tracing)
        for doubts in sides:
            yield from doubts.ask_about_margin()
            doubts.match_typed_dead()
        match_wrecks(tracing)
        yield from ask_about_wrecks(tracing)
        yield from self.prisoners.ask()
        for doubts in sides:
            yield from doubts.ask_about_the_rest()

    def facts(self, hexsides: dict[str, str]) -> list[PublicFact]:
        view = self._view
        facts = [
            GameRead(replace(self.tracing.memory(), hexsides=hexsides)),
            *view.as_position_is_replaced(self.position),
            *replace_position(self._old, self.position, ""),
            *(LossesProposed(side, game_losses.loss()) for side, game_losses in self.losses.items()),
            taken_down_now(view.public),
        ]
        return [fact for fact in facts if isinstance(fact, PublicFact)]

    def _new_position(self) -> Position:
        seen, position = self._survey.position(Visibility.SEEN), Position(ids_used=set(self._old.ids_used))
        ids = self.tracing.piece_ids
        for piece in seen.pieces.values():
            old = self._old.pieces.get(ids[piece.id])
            lasting = old.states & _SELDOM_SHOWN_IN_VASL if old else frozenset()
            position.put([replace(piece.given(*lasting), id=ids[piece.id], carrier=ids.get(piece.carrier, ""))])
        prisoners = self.prisoners.pieces()
        captured = (key for key in ids if key in self.tracing.buried or self.tracing.has_stand_in(key))
        position.remove(ids[key] for key in captured)
        position.put(prisoners.values())
        shown = (marker.marker for marker in self._survey.markers if marker.spot.hexes and marker.id not in prisoners)
        position.markers = (*map(self._with_its_builder, shown), *self._covered_markers(seen))
        return position

    def _with_its_builder(self, marker: Marker) -> Marker:
        there = (
            other for other in self._old.markers if other.location == marker.location and other.kind is marker.kind
        )
        old = next(there, None) if marker.kind in FORTIFICATIONS else None
        return replace(marker, side=old.side, detail=marker.detail or old.detail) if old else marker

    def _covered_markers(self, seen: Position) -> Iterator[Marker]:
        """What lies beneath a "?" is withheld, but the players may know of it already."""
        covered = {marker.location.hex for marker in seen.markers if marker.kind is MarkerKind.CONCEALMENT}
        shown = {(marker.location.hex, marker.kind) for marker in seen.markers}
        for marker in self._old.markers:
            lasts = marker.kind not in (*OF_ONE_BATTLE, MarkerKind.NOTE)
            if lasts and marker.location.hex in covered and (marker.location.hex, marker.kind) not in shown:
                yield marker
