"""Whom each prisoner counter of a saved game stands for. VASL gives only its size."""

from dataclasses import replace

from plcompanion.asl.counters import Counter, State
from plcompanion.asl.lineage import halves_of
from plcompanion.battle.position.model import Piece
from plcompanion.battle.position.survey import SightedMarker
from plcompanion.battle.vasl_import.questions import Asking, choice
from plcompanion.battle.vasl_import.tracing import Tracing
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.base import Option

_NOBODY = "nobody"


class Prisoners:
    def __init__(self, tracing: Tracing) -> None:
        self._tracing, self._view = tracing, tracing.view
        self._known = self._already_on_position()
        """By the id of its counter in the game."""

    def pieces(self) -> dict[str, Piece]:
        """Each in its captor's stack, by the id of its counter in the game."""
        tracing, pieces = self._tracing, {}
        named = {was.stand_in: was for was in tracing.followed.values()}
        for key, marker in tracing.stand_ins.items():
            if not (marker.prisoner_kinds and marker.spot.hexes):
                continue
            if was := named.get(key):
                piece = Piece(_piece_id(key), was.side.enemy, was.last, marker.spot.location)
                pieces[key] = piece.given(State.PRISONER)
            elif key in self._known:
                pieces[key] = replace(self._known[key], location=marker.spot.location)
        return pieces

    def set_aside_own_counters(self) -> None:
        """A prisoner who is on the position already may still lie under his prisoner counter. He is no new unit."""
        tracing = self._tracing
        for key, piece in self._known.items():
            spot = tracing.stand_ins[key].spot
            there = (new for new in tracing.new.values() if new.spot == spot and new.counter.label == piece.label)
            if own := next(there, None):
                tracing.bury(own.id)

    def ask(self) -> Asking[None]:
        tracing = self._tracing
        for marker in tracing.free_stand_ins():
            # A spare beside the boards is asked about again when it comes into play.
            question = f"prisoner {marker.id}" if marker.spot.hexes else f"spare prisoner {marker.id}"
            if not marker.prisoner_kinds or marker.id in self._known or question in tracing.answers.told:
                continue
            candidates = self._candidates(marker)
            options = [Option(f"is {key}", f"The {words}") for words, key in candidates.items()]
            options += [Option(side, f"Another {self._view.name(side)} unit…") for side in _owners(marker)]
            options.append(Option(_NOBODY, "Nobody who was captured in this scenario"))
            where = f"in {marker.spot.hexes[0]}" if marker.spot.hexes else "beside the boards"
            text = f"Who is the {marker.detail} {where}? A prisoner counts double for his captor (A26.222)."
            answer = yield choice(question, text, options)
            if answer == _NOBODY:
                tracing.answers.told[question] = answer
            elif answer in SIDES:
                yield from self._ask_which_kind(marker, Side(answer))
            else:
                key = answer.removeprefix("is ")
                taken = self._as_taken(key, marker)
                assert taken
                tracing.followed[key] = replace(tracing.followed[key], last=taken.label)
                tracing.link(key, marker)

    def _ask_which_kind(self, marker: SightedMarker, side: Side) -> Asking[None]:
        catalogue = self._view.catalogue(side)
        kinds = [counter.label for counter in catalogue.counters if counter.kind in marker.prisoner_kinds]
        options = (Option(label, catalogue.short(label)) for label in kinds)
        label = yield choice(f"kind {marker.id}", "Which kind of unit was it?", options)
        self._tracing.add_unseen(marker, side, label)

    def _already_on_position(self) -> dict[str, Piece]:
        """Those of earlier scenarios, and any that were typed in. The position's own step scores the latter."""
        tracing = self._tracing
        held = {
            key: piece for key, piece in self._view.public.position.pieces.items() if State.PRISONER in piece.states
        }
        own = {key: held.pop(_piece_id(key)) for key in tracing.stand_ins if _piece_id(key) in held}
        # In the same game, one that came from a counter that is gone now is none of those that are left.
        typed = [piece for key, piece in held.items() if not (tracing.is_played_on and key.startswith(_piece_id("")))]
        for marker in tracing.free_stand_ins():
            if marker.id in own or not marker.spot.hexes:
                continue
            sized = (
                piece for piece in typed if tracing.counter(piece.owner, piece.label).kind in marker.prisoner_kinds
            )
            if alike := [piece for piece in sized if piece.owner in _owners(marker)]:
                own[marker.id] = min(alike, key=lambda piece: piece.location != marker.spot.location)
                typed.remove(own[marker.id])
        return own

    def _candidates(self, marker: SightedMarker) -> dict[str, str]:
        """By their words. Players may delete the unit, bin it, or leave it under the prisoner counter."""
        tracing, candidates = self._tracing, {}
        for key, was in tracing.followed.items():
            is_gone = was.side in _owners(marker) and (tracing.is_missing(key) or tracing.is_lost(key))
            is_beneath = key in tracing.sighted and tracing.sighted[key].spot == marker.spot
            is_free = not was.stand_in and (is_gone or is_beneath)
            if is_free and (taken := self._as_taken(key, marker)):
                words = tracing.words_with_side(key)
                candidates[words if taken.label == was.last else f"{words}, Reduced first"] = key
        return candidates

    def _as_taken(self, key: str, marker: SightedMarker) -> Counter | None:
        """A squad that is no longer in the game may have been Reduced before it was captured."""
        last = self._tracing.last(key)
        kinds = (last,) if self._tracing.is_there(key) else (last, *halves_of(last))
        return next((counter for counter in kinds if counter.kind in marker.prisoner_kinds), None)


def _owners(marker: SightedMarker) -> tuple[Side, ...]:
    """A marker has the side of the infantry that it is stacked with, who are its guards."""
    return (marker.side.enemy,) if marker.side else SIDES


def _piece_id(marker_id: str) -> str:
    return f"held-{marker_id}"
