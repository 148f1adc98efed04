"""Bringing the position up to date from a saved game. All that it is given is public."""

from collections import Counter as Tally
from collections.abc import Collection, Iterator
from dataclasses import replace

from plcompanion.asl.counters import Counter, State
from plcompanion.asl.position.markers import FORTIFICATIONS, OF_ONE_BATTLE, WRECKS, MarkerKind
from plcompanion.asl.position.model import Marker, Piece, Position
from plcompanion.asl.position.survey import Survey, Visibility
from plcompanion.asl.position.text import lasting_ids
from plcompanion.engine.facts import PublicFact
from plcompanion.engine.sides import SIDES, Side
from plcompanion.platoon_leader.battle.facts import Retallied
from plcompanion.platoon_leader.position.changes import replace_position
from plcompanion.platoon_leader.position.facts import GameRead, TakenDown
from plcompanion.platoon_leader.position.game_losses import Evidence, Reckoning
from plcompanion.platoon_leader.position.take_down import absorb_marks
from plcompanion.platoon_leader.view import View

_NOT_SHOWN_IN_VASL = frozenset({State.ENGINEERS, State.FORTIFIED, State.ISOLATED})


def takes_losses(view: View) -> bool:
    """From the start of play until 2.2 is answered."""
    public = view.public
    at_casualties = 0 < public.ended == public.scenario and "2.2" not in public.progress
    return (public.in_battle or at_casualties) and not public.now.idle


class GameImport:
    def __init__(self, view: View, survey: Survey, dead_in_margin: Collection[Side] = ()) -> None:
        """`survey` has no undecided hexes. Players keep both dead and unentered counters off the boards."""
        self._view, self._survey, self._old = view, survey, view.public.position
        self._on_boards = [each for each in survey.counters if each.spot.hexes]
        self._ids = self._piece_ids()
        self.position = self._new_position()
        earlier = {key for key, scenario in view.public.vasl_casualties.items() if scenario < view.public.began}
        known = {*view.public.vasl_ids.values(), *view.public.vasl_casualties}
        outside = [each for each in survey.counters if not each.spot.hexes and each.id not in earlier]
        self._dead = [
            each for each in outside if each.spot.in_casualty_bin or each.id in known or each.side in dead_in_margin
        ]
        self.in_margin = {each.side for each in outside if not (each.spot.in_casualty_bin or each.id in known)}
        """The sides that have counters there which the position has never held."""
        self.counted = earlier.union(each.id for each in self._dead if takes_losses(view))
        """The ids of those that are losses, of this scenario or an earlier one."""
        self.evidence = {side: self._evidence(side) for side in SIDES}
        self.reckonings = {side: Reckoning(view, side, self.evidence[side]) for side in SIDES}
        self.tallies = {side: self.reckonings[side].losses() for side in SIDES} if takes_losses(view) else {}

    def facts(self) -> list[PublicFact]:
        view, public = self._view, self._view.public
        ids = {piece: source for source, piece in self._ids.items()}
        ids |= {piece: source for piece, source in public.vasl_ids.items() if source in self._survey.out_of_sight}
        facts = [
            GameRead(ids, tuple(each.id for each in self._dead)),
            *absorb_marks(view, self.position),
            *replace_position(self._old, self.position, ""),
            *(
                Retallied(side, losses)
                for side, losses in self.tallies.items()
                if list(losses) != public.now.tally[side]
            ),
            TakenDown(public.now.player_turn, public.now.phase) if takes_losses(view) else TakenDown(),
        ]
        return [fact for fact in facts if isinstance(fact, PublicFact)]

    def _piece_ids(self) -> dict[str, str]:
        """By VASL's id. A counter that the position has never held under that id takes the place of a like one."""
        was = {source: self._old.pieces.get(piece) for piece, source in self._view.public.vasl_ids.items()}
        ids = {each.id: old.id for each in self._on_boards if (old := was.get(each.id)) and _is_alike(old, each.piece)}
        accounted_for = self._survey.out_of_sight.union(each.id for each in self._survey.counters)
        free = self._old.copy()
        free.remove(old.id for source, old in was.items() if old and source in accounted_for)
        rest = [each.piece for each in self._on_boards if each.id not in ids]
        return ids | dict(zip((each.id for each in rest), lasting_ids(free, rest), strict=True))

    def _new_position(self) -> Position:
        seen, position = self._survey.position(Visibility.SEEN), Position(ids_used=set(self._old.ids_used))
        for piece in seen.pieces.values():
            old = self._old.pieces.get(self._ids[piece.id])
            lasting = old.states & _NOT_SHOWN_IN_VASL if old else frozenset()
            position.put(
                [replace(piece.given(*lasting), id=self._ids[piece.id], carrier=self._ids.get(piece.carrier, ""))]
            )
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

    def _evidence(self, side: Side) -> Evidence:
        trays, survey, vasl_ids = self._view.card.sides[side].trays, self._survey, self._view.public.vasl_ids
        fresh = [
            each for each in self.position.pieces.values() if each.id not in self._old.pieces and each.owner is side
        ]
        captured = Tally(each.label for each in fresh if each.is_captive)
        dead = [each for each in self._dead if each.side is side]
        evidence = Evidence(
            new=[trays[each.label] for each in fresh if not each.is_captive],
            dead=[trays[each.counter.label] for each in dead],
            wrecked=self._new_wrecks(side),
        )
        is_played_on = any(each.id in vasl_ids.values() for each in survey.counters) or bool(survey.out_of_sight)
        has_cover = any(
            each.kind is MarkerKind.CONCEALMENT and each.side is not side.enemy for each in self.position.markers
        )
        for piece in self._old.of(side):
            if piece.id in self.position.pieces or piece.is_captive:
                continue
            counter, source = trays[piece.label].given(*piece.states), vasl_ids.get(piece.id)
            if captured[piece.label] > 0:  # It is scored with the prisoners, after 2.2.
                captured[piece.label] -= 1
            elif source in survey.out_of_sight:
                evidence.out_of_sight.append(counter)
            elif has_cover and not (source and is_played_on):
                evidence.perhaps_concealed.append(counter)
            else:
                evidence.gone.append(counter)
        return evidence

    def _new_wrecks(self, side: Side) -> list[Counter]:
        def names(position: Position) -> Tally[str]:
            return Tally(each.detail for each in position.markers if each.kind in WRECKS)

        own, enemy = (self._view.card.sides[each].trays for each in (side, side.enemy))
        new = (names(self.position) - names(self._old)).elements()
        return [own.named(name)[0] for name in new if own.named(name) and not enemy.named(name)]


def _is_alike(old: Piece, new: Piece) -> bool:
    return (old.side, old.label, old.is_captive) == (new.side, new.label, new.is_captive)
